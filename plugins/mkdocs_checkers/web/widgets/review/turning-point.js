import { words } from "../../page/words.js";
import { extended, recordOf } from "../../rules/line.js";

/** @import {TurningPoint} from "../../rules/protocol.js" */
/** @import {Posed} from "../shared/exercise.js" */
/** @import {LineBoard} from "../shared/line-board.js" */

/**
 * The judge of a turning point in the reader's own game. Nothing is proved: any move will do in
 * which the engine finds no mistake.
 * @param {LineBoard} lines
 * @param {TurningPoint} point
 * @returns {Posed["judge"]}
 */
export function turningPointJudge(lines, { fen, played, best }) {
  /** @param {string} move */
  const squaresOf = (move) =>
    move.split(/[-x:]/).map((name) => lines.board.squares.names.indexOf(name));
  return {
    defences: 1,
    opening: () => ({ line: { fen, moves: [] }, say: "" }),
    mistake: { say: words("review.played", { move: played }), path: squaresOf(played) },
    hints: {
      codes: ["review.piece", "review.best"],
      solution: async () => [{ text: best, path: squaresOf(best) }],
    },
    offer: ({ line }, signal) => lines.offer(line, signal),
    async verdict({ line }, tried, signal) {
      const move = tried.text;
      const weigh = () => lines.ask({ op: "weigh", ...recordOf(extended(line, tried)) }, signal);
      const right = move !== played && (move === best || !(await weigh()));
      const praise = move === best ? "review.best" : "review.holds";
      const say = [words(right ? praise : "review.worse", { move, best })];
      return { right, headline: words(right ? "verdict.right" : "verdict.wrong"), say, again: "" };
    },
  };
}
