// A card of opening lines: one position, and the reader's move in it.

import { words } from "../../page/words.js";
import { announce, notation } from "../../rules/line.js";

/** @import {FromLines} from "../../learner/review-queue.js" */
/** @import {Exercise, Posed} from "../shared/exercise.js" */

/** @param {FromLines} card The moves that lead to it, as a score sheet has them. */
export function movesBefore({ fen, sets: [{ lines }] }) {
  const moves = lines.route(fen).map(({ move }) => move);
  return notation(moves, lines.startOf(fen).counted);
}

/**
 * A position is one card however many sets have it, so the move of any of them is right.
 * @param {Exercise} exercise
 * @param {FromLines} card
 * @returns {Posed["judge"]}
 */
export function lineJudge(exercise, { fen, sets }) {
  const [{ lines: first }] = sets;
  const written = sets.flatMap(({ lines }) =>
    lines.branches(fen).map((branch) => ({ ...branch, note: () => lines.shown(branch.comment) })),
  );
  const right = written.filter(({ sequel }) => !sequel);
  const moves = right.map(({ move }) => move);
  const texts = moves.map(({ text }) => text);
  const last = first.route(fen).at(-1);
  const line = last ? { fen: last.from, moves: [last.move] } : { fen, moves: [] };
  exercise.lines.known = first.known;
  // The set holds every answer, so a touch is no reason to download Python.
  exercise.addEventListener("wake", (event) => event.stopPropagation(), true);
  return {
    defences: 1,
    opening: () => ({ line, say: announce(last?.move) }),
    hints: { codes: ["review.line.piece", "review.line.move"], solution: async () => moves },
    offer(_, signal) {
      const { grade, solved } = exercise.state.attempt;
      if (grade === "missed" && !solved) exercise.board.squares.arrows("hint", [moves[0].path]);
      return exercise.lines.offer(line, signal);
    },
    async verdict(_, tried) {
      // A capture may have several routes to one position.
      const same = [...right, ...written].find(({ to }) => to === tried.fen);
      const isRight = !!same && !same.sequel;
      const given = words("review.line.move", { move: isRight ? tried.text : texts });
      return {
        right: isRight,
        headline: words(isRight ? "verdict.right" : "review.line.not"),
        say: [given, " ", same?.note() ?? ""],
        again: isRight ? "" : given,
      };
    },
  };
}
