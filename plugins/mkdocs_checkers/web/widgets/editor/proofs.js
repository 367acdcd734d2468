// A lesson's slow questions, answered one at a time by a worker that does nothing else.

import { ask, workerFor } from "../shared/compiler.js";

/** A proof cannot be cancelled. One that is no longer wanted gets this long before its worker goes. */
const GRACE_MS = 2000;

export class Proofs {
  #worker = workerFor("proving");
  /** @type {Map<string, string>} The questions that are wanted, by name. */
  #wanted = new Map();
  /** @type {Record<string, string>} */
  #answers = {};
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
      this.onAnswer();
    } catch (error) {
      if (this.#wanted.has(name)) this.onError(error);
    }
    this.#wanted.delete(name);
    this.#next();
  }
}
