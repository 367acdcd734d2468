// Every finished drill. A best score is worked out from them, so two tabs or devices only add.

import { Records, isText, troubleOf } from "./store.js";

/**
 * @typedef {{mode: string, side: string, timed: boolean, variant?: string}} Exercise
 *   `side` is the one at the bottom.
 * @typedef {Exercise & {score: number, at: number}} Drilled Version 1.
 * @typedef {{runs: number, best: number, of: number}} Tally
 *   Version 1. All that was kept while the drill had one mode.
 */

/** @type {Exercise} */
const FIRST = { mode: "mixed", side: "white", timed: false };

/** @type {Records<Drilled>} By the time at which each ended. */
export const DRILLS = new Records(
  "drill:",
  ({ mode, side, timed, score, at, variant = "" }) =>
    [mode, side, variant].every(isText) &&
    typeof timed === "boolean" &&
    [score, at].every(Number.isInteger),
);

/** @type {Records<Tally>} There is only one. */
export const TALLY = new Records("drills", ({ runs, best, of }) =>
  [runs, best, of].every(Number.isInteger),
);

/** @returns {Exercise} */
export function lastDrill() {
  return DRILLS.values()[0] ?? FIRST;
}

export function drillsDone() {
  return DRILLS.values().length + (TALLY.store().readIfSound()?.runs ?? 0);
}

export function bestOfAllDrills() {
  return Math.max(
    TALLY.store().readIfSound()?.best ?? 0,
    ...DRILLS.values().map(({ score }) => score),
  );
}

/**
 * @param {Exercise} exercise
 * @returns {number | undefined}
 */
export function bestDrill({ mode, side, timed, variant }) {
  const tally = TALLY.store().readIfSound();
  const scores = [...DRILLS.values(), ...(tally ? [{ ...FIRST, score: tally.best }] : [])]
    .filter((each) => each.mode === mode && each.side === side && each.timed === timed)
    .filter((each) => each.variant === variant)
    .map(({ score }) => score);
  return scores.length ? Math.max(...scores) : undefined;
}

/**
 * Returns words for the reader if the run cannot be kept.
 * @param {Exercise} exercise
 * @param {number} score
 */
export function keepDrill(exercise, score) {
  const at = Date.now();
  return troubleOf(() => DRILLS.add(`${at}`, { ...exercise, score, at }));
}

/** @param {Tally} theirs */
export function mergeTally(theirs) {
  const ours = TALLY.store().read() ?? theirs;
  const [runs, best] = [Math.max(ours.runs, theirs.runs), Math.max(ours.best, theirs.best)];
  return TALLY.store().update({ ...ours, runs, best });
}
