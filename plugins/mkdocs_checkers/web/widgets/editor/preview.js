// A lesson's Markdown, compiled by the build's own Python and shown live.

/**
 * @typedef {object} Fault
 * @property {number} line Counted from 1, in the lesson or else in `file`.
 * @property {string} cause In the build's words.
 * @property {string | null} file The dropped file that it is in.
 * @property {boolean} advice Whether nothing is wrong, but there is a better way.
 * @property {string} example A whole fence in the right form, or "".
 */
/** @typedef {Record<string, Uint8Array>} Files What `file:` may name, by name. */
/** @typedef {"loading" | "compiling" | "proving" | "ready" | "failed"} State */

export class Preview {
  /**
   * @param {HTMLElement} element Its content becomes the lesson. While Python loads, or if it
   *   fails, the element itself says so, with progress and Retry.
   * @param {object} options
   * @param {AbortSignal} options.signal Ends the preview and its workers.
   * @param {(faults: Fault[]) => void} [options.onFaults] All of them, after each compilation.
   * @param {(state: State) => void} [options.onState] It is also the element's `data-state`.
   */
  constructor(element, options) {
    this.element = element;
    this.options = options;
  }

  /**
   * Call this on every keystroke. Only the latest text is compiled.
   * @param {string} text
   * @param {Files} files
   */
  show(text, files = {}) {
    this.lesson = { text, files };
    this.element.textContent = text;
  }

  /**
   * The lesson as `checkers html` writes it, with all proved. Rejects with a `Trouble`.
   * @param {string} text
   * @param {Files} files
   * @returns {Promise<string>}
   */
  async singleFile(text, files = {}) {
    throw new Error(`No single file yet for ${text} ${files}`);
  }
}
