// The record of one go at a question, exercise or puzzle.

import { Records, isDay, isText } from "./store.js";

/**
 * @typedef {"clean" | "guessed" | "hinted" | "missed"} Grade
 *   A guess is a move that was taken back as neither right nor wrong.
 * @typedef {{rating?: number, theme?: string, mode?: string, variant?: string}} Setting
 *   A puzzle's rating and theme, and how it was served: "puzzles", "daily", "run", "review" or "openings".
 *   `variant` is its game, if that must be named.
 * @typedef {{item: string, at: number, last?: number, day: string, grade: Grade, solved: boolean,
 *   chosen?: string} & Setting} Attempt Version 1. It began `at` that time. If it changed later,
 *   `last` says when. `day` is the reader's date then, and `chosen` their answer to a question.
 */

/** @type {Grade[]} From best to worst. */
const GRADES = ["clean", "guessed", "hinted", "missed"];

/** @type {Records<Attempt>} By `attemptId`. */
export const ATTEMPTS = new Records("attempt:", (attempt) => {
  const { item, at, last = at, day, grade, solved } = attempt;
  const { chosen = "", rating = 0, theme = "", mode = "", variant = "" } = attempt;
  return (
    [item, chosen, theme, mode, variant].every(isText) &&
    [at, last, rating].every(Number.isFinite) &&
    isDay(day) &&
    GRADES.includes(grade) &&
    typeof solved === "boolean"
  );
});

/** @param {{item: string, at?: number}} attempt */
export function attemptId({ item, at }) {
  return `${item}:${at}`;
}

/** @param {Attempt} attempt */
export function lastChange({ at, last = at }) {
  return last;
}

/**
 * Whether it has been judged right or wrong.
 * @param {{grade: Grade, solved: boolean}} attempt
 */
export function isDecided({ grade, solved }) {
  return solved || grade === "missed";
}

/**
 * What another form of an attempt makes of ours, if it adds anything. An attempt never gets
 * cleaner or unsolved.
 * @param {Attempt | undefined} ours
 * @param {Attempt} theirs
 * @returns {Attempt | undefined}
 */
export function updated(ours, theirs) {
  if (!ours) return theirs;
  const overtaken = !ours.solved && (theirs.solved || lastChange(theirs) > lastChange(ours));
  const [later, earlier] = overtaken ? [theirs, ours] : [ours, theirs];
  const grade = worse(ours.grade, theirs.grade);
  const chosen = later.chosen ?? (earlier.solved === later.solved ? earlier.chosen : undefined);
  const same = grade === ours.grade && later.solved === ours.solved && chosen === ours.chosen;
  return same ? undefined : { ...later, grade, chosen };
}

/**
 * @param {Grade} one
 * @param {Grade} other
 */
export function worse(one, other) {
  return GRADES.indexOf(one) > GRADES.indexOf(other) ? one : other;
}

/** The date where the reader is, as 2026-12-31. */
export function dayOf(time = Date.now()) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return `${local.toJSON()}`.slice(0, 10);
}
