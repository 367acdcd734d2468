import { boardOf } from "./board.js";
import { Widget, define } from "./dom.js";

/** A board on which a quiz question is answered by choosing squares. */
export class SquarePicker extends Widget {
  board = boardOf(this);
  /** @type {number[]} */
  picked = [];

  setUp() {
    const { board } = this;
    board.addViewTools();
    const several = this.closest("fieldset")?.dataset.answer?.includes(",");
    board.squares.grid.ariaMultiSelectable = `${several}`;
    board.squares.grid.ariaDescription = "Use the arrow keys, and Enter to choose a square.";
    board.onTap = (square) => {
      const others = this.picked.filter((each) => each !== square);
      const added = several ? [...others, square] : [square];
      this.choose(`${others.length < this.picked.length ? others : added}`);
      board.say(`Chosen: ${this.picked.join(", ") || "none"}.`);
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
  }

  /** @param {string} squares Their numbers, between commas. */
  choose(squares) {
    const numbers = squares.split(",").map(Number);
    this.picked = numbers.filter(Boolean).sort((one, other) => one - other);
    this.board.squares.select(...this.picked);
  }
}

define("checkers-pick", SquarePicker);
