import { define } from "../../page/widget.js";
import { FreeBoard } from "../free-board.js";

class Diagram extends FreeBoard {
  setUp() {
    this.addLineTools(() => this.drawn);
    this.addLinks("play", "analysis");
    this.go({ line: { fen: this.drawn, moves: [] } });
  }

  /** @type {FreeBoard["show"]} */
  show(state, signal) {
    this.writeLine(state.line, this.drawn);
    return super.show(state, signal);
  }
}

define("checkers-diagram", Diagram);
