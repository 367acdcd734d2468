// A lesson's slow questions, answered one at a time by a worker that does nothing else.

import { urlOf } from "../../page/fetch.js";
import { settings } from "../../page/settings.js";
import { handOn } from "../../page/tab.js";
import { ask, workerFor } from "../shared/compiler.js";

/** A proof cannot be cancelled. One that is no longer wanted gets this long before its worker goes. */
const GRACE_MS = 2000;

export class Proofs {
  #worker = workerFor("proving");
  /** @type {Map<string, string>} The questions that are wanted, by name. */
  #wanted = new Map();
  /** @type {Record<string, string>} */
  #answers = {};
  /** @type {Record<string, string> | undefined} All the answers, if a reload is to find them. */
  #kept;
  /** @type {{name: string, asking: AbortController} | undefined} */
  #current;
  #grace = 0;

  /**
   * @param {() => void} onAnswer
   * @param {(error: unknown) => void} onError
   */
  constructor(onAnswer, onError) {
    this.onAnswer = onAnswer;
    this.onError = onError;
  }

  /** @param {AbortSignal} signal A test's clock runs on, so a reload should not prove it again. */
  outlastReload(signal) {
    const by = urlOf(`${settings().compiler.archives}`); // It changes with the Python.
    const left = handOn("proofs", () => ({ by, answers: this.#kept }), signal);
    this.#answers = (left?.by === by && left.answers) || {};
    this.#kept = { ...this.#answers };
  }

  /** The answers that have come since the last call. */
  take() {
    const answers = this.#answers;
    this.#answers = {};
    return answers;
  }

  /** @param {Record<string, string>} questions They replace all those that were wanted. */
  want(questions) {
    this.#wanted = new Map(Object.entries(questions).filter(([name]) => !this.#answers[name]));
    if (!this.#current) this.#next();
    else if (this.#wanted.has(this.#current.name)) this.#endGrace();
    else this.#grace ||= setTimeout(() => this.#abandon(), GRACE_MS);
  }

  #endGrace() {
    clearTimeout(this.#grace);
    this.#grace = 0;
  }

  #abandon() {
    this.#current?.asking.abort();
    if (this.#worker.state === "ready") this.#worker.retry();
    this.#next();
  }

  async #next() {
    this.#endGrace();
    const [[name, question] = []] = this.#wanted;
    this.#current = name ? { name, asking: new AbortController() } : undefined;
    if (!name) return;
    try {
      const signal = this.#current?.asking.signal;
      const answer = await ask(this.#worker, { op: "prove", question }, signal);
      this.#answers[name] = answer;
      if (this.#kept) this.#kept[name] = answer;
      this.onAnswer();
    } catch (error) {
      if (this.#wanted.has(name)) this.onError(error);
    }
    this.#wanted.delete(name);
    this.#next();
  }
}
