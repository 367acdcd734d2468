// The reader's finished timed runs. Each is written once, and the best is worked out from them.

import { Records, isDay, isText } from "./store.js";

/**
 * @typedef {{at: number, day: string, set: string, solved: number, missed: number}} Run Version 1.
 *   It began `at` that time, and `set` is the key of the first puzzle of its set.
 */

/** @type {Records<Run>} By the time at which each began. */
export const RUNS = new Records(
  "run:",
  ({ at, day, set, solved, missed }) =>
    Number.isFinite(at) &&
    isDay(day) &&
    isText(set) &&
    [solved, missed].every((count) => Number.isInteger(count) && count >= 0),
);
