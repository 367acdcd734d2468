// The page's side of the one worker that runs Python. If it fails, questions wait for a new one.

import { settings } from "../page/settings.js";
import { during } from "../page/widget.js";
import { Trouble, told } from "../page/words.js";
import { diagnose } from "./diagnosis.js";

/** @import {Failure, Operations, Phrase} from "./protocol.js" */

// A dead worker sends no event, but neither does a busy one on a slow device. So silence is only
// reported, and the worker is left to go on unless the reader asks for another.
const LOADING_SILENCE_MS = 20_000;
const WORKING_SILENCE_MS = 8_000;
const RETRY_MS = 3_000; // doubled after each try, since a browser may not know that it is offline

/** The rules refused a request or failed on it, for the reason in the message. */
export class RulesError extends Trouble {}

/**
 * @typedef {object} Question
 * @property {object} request
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {(update: any) => void} [onUpdate]
 */

export class Client extends EventTarget {
  /** More of the worker's query, for one that is to load more than the rules. */
  more = "";
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  state = "idle";
  progress = 0;
  silent = false;
  /** @type {import("./diagnosis.js").Fault} */
  fault = { cause: "", cure: "retry" };
  #tries = 0;
  /** @type {URL[]} */
  #scripts = [];
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Question>} */
  #questions = new Map();
  #asked = 0;
  #watchdog = 0;
  /** Settles when Python first runs. It does not start it. */
  ready = new Promise((resolve) =>
    this.addEventListener("change", () => this.state === "ready" && resolve(undefined)),
  );

  /** Start Python, unless it has been started before. */
  start() {
    if (this.state === "idle") this.retry();
  }

  retry() {
    this.#worker?.terminate();
    const { runtime, tables } = settings();
    const url = new URL(
      `worker.js?runtime=${runtime}&tables=${tables}${this.more}`,
      import.meta.url,
    );
    if (this.state === "failed") url.searchParams.set("retry", `${Date.now()}`);
    const imported = ["pyodide.mjs", "pyodide.asm.mjs"].map(
      (name) => new URL(`../${runtime}/${name}`, url),
    );
    this.#scripts = [url, ...imported];
    this.progress = 0;
    this.#change("loading");
    try {
      this.#worker = new Worker(url, { type: "module" });
    } catch (error) {
      return this.#fail("python.refused", { detail: `${error}` });
    }
    this.#worker.onerror = () => this.#fail("python.script");
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    for (const [id, { request }] of this.#questions) this.#worker.postMessage({ id, request });
  }

  /**
   * Put a question to `checkers_rules.protocol`.
   * @template {keyof Operations} Op
   * @param {{op: Op} & Operations[Op]["request"]} request
   * @param {AbortSignal} [signal] Drops the question, which then never settles.
   * @param {(update: Operations[Op]["update"]) => void} [onUpdate]
   * @returns {Promise<Operations[Op]["reply"]>}
   */
  ask(request, signal, onUpdate) {
    if (signal?.aborted) return new Promise(() => {});
    this.start();
    const id = ++this.#asked;
    signal?.addEventListener("abort", () => {
      if (this.#questions.delete(id)) this.#worker?.postMessage({ id });
      if (this.state === "ready") this.#watch();
    });
    const reply = new Promise((resolve, reject) => {
      this.#questions.set(id, { request, resolve, reject, onUpdate });
      this.#worker?.postMessage({ id, request });
      if (this.state === "ready" && this.#questions.size === 1) this.#watch();
    });
    return during(signal, reply);
  }

  /** @param {{progress?: number, ready?: true, fault?: Phrase, id?: number, answer?: string}} news */
  #receive({ progress, ready, fault, id = 0, answer }) {
    if (fault) return this.#fail(fault.code, fault.values);
    if (ready) this.#tries = 0;
    if (progress !== undefined) this.progress = progress;
    if (answer) {
      /** @type {Partial<Failure> & {value?: unknown, update?: unknown}} */
      const { value, error, say, update } = JSON.parse(answer);
      const question = this.#questions.get(id);
      if (say?.code === "error.refused") console.warn(`checkers: ${error}`); // It is in English.
      if (!update) this.#questions.delete(id);
      if (update) question?.onUpdate?.(update);
      else if (say) question?.reject(new RulesError(told(say)));
      else question?.resolve(value);
    }
    if (this.state === "loading" || this.silent) this.#change(ready ? "ready" : this.state);
    else this.#watch();
  }

  #watch() {
    clearTimeout(this.#watchdog);
    if (this.silent) return;
    const report = () => this.#change(this.state, true);
    if (this.state === "loading") {
      this.#watchdog = setTimeout(report, LOADING_SILENCE_MS);
    } else if (this.state === "failed" && this.fault.cure === "network") {
      const again = () => navigator.onLine && this.retry();
      this.#watchdog = setTimeout(again, RETRY_MS * 2 ** Math.min(this.#tries++, 4));
    } else if (this.state === "ready" && this.#questions.size) {
      this.#watchdog = setTimeout(report, WORKING_SILENCE_MS);
    }
  }

  /**
   * @param {string} code
   * @param {Phrase["values"]} values
   */
  async #fail(code, values = {}) {
    this.#worker?.terminate();
    this.#worker = undefined;
    clearTimeout(this.#watchdog);
    this.fault = await diagnose({ code, values }, this.#scripts);
    if (!this.#worker) this.#change("failed"); // Another may have been started meanwhile.
  }

  /** @param {Client["state"]} state */
  #change(state, silent = false) {
    this.state = state;
    this.silent = silent;
    this.#watch();
    this.dispatchEvent(new Event("change"));
  }
}

export const rules = new Client();

// A download that the cut broke may fail only now, when nothing shows the cause any more.
addEventListener("online", () => /failed|loading/.test(rules.state) && rules.retry());
