// The turning points of the reader's games. A game is searched once, and its record never changes.

import { Store, storedValues } from "./store.js";

/**
 * @typedef {{fen: string, played: string, best: string}} Point
 *   A position in which the reader `played` a move that the engine thinks much worse than `best`.
 * @typedef {{at: number, day: string, points: Point[]}} TurningPoints
 *   Version 1, named after the game. It was played on `day`, and searched `at` that time.
 */

export const TURNING_POINTS = "turn:";

/** @param {any} turns */
export function isTurningPoints({ at, day, points }) {
  const isPoint = (/** @type {any} */ point) =>
    [point?.fen, point?.played, point?.best].every((text) => typeof text === "string");
  return (
    Number.isFinite(at) &&
    /^\d{4}-\d\d-\d\d$/.test(day) &&
    Array.isArray(points) &&
    points.every(isPoint)
  );
}

/**
 * @param {string} name
 * @returns {Store<TurningPoints>}
 */
export function turningPointStore(name) {
  return new Store(name, "progress", isTurningPoints);
}

export function storedTurningPoints() {
  return storedValues(TURNING_POINTS, turningPointStore).map(({ saved }) => saved);
}
