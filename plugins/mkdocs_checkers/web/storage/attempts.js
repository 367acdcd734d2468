// Every time that the reader tried an item. What is due, the rating and the streak are worked out
// from these and never stored, so two tabs or two devices only ever add to one another.

import { Store, storedValues } from "./store.js";

/**
 * @typedef {"clean" | "guessed" | "hinted" | "missed"} Grade
 *   A guess is a move that was taken back as neither right nor wrong.
 * @typedef {{rating?: number, theme?: string, mode?: string}} Setting
 *   A puzzle's rating and theme, and how it was served: "puzzles", "daily", "run" or "review".
 * @typedef {{item: string, at: number, day: string, grade: Grade, solved: boolean,
 *   last?: number} & Setting} Attempt Version 1. It began `at` that time. `day` is the reader's
 *   date when it last changed, and `last` is that time if it began on another day.
 */

export const ATTEMPTS = "attempt:";
/** @type {Grade[]} From best to worst. */
const GRADES = ["clean", "guessed", "hinted", "missed"];

/** @param {any} attempt */
export function isAttempt(attempt) {
  const { item, at, last = at, day, grade, solved, rating = 0, theme = "", mode = "" } = attempt;
  return (
    [item, theme, mode].every((text) => typeof text === "string") &&
    [at, last, rating].every(Number.isFinite) &&
    /^\d{4}-\d\d-\d\d$/.test(day) &&
    GRADES.includes(grade) &&
    typeof solved === "boolean"
  );
}

/**
 * @param {string} name
 * @returns {Store<Attempt>}
 */
export function attemptStore(name) {
  return new Store(name, "progress", isAttempt);
}

export function storedAttempts() {
  return storedValues(ATTEMPTS, attemptStore).map(({ saved }) => saved);
}

/**
 * Keep an attempt, or what has become of it since it began. It never gets cleaner or unsolved.
 * @param {Attempt} attempt
 * @returns {boolean} Whether that was news.
 */
export function mergeAttempt(attempt) {
  const store = attemptStore(`${ATTEMPTS}${attempt.item}:${attempt.at}`);
  const earlier = store.read();
  const grade = worse(attempt.grade, earlier?.grade);
  const solved = attempt.solved || !!earlier?.solved;
  if (earlier?.grade === grade && earlier.solved === solved) return false;
  store.write({ ...(earlier?.solved ? earlier : attempt), grade, solved });
  return true;
}

/**
 * @param {Grade} one
 * @param {Grade} other
 */
export function worse(one, other = one) {
  return GRADES.indexOf(one) > GRADES.indexOf(other) ? one : other;
}

/** The date where the reader is, as 2026-12-31. */
export function dayOf(time = Date.now()) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return `${local.toJSON()}`.slice(0, 10);
}
