// Every finished drill. A best score is worked out from them, so two tabs or devices only add.

import { Store, addRecord, storedValues, troubleOf } from "./store.js";

/**
 * @typedef {{mode: string, side: string, timed: boolean}} Exercise `side` is the one at the bottom.
 * @typedef {Exercise & {score: number, at: number}} Drilled Version 1.
 * @typedef {{runs: number, best: number, of: number}} Tally
 *   Version 1. All that was kept while the drill had one mode.
 */

/** @type {Exercise} */
const FIRST = { mode: "mixed", side: "white", timed: false };

/**
 * @param {string} name
 * @returns {Store<Drilled>}
 */
export function drillStore(name) {
  return new Store(
    name,
    "progress",
    ({ mode, side, timed, score, at }) =>
      [mode, side].every((text) => typeof text === "string") &&
      typeof timed === "boolean" &&
      [score, at].every(Number.isInteger),
  );
}

/** @returns {Store<Tally>} */
export function tallyStore(name = "drills") {
  return new Store(name, "progress", ({ runs, best, of }) =>
    [runs, best, of].every(Number.isInteger),
  );
}

/** The latest first. */
function storedDrills() {
  return storedValues("drill:", drillStore).map(({ saved }) => saved);
}

/** @returns {Exercise} */
export function lastDrill() {
  return storedDrills()[0] ?? FIRST;
}

export function drillsDone() {
  return storedDrills().length + (tallyStore().readIfSound()?.runs ?? 0);
}

export function bestOfAllDrills() {
  return Math.max(
    tallyStore().readIfSound()?.best ?? 0,
    ...storedDrills().map(({ score }) => score),
  );
}

/**
 * @param {Exercise} exercise
 * @returns {number | undefined}
 */
export function bestDrill({ mode, side, timed }) {
  const tally = tallyStore().readIfSound();
  const scores = [...storedDrills(), ...(tally ? [{ ...FIRST, score: tally.best }] : [])]
    .filter((each) => each.mode === mode && each.side === side && each.timed === timed)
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
  return troubleOf(() => addRecord(drillStore, `drill:${at}`, { ...exercise, score, at }));
}

/** @param {Tally} theirs */
export function mergeTally(theirs) {
  const ours = tallyStore().read() ?? theirs;
  const [runs, best] = [Math.max(ours.runs, theirs.runs), Math.max(ours.best, theirs.best)];
  return tallyStore().update({ ...ours, runs, best });
}
