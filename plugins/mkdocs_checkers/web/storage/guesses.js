// How far the reader has got in guessing a game's moves, and their best score.

import { Store, troubleOf } from "./store.js";

/**
 * @param {string} key
 * @returns {Store<{guesses: string[], best: number | null}>} Version 1.
 */
export function guessStore(key) {
  return new Store(
    `guess:${key}`,
    "progress",
    ({ guesses, best }) =>
      Array.isArray(guesses) &&
      guesses.every((guess) => typeof guess === "string") &&
      (best === null || Number.isInteger(best)),
  );
}

/**
 * Returns words for the reader if the run cannot be kept.
 * @param {string} key
 * @param {string[]} guesses
 * @param {number} [total] The score, if the run is finished.
 */
export function keepGuesses(key, guesses, total) {
  return troubleOf(() => {
    const { best = null } = guessStore(key).read() ?? {};
    guessStore(key).write({
      guesses,
      best: total === undefined ? best : Math.max(best ?? 0, total),
    });
  });
}
