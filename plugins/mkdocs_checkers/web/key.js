import { boardOf } from "./board.js";
import { Widget, define } from "./dom.js";
import "./prose.js";

/** The numbering key: a touch shows where each side's man steps from a square. */
class Key extends Widget {
  setUp() {
    const board = boardOf(this);
    const { squares } = board;
    /** @type {Record<number, {black: number[], white: number[], say: string}>} */
    const known = this.data("squares");
    board.addViewTools();
    squares.grid.ariaDescription = "Use the arrow keys and Enter to hear where men step.";
    board.onTap = (square) => {
      const steps = known[square];
      squares.select(square);
      for (const side of /** @type {const} */ (["black", "white"])) {
        squares.arrows(side, steps?.[side].map((target) => [square, target]) ?? []);
      }
      board.say(steps?.say ?? "Light squares are never used, so they have no number.");
    };
  }
}

define("checkers-key", Key);
