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

/**
 * Take in a run from elsewhere. The better score stays, and so does our run unless theirs extends it.
 * @param {string} key
 * @param {{guesses: string[], best: number | null}} theirs
 */
export function mergeGuesses(key, theirs) {
  const ours = guessStore(key).read() ?? theirs;
  const extended = ours.guesses.every((guess, turn) => guess === theirs.guesses[turn]);
  const { guesses } = extended ? theirs : ours;
  const { best } = (theirs.best ?? -1) > (ours.best ?? -1) ? theirs : ours;
  return guessStore(key).update({ guesses, best });
}
