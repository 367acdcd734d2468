// Exercises that the reader is in the middle of, so that a reload or a discarded tab loses nothing.

import { Records, isText } from "./store.js";

/**
 * @typedef {{asked: string, fen: string, defence: number,
 *   moves: import("../rules/protocol.js").Ply[], at?: number}} Unfinished Version 1. The `moves`
 *   hold only while the exercise is as `asked`. `at` names the attempt, if one has been kept.
 */

/** @param {any} move */
export function isPly(move) {
  return (
    isText(move?.text) &&
    /^[BW]:W[K\d,]*:B[K\d,]*(:[a-z]+)?$/.test(move.fen) &&
    [move.path, move.captures].every((each) => Array.isArray(each) && each.every(Number.isInteger))
  );
}

/** @type {Records<Unfinished>} By how the exercise was served, a colon, and its key. */
export const UNFINISHED = new Records(
  "unfinished:",
  ({ defence, moves }) => Number.isInteger(defence) && Array.isArray(moves) && moves.every(isPly),
);
