import { boardOf } from "../../board/board.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";

/**
 * The numbering key: a touch shows where each side's man steps from a square.
 * @extends {Widget<number>}
 */
class Key extends Widget {
  board = boardOf(this);

  setUp() {
    this.board.addViewTools();
    this.board.squares.grid.setAttribute("aria-description", words("key.help"));
    this.board.present("", { onTap: (square) => this.enter(square) });
  }

  /** @param {number} square */
  show(square) {
    const { squares } = this.board;
    const said = [words("key.square", { square: squares.name(square) })];
    squares.select(square);
    for (const name of ["black", "white"]) {
      /** @type {number[]} */
      const targets = this.data("squares")[square]?.[name] ?? [];
      const side = words(`side.${name}`);
      squares.arrows(
        name,
        targets.map((target) => [square, target]),
      );
      said.push(
        words(targets.length ? "key.steps" : "key.crowned", {
          side,
          targets: targets.map(squares.name),
        }),
      );
    }
    this.board.say(square ? said.join(" ") : words("key.light"));
  }
}

define("checkers-key", Key);
