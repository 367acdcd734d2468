import { poseOnPaper } from "../../board/paper.js";
import { find } from "../../page/dom.js";
import { define } from "../../page/widget.js";
import { notation, turnOf } from "../../rules/line.js";
import { FreeBoard } from "../shared/free-board.js";

class Diagram extends FreeBoard {
  setUp() {
    poseOnPaper(this.board, this.drawn);
    find(this, ".ck-bar").dataset.turn ??= `${find(this, ".ck-turn").textContent}`;
    this.addLineTools(this.drawn);
    this.addLinks("play", "analysis");
    this.go({ line: { fen: this.drawn, moves: [] } });
  }

  /** @type {FreeBoard["show"]} */
  show(state, signal) {
    const { fen, moves } = state.line;
    this.board.toggleAttribute("data-moved", moves.length > 0 || fen !== this.drawn);
    this.sheet.textContent = notation(moves, Number(turnOf(fen) === "white"));
    return super.show(state, signal);
  }
}

define("checkers-diagram", Diagram);
