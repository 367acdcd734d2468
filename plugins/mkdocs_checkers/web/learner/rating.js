// The reader's Glicko-2 rating, worked out afresh from their attempts.

import rate from "glicko2-lite";

/** @import {Attempt} from "../storage/attempts.js" */

/** @typedef {{rating: number, rd: number, vol: number}} Rating With its deviation and volatility. */

/** @type {Rating} Glickman's values, but for a start in the middle of the computed ratings. */
const NEWCOMER = { rating: 1200, rd: 350, vol: 0.06 };
const PUZZLE_DEVIATION = 60;
const SETTLED_DEVIATION = 110;
const WIDEST_GAP = 1000; // Far beyond this, a chance rounds to 1 and the formulas divide by zero.

/**
 * The attempts that count: the first at each puzzle, unless it was against the clock or a review.
 * One whose only flaw is a guess is neither a win nor a loss.
 * @param {Attempt[]} attempts The earliest first.
 */
export function ratedAttempts(attempts) {
  const seen = new Set();
  const firsts = attempts.filter(
    ({ item, rating, mode = "" }) =>
      rating && !["run", "review"].includes(mode) && !seen.has(item) && seen.add(item),
  );
  return firsts.filter(({ grade }) => grade !== "guessed");
}

/** @param {Attempt} attempt */
export function isClean({ grade, solved }) {
  return solved && grade === "clean";
}

/**
 * The rating at the start, and after each attempt that counts. Each is a rating period.
 * @param {Attempt[]} attempts
 */
export function ratingHistory(attempts) {
  const history = [NEWCOMER];
  for (const attempt of ratedAttempts(attempts)) {
    const { rating, rd, vol } = history[history.length - 1];
    const gap = Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, Number(attempt.rating) - rating));
    const score = Number(isClean(attempt));
    history.push(rate(rating, rd, vol, [[rating + gap, PUZZLE_DEVIATION, score]]));
  }
  return history;
}

/** @param {Attempt[]} attempts */
export function ratingOf(attempts) {
  const { rating, rd } = ratingHistory(attempts).at(-1) ?? NEWCOMER;
  return { rating: Math.round(rating), provisional: rd > SETTLED_DEVIATION };
}

/**
 * What one puzzle has done to the rating.
 * @param {Attempt[]} attempts
 * @param {string} key
 */
export function changeBy(attempts, key) {
  return ratingOf(attempts).rating - ratingOf(attempts.filter(({ item }) => item !== key)).rating;
}
