// The turning points of the reader's games. A game is searched once, and its record never changes.

import { Records, isDay, isText } from "./store.js";

/**
 * @typedef {{fen: string, played: string, best: string}} Point
 *   A position in which the reader `played` a move that the engine thinks much worse than `best`.
 * @typedef {{at: number, day: string, points: Point[]}} TurningPoints
 *   Version 1, named after the game. It was played on `day`, and searched `at` that time.
 */

/** How the name of a searched game starts, and the key of one of its points in the review. */
export const TURNING_POINTS = "turn:";

/** @type {Records<TurningPoints>} */
export const SEARCHED_GAMES = new Records(
  TURNING_POINTS,
  ({ at, day, points }) =>
    Number.isFinite(at) &&
    isDay(day) &&
    Array.isArray(points) &&
    points.every((point) => [point?.fen, point?.played, point?.best].every(isText)),
);
