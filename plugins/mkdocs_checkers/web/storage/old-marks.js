// Earlier releases kept each item's latest verdict as a mark. It is read as an attempt, and never
// rewritten: that needs no room, and no two tabs can race at it. `cli/exports.py` reads them alike.

import { dayOf } from "./attempts.js";
import { Records, isText } from "./store.js";

/** @import {Attempt} from "./attempts.js" */

/**
 * @typedef {{result: string, missed: boolean, chosen: string, at: number, logged?: true}} OldMark
 *   Version 1. If it is `logged`, an attempt was stored with it.
 */

const LAG_MS = 1000; // A mark was stored first, so its attempt may seem to begin just after it.

/** @type {Records<OldMark>} By item. */
export const OLD_MARKS = new Records(
  "mark:",
  ({ result, missed, chosen, at }) =>
    ["right", "wrong"].includes(result) &&
    typeof missed === "boolean" &&
    isText(chosen) &&
    Number.isFinite(at),
);

/**
 * The attempt that a mark tells of: a stored one, which gains the mark's answer, or else a new one.
 * @param {string} item
 * @param {OldMark} mark
 * @param {Attempt[]} attempts Those at the item, the earliest first.
 * @returns {Attempt}
 */
export function attemptBehind(item, { result, missed, chosen, at, logged }, attempts) {
  const solved = result === "right";
  const grade = missed || !solved ? "missed" : "clean";
  const own = attempts.findLast((each) =>
    logged
      ? each.at <= at + LAG_MS && (solved ? each.solved : each.grade === "missed")
      : each.at === at,
  ) ?? { item, at, day: dayOf(at), grade, solved };
  return chosen && own.solved === solved ? { chosen, ...own } : own;
}
