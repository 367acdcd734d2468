import { boardOf } from "./board.js";
import { Widget, define, find, make } from "./dom.js";
import { Line, notation } from "./line.js";
import { ICONS } from "./tools.js";
import "./prose.js";

/** @import {Position} from "./types.js" */

/** A board on which the reader plays both sides. */
class Diagram extends Widget {
  /** @type {Line | undefined} */
  line;

  setUp() {
    const board = boardOf(this);
    const line = (this.line = new Line(board, this.data("known")));
    const sheet = make("p", { class: "ck-moves" });
    find(board, "[role=status]").after(sheet);

    const undo = board.tools.add("Undo", ICONS.undo, () => line.undo());
    const reset = board.tools.add("Reset", ICONS.reset, () => {
      line.go(line.drawn, [], false, "Back to the diagram.");
    });
    board.tools.add("Switch the side to move", ICONS.switch, () => {
      if (board.position) return switchSide(board.position);
      line.onPosition = switchSide;
      line.wake();
    });
    board.addViewTools();

    /** @param {Position} position */
    const switchSide = ({ switched, turn }) => {
      line.go(switched, [], false, `${turn === "Black" ? "White" : "Black"} to move.`);
    };
    line.onChange = () => {
      line.onPosition = () => {};
      const moved = line.moves.length || line.start !== line.drawn;
      board.toggleAttribute("data-moved", !!moved);
      sheet.textContent = notation(line.start, line.moves);
      for (const tool of [undo, reset]) tool.classList.toggle("ck-idle", !moved);
    };
    line.onChange();
  }
}

define("checkers-diagram", Diagram);
