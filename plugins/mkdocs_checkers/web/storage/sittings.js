// The latest sitting of each test, with its answers, so that a reload loses nothing.

import { Records, isText } from "./store.js";
import { isPly } from "./unfinished.js";

/**
 * @typedef {object} Played What the pupil has done in an exercise.
 * @property {import("../rules/protocol.js").Ply[]} moves With the opponent's.
 * @property {boolean} [done] Whether no more are asked for.
 * @property {import("../rules/protocol.js").Phrase | null} [why] The reason for its mark.
 *
 * @typedef {object} Sitting Version 1.
 * @property {number} at When it was begun, or 0 until it is.
 * @property {number} [ended]
 * @property {number[]} ranks Random numbers, by which the items and their choices are sorted.
 * @property {Record<string, string>} chosen The answers to questions, by their IDs.
 * @property {Record<string, Played>} played
 */

/** @type {(table: unknown, sound: (value: any) => boolean) => boolean} */
const holdsOnly = (table, sound) => table instanceof Object && Object.values(table).every(sound);

/** @type {Records<Sitting>} By the test's ID. */
export const SITTINGS = new Records(
  "sitting:",
  ({ at, ended = 0, ranks, chosen, played }) =>
    [at, ended].every(Number.isInteger) &&
    holdsOnly(ranks, Number.isFinite) &&
    holdsOnly(chosen, isText) &&
    holdsOnly(played, (each) => Array.isArray(each?.moves) && each.moves.every(isPly)),
);

/** @param {string} test When the sitting that is under way was begun, or 0 if there is none. */
export function begunAt(test) {
  const { at = 0, ended } = SITTINGS.store(test).readIfSound() ?? {};
  return ended ? 0 : at;
}

/**
 * Take in a sitting from elsewhere. One that is under way here stays, and otherwise the later one.
 * @param {string} test
 * @param {Sitting} theirs
 */
export function mergeSitting(test, theirs) {
  const store = SITTINGS.store(test);
  const { at = 0, ended } = store.read() ?? {};
  const later = theirs.at === at ? !!theirs.ended && !ended : theirs.at > at && !(at && !ended);
  return later && store.update(theirs);
}
