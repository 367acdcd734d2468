import { toBase64 } from "../../page/base64.js";
import { actionOf, find, make, unbroken } from "../../page/dom.js";
import "../../page/echo.js";
import { reveal } from "../../page/in-view.js";
import { bindActions } from "../../page/taps.js";
import { settings } from "../../page/settings.js";
import { variantOf } from "../../page/variants.js";
import { Trouble, explained, words } from "../../page/words.js";

const MOST_BYTES = 2_000_000;
/** Pressing one of these twice means it twice. */
const REPEATED = ["hint", "back", "next", "previous", "onward"];

/** The controls beside a block's board, and the place where it reports trouble. */
export class Panel {
  /** @type {HTMLElement | undefined} */
  #pressed;

  /** @param {HTMLElement} block */
  constructor(block) {
    this.block = block;
  }

  /**
   * Give the `data-do` buttons their actions.
   * @param {Record<string, () => unknown>} actions
   */
  bind(actions) {
    for (const [name, action] of Object.entries(actions)) {
      const button = this.action(name);
      const press = () => {
        this.#pressed = button;
        if (button.ariaDisabled === "true" || this.block.hasAttribute("data-loading")) return;
        this.alert();
        this.attempt(action);
      };
      bindActions(this.block, { [name]: press }, REPEATED);
    }
  }

  /**
   * Run something that may fail, and tell the reader if it does.
   * @param {() => unknown} action
   * @param {string} [failure] What to say before the cause.
   */
  async attempt(action, failure) {
    try {
      await action();
    } catch (error) {
      this.report(error, failure);
    }
  }

  /** @param {unknown} error */
  report(error, failure = words("panel.failed")) {
    this.alert(`${failure} ${explained(error)}`);
  }

  /** @param {(Node | string)[]} message None clears the last one. */
  alert(...message) {
    const { block } = this;
    const alert = find(block, ".ck-alert");
    const next = make("div", {}, ...message.flatMap(unbroken));
    if (next.textContent === alert.textContent) return; // Say it once, not at every move.
    const square = block.querySelector("[data-square][tabindex='0']");
    const home = /** @type {HTMLElement | undefined} */ (square ?? this.#pressed);
    if (alert.contains(document.activeElement)) home?.focus({ preventScroll: true });
    alert.replaceChildren(...next.childNodes);
    // Trouble may come with no action, and on a phone the alert lies below the board.
    const { top = -1 } = square?.getBoundingClientRect() ?? {};
    const watched = block.contains(document.activeElement) || (top > 0 && top < innerHeight);
    if (message.length && watched) reveal(alert);
  }

  /**
   * Put text on the clipboard or, if the browser refuses, in a box from which the reader can copy it.
   * @param {string} text
   * @param {string} refusal What to say above that box.
   * @returns {Promise<boolean>} Whether it is on the clipboard.
   */
  async copy(text, refusal) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      const area = make("textarea", { readonly: "", rows: "4", "aria-label": refusal }, text);
      this.alert(refusal, area);
      area.select();
      return false;
    }
  }

  /** @param {string} name */
  action(name) {
    return actionOf(this.block, name);
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (find(this.block, `[name="${name}"]`));
  }

  /** The file that the reader chose, once. */
  takeFile(mostBytes = MOST_BYTES) {
    const input = this.field("file");
    const file = input.files?.[0];
    input.value = "";
    this.block.querySelector(".ck-file span")?.replaceChildren();
    if (file && file.size > mostBytes) throw new Trouble(words("error.too-large"));
    return file;
  }

  /** Let the paste box choose a file, and name it. */
  offerFile() {
    const input = this.field("file");
    this.bind({ file: () => input.click() });
    input.addEventListener("change", () => {
      find(this.block, ".ck-file span").textContent = input.files?.[0]?.name ?? "";
    });
  }

  /**
   * The request that reads the chosen file, else what was pasted. Python decodes the bytes.
   * @param {string} fen A text that tells no other game is of the same one as this.
   */
  async pasted(fen) {
    const file = toBase64(await this.takeFile()?.arrayBuffer());
    const [text, variant] = [this.field("text").value, variantOf(fen).name];
    return /** @type {const} */ ({ op: "paste", file, text, terms: settings().terms, variant });
  }
}
