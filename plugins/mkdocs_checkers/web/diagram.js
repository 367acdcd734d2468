import { boardOf } from "./board.js";
import { Widget, define, find, make } from "./dom.js";
import { Line, notation } from "./line.js";
import { ICONS } from "./tools.js";
import "./prose.js";

/** @import {Move, Position} from "./types.js" */

/** A board on which the reader plays both sides. */
export class Diagram extends Widget {
  /** @type {Line | undefined} */
  line;
  /** The position that the author drew. */
  drawn = "";

  setUp() {
    const board = boardOf(this);
    const line = (this.line = new Line(board, this.data("known")));
    const sheet = make("p", { class: "ck-moves" });
    this.drawn = board.fen;
    find(board, "[role=status]").after(sheet);

    const undo = board.tools.add("Undo", ICONS.undo, () => line.undo());
    const reset = board.tools.add("Reset", ICONS.reset, () => {
      line.go(this.drawn, [], false, "Back to the diagram.");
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
      const moved = line.moves.length || line.start !== this.drawn;
      board.toggleAttribute("data-moved", !!moved);
      sheet.textContent = notation(line.start, line.moves);
      for (const tool of [undo, reset]) tool.classList.toggle("ck-idle", !moved);
    };
    line.onChange();
  }

  /**
   * The moves from the diagram up to a step that the prose names.
   * @param {number} last
   */
  movesTo(last) {
    /** @type {[number | null, string][]} */
    const steps = this.data("steps");
    const texts = [];
    for (let step = /** @type {number | null} */ (last); step !== null; step = steps[step][0]) {
      texts.push(steps[step][1]);
    }
    let fen = this.drawn;
    return texts.reverse().map((text) => {
      const known = this.line?.known[fen].moves ?? [];
      const move = /** @type {Move} */ (known.find((each) => each.text === text));
      fen = move.fen;
      return move;
    });
  }
}

define("checkers-diagram", Diagram);
