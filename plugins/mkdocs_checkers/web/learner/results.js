// The reader's results at puzzles, allowing for those that are retired or that a lesson also asks.

import { readCourse } from "./course.js";
import { allAttempts, attemptsAt, triedItems } from "../storage/history.js";
import { markOf } from "./marks.js";
import { puzzleSetOf, keysIn } from "./puzzle-set.js";
import { isClean, ratedAttempts } from "./rating.js";

/** @import {Attempt} from "../storage/attempts.js" */
/** @import {PuzzleSet} from "./puzzle-set.js" */

/** @typedef {Map<string, {result: string, missed: boolean} | undefined>} Results */

/** The keys of the site's lesson items and retired puzzles, as far as `surveySite` needed them. */
const site = { taught: new Set(), retired: new Set() };

/**
 * Learn which keys lessons ask, and which lost puzzles are retired.
 * A first visit loads nothing for this.
 * @param {PuzzleSet[]} own The page's set, if it has one.
 */
export async function surveySite(...own) {
  const attempts = allAttempts();
  if (!attempts.length) return;
  const course = await readCourse().catch((error) => {
    console.warn("checkers: only this page's puzzles are known:", error); // Not every host has one.
    return [];
  });
  site.taught = new Set(course.flatMap(({ items }) => items.map(({ key }) => key)));
  const sets = course.flatMap(({ practice }) => practice);
  const lost = new Set(lossesIn(attempts));
  const indexed = [...own, ...sets.flatMap(({ index }) => (index ? [puzzleSetOf(index)] : []))];
  // A puzzle that any set still serves is not retired.
  for (const key of sets.flatMap((set) => keysIn(set.key))) lost.delete(key);
  for (const puzzleSet of indexed)
    if (lost.size) for (const { key } of await puzzleSet.entries()) lost.delete(key);
  const retired = sets.flatMap((set) => keysIn(set.retired));
  for (const puzzleSet of lost.size ? indexed : [])
    retired.push(...(await puzzleSet.retiredKeys()));
  site.retired = new Set(retired.filter((key) => lost.has(key)));
}

/** @param {Attempt[]} attempts */
function lossesIn(attempts) {
  return ratedAttempts(attempts).flatMap((attempt) => (isClean(attempt) ? [] : [attempt.item]));
}

/** @param {Attempt} attempt Before attempts had a mode, only those in a set had a rating or theme. */
function isFromSet({ mode, rating, theme }) {
  return mode ? mode !== "review" : !!(rating || theme);
}

/** All attempts, the earliest first. A loss to a retired puzzle has no rating. */
export function countedAttempts() {
  return allAttempts().map((each) =>
    site.retired.has(each.item) ? { ...each, rating: undefined } : each,
  );
}

/**
 * All that the reader has tried, which costs far less than asking after each puzzle of a large set.
 * A lesson may ask the same as a puzzle, and then only the attempts in a set count here.
 * @returns {Results}
 */
export function readResults() {
  const inSets = (/** @type {string} */ key) =>
    attemptsAt(key).filter((each) => !site.taught.has(key) || isFromSet(each));
  return new Map([...triedItems().keys()].map((key) => [key, markOf(inSets(key))]));
}
