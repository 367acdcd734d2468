import { button, find, make } from "../../page/dom.js";
import { told } from "../../page/words.js";
import { fenOf } from "../../rules/line.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Ply, MoveValue} from "../../rules/protocol.js" */
/** @import {Analysis} from "./analysis.js" */

const AIMING_MS = 700;

/** A button for each move, best first. They hold still while the reader aims at one. */
export class Values {
  /** @type {Map<string, HTMLElement>} In the latest order. */
  #buttons = new Map();
  /** @type {Line | undefined} The line that the moves follow. */
  #after;
  #aimed = -Infinity;
  #timer = 0;

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.analysis = analysis;
    this.list = find(analysis, ".ck-values");
    for (const type of ["pointermove", "pointerdown"]) {
      this.list.addEventListener(type, () => (this.#aimed = performance.now()));
    }
  }

  /** @param {MoveValue[]} moves */
  show(moves) {
    if (this.#after !== this.analysis.state.line) {
      this.#after = this.analysis.state.line;
      this.#buttons.clear();
      this.#aimed = -Infinity;
    }
    this.#buttons = new Map(
      moves.map(({ move, value }) => {
        const element = this.#buttons.get(move.text) ?? this.#button(move);
        find(element, "span").textContent = told(value);
        return [move.text, element];
      }),
    );
    this.#sort();
  }

  /** @param {Ply} move */
  #button(move) {
    const { analysis } = this;
    const { line } = analysis.state;
    const play = () => fenOf(analysis.state.line) === fenOf(line) && analysis.follow([move]);
    const element = button(move.text, play, "");
    element.append(" ", make("span"));
    element.addEventListener("pointerenter", () =>
      analysis.board.squares.arrows("advice", [move.path]),
    );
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
