// How the reader has done in the drill.

import { Store, troubleOf } from "./store.js";

/** @returns {Store<{runs: number, best: number, of: number}>} Version 1. */
export function drillStore() {
  return new Store("drills", "progress", ({ runs, best, of }) =>
    [runs, best, of].every(Number.isInteger),
  );
}

/**
 * Count a finished run. Returns words for the reader if it cannot be kept.
 * @param {number} score
 * @param {number} of
 */
export function keepDrill(score, of) {
  return troubleOf(() => {
    const { runs = 0, best = 0 } = drillStore().read() ?? {};
    drillStore().write({ runs: runs + 1, best: Math.max(best, score), of });
  });
}
