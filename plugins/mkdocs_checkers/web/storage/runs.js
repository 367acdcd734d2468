// The reader's finished timed runs. Each is written once, and the best is worked out from them.

import { Records, isDay, isText } from "./store.js";

/**
 * @typedef {{at: number, day: string, set: string, solved: number, missed: number,
 *   variant?: string}} Run Version 1. It began `at` that time, and `set` is the key of the first
 *   puzzle of its set. `variant` is its game, if that must be named.
 */

/** @type {Records<Run>} By the time at which each began. */
export const RUNS = new Records(
  "run:",
  ({ at, day, set, solved, missed, variant = "" }) =>
    Number.isFinite(at) &&
    isDay(day) &&
    [set, variant].every(isText) &&
    [solved, missed].every((count) => Number.isInteger(count) && count >= 0),
);
