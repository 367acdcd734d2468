import { boardOf } from "../../board/board.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";

/**
 * A board on which a quiz question is answered by choosing squares.
 * @extends {Widget<number[]>}
 */
export class SquarePicker extends Widget {
  board = boardOf(this);

  setUp() {
    const { board } = this;
    board.addViewTools();
    const several = this.closest("fieldset")?.dataset.answer?.includes(",");
    board.squares.grid.ariaMultiSelectable = `${several}`;
    board.squares.grid.setAttribute("aria-description", words("pick.help"));
    const onTap = (/** @type {number} */ square) => {
      const others = this.state.filter((each) => each !== square);
      const added = several ? [...others, square] : [square];
      this.choose(`${others.length < this.state.length ? others : added}`);
      const squares = this.state.map(board.squares.name).join(", ");
      board.say(words(squares ? "pick.chosen" : "pick.none", { squares }));
      this.dispatchEvent(new Event("input", { bubbles: true }));
    };
    board.present(board.fen, { onTap });
    this.enter([]);
  }

  /** @param {string} squares Their numbers, between commas. */
  choose(squares) {
    const numbers = squares.split(",").map(Number);
    this.enter(numbers.filter(Boolean).sort((one, other) => one - other));
  }

  /** @param {number[]} picked */
  show(picked) {
    this.board.squares.select(...picked);
  }
}

define("checkers-pick", SquarePicker);
