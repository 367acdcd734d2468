import { button, find, make } from "./dom.js";

/** @import {Line} from "./line.js" */
/** @import {Move} from "./types.js" */

const AIMING_MS = 700;

/** A button for each move, best first. They hold still while the reader aims at one. */
export class Values {
  /** @type {Map<string, HTMLElement>} In the latest order. */
  #buttons = new Map();
  /** @type {Move[] | undefined} The line that the moves follow. */
  #after;
  #aimed = -Infinity;
  #timer = 0;

  /**
   * @param {HTMLElement} list
   * @param {Line} line
   */
  constructor(list, line) {
    this.list = list;
    this.line = line;
    for (const type of ["pointermove", "pointerdown"]) {
      list.addEventListener(type, () => (this.#aimed = performance.now()));
    }
  }

  /** @param {{move: Move, value: string}[]} moves */
  show(moves) {
    if (this.#after !== this.line.moves) {
      this.#after = this.line.moves;
      this.#buttons.clear();
      this.#aimed = -Infinity;
    }
    this.#buttons = new Map(
      moves.map(({ move, value }) => {
        const element = this.#buttons.get(move.text) ?? this.#button(move);
        find(element, "span").textContent = value;
        return [move.text, element];
      }),
    );
    this.#sort();
  }

  /** @param {Move} move */
  #button(move) {
    const { line } = this;
    const after = line.moves;
    const element = button(move.text, () => line.moves === after && line.play(move), "");
    element.append(" ", make("span"));
    element.addEventListener("pointerenter", () => line.board.squares.arrows("hint", [move.path]));
    return element;
  }

  #sort() {
    clearTimeout(this.#timer);
    const wait = this.#aimed + AIMING_MS - performance.now();
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#sort(), wait);
      return;
    }
    const buttons = [...this.#buttons.values()];
    const focused = this.list.querySelector(":focus");
    this.list.replaceChildren(...buttons);
    if (focused)
      (buttons.find((each) => each === focused) ?? buttons[0])?.focus({ preventScroll: true });
  }
}
