// What the blocks with a panel of controls have in common.

import { Widget, find, findAll, make, named } from "./dom.js";

const MOST_BYTES = 2_000_000;

export class Tool extends Widget {
  #task = new AbortController();
  /** @type {HTMLElement | undefined} */
  #pressed;

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#task.abort();
  }

  /** Cancel the task under way, and return the signal for the next one. */
  nextTask() {
    this.#task.abort();
    this.#task = new AbortController();
    return this.#task.signal;
  }

  /**
   * Give the `data-do` buttons their actions.
   * @param {Record<string, () => unknown>} actions
   */
  bind(actions) {
    for (const [name, action] of Object.entries(actions)) {
      const button = this.action(name);
      button.addEventListener("click", ({ detail }) => {
        // The second half of a double click must not hit a button that has just appeared.
        if (detail > 1 && button !== this.#pressed) return;
        this.#pressed = button;
        if (button.ariaDisabled === "true" || this.hasAttribute("data-loading")) return;
        this.alert();
        this.attempt(action);
      });
    }
  }

  /**
   * Run something that may fail, and tell the reader if it does.
   * @param {() => unknown} action
   */
  async attempt(action, failure = "That did not work") {
    try {
      await action();
    } catch (error) {
      this.alert(named(`${failure}: ${messageOf(error)}`));
    }
  }

  /** @param {(Node | string)[]} message None clears the last one. */
  alert(...message) {
    const alert = find(this, ".ck-alert");
    const next = make("div", {}, ...message);
    if (next.textContent === alert.textContent) return; // Say it once, not at every move.
    const square = this.querySelector("[data-square][tabindex='0']");
    const home = /** @type {HTMLElement | undefined} */ (square ?? this.#pressed);
    if (alert.contains(document.activeElement)) home?.focus({ preventScroll: true });
    alert.replaceChildren(...next.childNodes);
    // On a phone the alert lies below the board, and may be off the screen.
    const { top = -1 } = square?.getBoundingClientRect() ?? {};
    const watched = this.contains(document.activeElement) || (top > 0 && top < innerHeight);
    if (message.length && watched) alert.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} name */
  action(name) {
    return find(this, `[data-do="${name}"]`);
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (find(this, `[name="${name}"]`));
  }

  /**
   * Show or hide buttons. Focus moves to a neighbour rather than being lost.
   * @param {Record<string, unknown>} shown
   */
  showActions(shown) {
    const focused = document.activeElement;
    for (const [name, visible] of Object.entries(shown)) this.action(name).hidden = !visible;
    if (focused instanceof HTMLElement && focused.hidden && focused.parentElement) {
      findAll(focused.parentElement, "button:not([hidden])")[0]?.focus({ preventScroll: true });
    }
  }

  /** The text of the chosen file, else what was pasted. */
  async pasted() {
    const input = this.field("file");
    const file = input.files?.[0];
    if (!file) return this.field("text").value;
    input.value = "";
    if (file.size > MOST_BYTES) throw new Error("the file is over the limit of 2 MB");
    const bytes = new Uint8Array(await file.arrayBuffer());
    const wide = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]];
    const text = new TextDecoder(wide).decode(bytes);
    return text.includes("\ufffd") ? new TextDecoder("latin1").decode(bytes) : text;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return `${error instanceof Error ? error.message : error}`.replace(/\.?$/, ".");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  make("a", { download: name, href: `data:text/plain,${encodeURIComponent(text)}` }).click();
}
