import { boardOf } from "./board.js";
import { Widget, define, find, make } from "./dom.js";
import { Line, notation } from "./line.js";
import { ICONS } from "./tools.js";
import "./prose.js";

/**
 * Let the reader play both sides, with the tools for it.
 * @param {Line} line
 * @param {("play" | "analysis")[]} links
 */
export function playFreely(line, ...links) {
  const { board } = line;
  const sheet = make("p", { class: "ck-moves" });
  find(board, "[role=status]").after(sheet);
  const undo = board.tools.add("Undo", ICONS.undo, () => line.undo());
  const reset = board.tools.add("Reset", ICONS.reset, () => {
    line.go(line.drawn, [], false, "Back to the diagram.");
  });
  board.tools.add("Switch the side to move", ICONS.switch, () => {
    const white = board.fen[0] === "B";
    line.go(
      (white ? "W" : "B") + board.fen.slice(1),
      [],
      false,
      `${white ? "White" : "Black"} to move.`,
    );
  });
  board.addViewTools();
  line.addLinks(...links);
  line.onChange = () => {
    const moved = line.moves.length > 0 || line.start !== line.drawn;
    board.toggleAttribute("data-moved", moved);
    sheet.textContent = notation(line.start, line.moves);
    for (const tool of [undo, reset]) tool.classList.toggle("ck-idle", !moved);
  };
  line.onChange();
}

class Diagram extends Widget {
  line = new Line(boardOf(this), this.data("known"));

  setUp() {
    playFreely(this.line, "play", "analysis");
  }
}

define("checkers-diagram", Diagram);
