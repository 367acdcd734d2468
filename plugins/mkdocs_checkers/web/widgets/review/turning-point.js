import { poseOnPaper } from "../../board/paper.js";
import { find, make, showActions } from "../../page/dom.js";
import { once } from "../../page/taps.js";
import { define } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { extended, recordOf, turnOf } from "../../rules/line.js";
import { CurrentAttempt } from "../../storage/current-attempt.js";
import { BoardWidget } from "../shared/board-widget.js";

/** @import {Ply, Point} from "../../rules/protocol.js" */

/**
 * A turning point of the reader's own game. Nothing is proved: any move will do in which the engine
 * finds no mistake.
 * @extends {BoardWidget<{point: Point, attempt: CurrentAttempt, hints?: number, tried?: Ply}>}
 */
export class TurningPoint extends BoardWidget {
  setUp() {
    this.board.addViewTools();
    this.addLinks("play", "analysis");
    this.showLinks(false);
    find(this, "[data-do=hint]").addEventListener("click", () =>
      this.resume((this.state.hints ?? 0) + 1),
    );
    find(this, "[data-do=retry]").addEventListener("click", (click) => {
      once(click);
      this.resume();
    });
  }

  /**
   * @param {string} key
   * @param {Point} point
   * @param {import("../../storage/attempts.js").Setting} setting
   */
  pose(key, point, setting) {
    const side = turnOf(point.fen);
    this.board.face(side === "black");
    poseOnPaper(this.board, point.fen);
    find(this, ".ck-task strong").textContent = words("review.find", {
      side: words(`side.${side}`),
    });
    this.enter({ point, attempt: new CurrentAttempt(key, setting) });
    this.board.wake(); // No build knew this position, so Python must give its moves.
  }

  resume(hints = 0) {
    this.enter({ ...this.state, hints, tried: undefined });
  }

  /**
   * @param {TurningPoint["state"]} state
   * @param {AbortSignal} signal
   */
  async show({ point, attempt, hints, tried }, signal) {
    const { board } = this;
    const line = { fen: point.fen, moves: [] };
    delete this.dataset.result;
    showActions(this, { hint: !tried, retry: tried });
    if (tried) return this.judge(tried, signal);
    const onMove = (/** @type {Ply} */ move) => this.enter({ ...this.state, tried: move });
    this.display(line, { onMove }, false, words("review.played", { move: point.played }));
    board.squares.arrows("instead", [squaresOf(point.played)]);
    if (hints) {
      const path = squaresOf(point.best);
      const hint = words(hints > 1 ? "review.best" : "review.piece", {
        move: point.best,
        square: path[0],
      });
      board.say(hint, attempt.hint());
      if (hints > 1) board.squares.arrows("hint", [path]);
      else board.squares.mark("lit", [path[0]]);
    }
    await this.offer(line, signal);
  }

  /**
   * @param {Ply} tried
   * @param {AbortSignal} signal
   */
  async judge(tried, signal) {
    const { point, attempt } = this.state;
    const line = extended({ fen: point.fen, moves: [] }, tried);
    const move = tried.text;
    this.display(line, { onTouch: () => this.resume() }, true);
    const wrong =
      move === point.played ||
      (move !== point.best && (await this.ask({ op: "weigh", ...recordOf(line) }, signal)));
    const result = (this.dataset.result = wrong ? "wrong" : "right");
    const praise = move === point.best ? "review.best" : "review.holds";
    const say = words(wrong ? "review.worse" : praise, { move, best: point.best });
    const verdict = make("strong", {}, words(`verdict.${result}`));
    this.board.status.announce([verdict, " ", say, attempt.judge(result)]);
    this.board.judge(result);
    this.showLinks(true);
    this.dispatchEvent(new Event("judged", { bubbles: true }));
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state.tried) this.resume();
    this.board.say(explained(error));
  }
}

/** @param {string} move */
function squaresOf(move) {
  return move.split(/\D/).map(Number);
}

define("checkers-turn", TurningPoint);
