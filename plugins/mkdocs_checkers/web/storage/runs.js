// The reader's finished timed runs. Each is written once, and the best is worked out from them.

import { Store, storedValues } from "./store.js";

/**
 * @typedef {{at: number, day: string, set: string, solved: number, missed: number}} Run Version 1.
 *   It began `at` that time, and `set` is the key of the first puzzle of its set.
 */

export const RUNS = "run:";

/** @param {any} run */
export function isRun({ at, day, set, solved, missed }) {
  return (
    Number.isFinite(at) &&
    /^\d{4}-\d\d-\d\d$/.test(day) &&
    typeof set === "string" &&
    [solved, missed].every((count) => Number.isInteger(count) && count >= 0)
  );
}

/**
 * @param {string} name
 * @returns {Store<Run>}
 */
export function runStore(name) {
  return new Store(name, "progress", isRun);
}

export function storedRuns() {
  return storedValues(RUNS, runStore).map(({ saved }) => saved);
}

/**
 * @param {Run} run
 * @returns {boolean} Whether it was news.
 */
export function mergeRun(run) {
  const store = runStore(RUNS + run.at);
  if (store.read()) return false;
  store.write(run);
  return true;
}
