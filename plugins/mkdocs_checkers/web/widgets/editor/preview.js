// A lesson's Markdown, compiled by the build's own Python and shown live.

import { button, make } from "../../page/dom.js";
import { linkOf } from "../../page/clicked.js";
import { fetchFile, urlOf } from "../../page/fetch.js";
import { settings } from "../../page/settings.js";
import { Trouble, explained, words } from "../../page/words.js";
import { ask, encoded, workerFor } from "../shared/compiler.js";
import { Mount } from "./mount.js";
import { Proofs } from "./proofs.js";

/**
 * @typedef {object} Fault
 * @property {number} line Counted from 1, in the lesson or else in `file`.
 * @property {string} cause In the build's words.
 * @property {string | null} file The dropped file that it is in.
 * @property {boolean} advice Whether nothing is wrong, but there is a better way.
 * @property {string} example A whole fence in the right form, or "".
 */
/**
 * @typedef {{html: string, faults: Fault[], kinds: string[], questions: Record<string, string>,
 *   whole: boolean}} Compiled
 */
/** @typedef {import("../shared/compiler.js").Files} Files */
/** @typedef {{text: string, files: Files}} Lesson */
/** @typedef {"loading" | "compiling" | "proving" | "ready" | "failed"} State */

export class Preview {
  #compiler = workerFor("compiling");
  #prover = workerFor("proving");
  #proofs = new Proofs(
    () => this.#compile(),
    (error) => this.#report("failed", explained(error)),
  );
  #notice = make("div", { class: "ck-lesson-notice", "aria-live": "polite" });
  #mount = new Mount(make("div", { class: "ck-lesson" }));
  /** @type {Lesson} */
  #lesson = { text: "", files: {} };
  /** @type {Lesson | undefined} */
  #shown;
  /** Whether it is fit for a pupil, though proofs may still follow. */
  #whole = false;
  /** @type {AbortController | undefined} The compilation that is under way. */
  #compiling;
  #stale = false;
  /** @type {State} */
  #state = "compiling";
  #trouble = "";
  #said = "";

  /**
   * @param {HTMLElement} element Its content becomes the lesson. While Python loads, or if it
   *   fails, the element itself says so, with progress and Retry.
   * @param {object} options
   * @param {AbortSignal} options.signal Ends the preview and its work.
   * @param {boolean} [options.forPupil] Who must not see a block's source, with its solution.
   * @param {(faults: Fault[]) => void} [options.onFaults] All of them, after each compilation.
   * @param {(state: State) => void} [options.onState] It is also the element's `data-state`.
   */
  constructor(element, options) {
    const { signal } = options;
    this.element = element;
    this.options = options;
    if (options.forPupil) this.#proofs.outlastReload(signal);
    element.replaceChildren(this.#notice, this.#mount.element);
    element.addEventListener("click", (event) => this.#followAnchor(event), { signal });
    for (const worker of [this.#compiler, this.#prover])
      worker.addEventListener("change", () => this.#report(), { signal });
    signal.addEventListener("abort", () => {
      this.#compiling?.abort();
      this.#proofs.want({});
      this.#mount.show("");
    });
  }

  /**
   * Call this on every keystroke. Only the latest text is compiled.
   * @param {string} text
   * @param {Files} files
   */
  show(text, files = {}) {
    this.#lesson = { text, files: { ...files } };
    if (this.#compiler.silent && this.#compiler.state === "ready") {
      // The text that Python is stuck on has gone.
      this.#compiling?.abort();
      this.#compiling = undefined;
      this.#compiler.retry();
    }
    this.#compile();
  }

  /**
   * The lesson as `checkers html` writes it, with all proved. Rejects with a `Trouble`.
   * @param {string} text
   * @param {Files} files
   * @returns {Promise<string>}
   */
  async singleFile(text, files = {}) {
    const read = (/** @type {Response} */ response) => response.text();
    const kit = await fetchFile("portable.json", { failure: "editor.preview.no-script", read });
    const request = { text, files: encoded(files), options: settings().compiler.options, kit };
    return ask(this.#prover, { op: "file", ...request }, this.options.signal);
  }

  async #compile() {
    this.#stale = true;
    if (this.#compiling || this.options.signal.aborted) return;
    const { signal } = (this.#compiling = new AbortController());
    while (this.#stale) {
      this.#stale = false;
      try {
        await this.#compileOnce(this.#lesson, signal);
      } catch (error) {
        this.#proofs.want({});
        this.#mount.show("");
        this.options.onFaults?.([]);
        this.#report("failed", explained(error));
      }
    }
    this.#compiling = undefined;
  }

  /**
   * @param {Lesson} lesson
   * @param {AbortSignal} signal
   */
  async #compileOnce(lesson, signal) {
    const { options, scripts } = settings().compiler;
    const given = { text: lesson.text, files: encoded(lesson.files), answers: this.#proofs.take() };
    const asked = ask(this.#compiler, { op: "compile", ...given, options }, signal);
    if (lesson !== this.#shown) this.#report("compiling");
    /** @type {Compiled} */
    const { html, faults, kinds, questions, whole } = await asked;
    const needed = kinds.filter((kind) => scripts.includes(kind));
    await Promise.all(needed.map((kind) => import(urlOf(`${kind}.js`)))).catch((cause) => {
      throw new Trouble(words("editor.preview.no-script"), { cause });
    });
    if (signal.aborted) return;
    if (whole || !this.options.forPupil)
      this.#mount.show(html, lesson === this.#shown && this.#whole);
    [this.#shown, this.#whole] = [lesson, whole];
    // The lines of an earlier text would mislead, and its questions are wanted no more.
    if (lesson !== this.#lesson) return;
    this.#proofs.want(questions);
    this.options.onFaults?.(faults);
    this.#report(Object.keys(questions).length ? "proving" : "ready");
  }

  /**
   * Say how things stand. What a worker has to tell comes first.
   * @param {State} [state] A new one.
   */
  #report(state, trouble = "") {
    if (state) [this.#state, this.#trouble] = [state, trouble];
    const compiler = this.#compiler;
    const proverFailed = this.#state === "proving" && this.#prover.state === "failed";
    const stuck =
      compiler.state === "failed" || compiler.silent ? compiler : proverFailed && this.#prover;
    const loading = compiler.state === "loading";
    const shown = stuck ? "failed" : loading ? "loading" : this.#state;
    const cause = stuck && words(stuck.silent ? "python.silent" : "python.failed", stuck.fault);
    const awaited = loading || (this.options.forPupil && !this.#whole && shown !== "failed");
    const said = cause || (awaited ? words("editor.preview.loading") : this.#trouble);
    if (said !== this.#said) {
      this.#said = said;
      this.#notice.replaceChildren(...(said ? [make("p", {}, said)] : []));
      if (stuck) this.#notice.append(retryButton(stuck));
      else if (awaited) this.#notice.append(make("progress", { "aria-label": said }));
    }
    const bar = this.#notice.querySelector("progress");
    if (loading) bar?.setAttribute("value", `${compiler.progress}`);
    else bar?.removeAttribute("value");
    if (this.element.dataset.state === shown) return;
    this.element.dataset.state = shown;
    this.options.onState?.(shown);
  }

  /**
   * A link within the lesson must not change the address, whose fragment may hold the lesson.
   * @param {Event} event
   */
  #followAnchor(event) {
    const link = linkOf(event);
    if (!link?.hash || link.href.split("#")[0] !== location.href.split("#")[0]) return;
    const isNamed = (/** @type {Element} */ { id }) => `#${encodeURI(id)}` === link.hash;
    if (link.hash.includes("=")) return; // It holds something itself, such as another lesson.
    event.preventDefault();
    event.stopPropagation();
    [...this.element.querySelectorAll("[id]")].find(isNamed)?.scrollIntoView();
  }
}

/** @param {import("../../rules/client.js").Client} worker */
function retryButton(worker) {
  return !worker.silent && worker.fault.cure === "reload"
    ? button(words("python.reload"), () => location.reload())
    : button(words("board.retry"), () => worker.retry());
}
