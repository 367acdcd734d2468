// How far the reader has got in guessing a game's moves, and their best score.

import { Records, isText, troubleOf } from "./store.js";

/** @typedef {{guesses: string[], best: number | null}} Guesses Version 1. */

/** @type {Records<Guesses>} By the game's key. */
export const GUESSES = new Records(
  "guess:",
  ({ guesses, best }) =>
    Array.isArray(guesses) && guesses.every(isText) && (best === null || Number.isInteger(best)),
);

/**
 * Returns words for the reader if the run cannot be kept.
 * @param {string} key
 * @param {string[]} guesses
 * @param {number} [total] The score, if the run is finished.
 */
export function keepGuesses(key, guesses, total) {
  return troubleOf(() => {
    const { best = null } = GUESSES.store(key).read() ?? {};
    GUESSES.store(key).write({
      guesses,
      best: total === undefined ? best : Math.max(best ?? 0, total),
    });
  });
}
