import { poseOnPaper } from "../../board/paper.js";
import { find, make, unbroken } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { notation, turnOf } from "../../rules/line.js";
import { FreePlay } from "../shared/free-play.js";
import { LineBoard } from "../shared/line-board.js";

/** @import {Free} from "../shared/free-play.js" */

/** @extends {Widget<Free>} */
class Diagram extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  /** @type {FreePlay} */
  freePlay = new FreePlay(this);

  setUp() {
    poseOnPaper(this.board, this.lines.drawn);
    find(this, ".ck-bar").dataset.turn ??= `${find(this, ".ck-turn").textContent}`;
    this.freePlay.addTools(this.lines.drawn);
    this.lines.addLinks("play", "analysis", "games");
    this.go({ line: { fen: this.lines.drawn, moves: [] } });
  }

  /** @param {Free} next */
  go(next) {
    this.enter(next);
  }

  /** @type {FreePlay["show"]} */
  show(state, signal) {
    const { fen, moves } = state.line;
    this.board.toggleAttribute("data-moved", moves.length > 0 || fen !== this.lines.drawn);
    const written = notation(moves, Number(turnOf(fen) !== this.board.first));
    this.freePlay.written.replaceChildren(make("span", {}, ...unbroken(written)));
    return this.freePlay.show(state, signal);
  }

  /** @param {unknown} error */
  fail(error) {
    this.lines.report(error);
  }
}

define("checkers-diagram", Diagram);
