// The reader's results at puzzles, allowing for those that are retired or that a lesson also asks.

import { readCourse } from "./course.js";
import { allAttempts, attemptsAt, triedItems } from "../storage/history.js";
import { markOf } from "./marks.js";
import { puzzleSetOf, keysIn } from "./puzzle-set.js";
import { isClean, ratedAttempts } from "./rating.js";

/** @import {Attempt} from "../storage/attempts.js" */
/** @import {Chapter, Item} from "./course.js" */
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
  const losses = ratedAttempts(attempts).filter((attempt) => !isClean(attempt));
  const lost = new Set(losses.map(({ item }) => item));
  const games = new Set(losses.map(({ variant }) => variant));
  const sets = course
    .flatMap(({ practice }) => practice)
    .filter((set) => set.kind === "puzzle" && games.has(set.variant));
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

/**
 * The site's sets of puzzles in each game that the reader has tried, or else in its first game.
 * @param {Chapter[]} pages
 * @returns {{variant?: string, sets: (Item & {href: string})[]}[]}
 */
export function setsByGame(pages) {
  const sets = pages.flatMap(({ href, practice }) =>
    practice.filter(({ kind }) => kind === "puzzle").map((set) => ({ ...set, href })),
  );
  const tried = new Set(allAttempts().flatMap((each) => (isFromSet(each) ? [each.variant] : [])));
  const games = [...new Set(sets.map(({ variant }) => variant))];
  const shown = games.filter((variant) => tried.has(variant));
  return (shown.length ? shown : games.slice(0, 1)).map((variant) => ({
    variant,
    sets: sets.filter((set) => set.variant === variant),
  }));
}

/** @param {Attempt} attempt Before attempts had a mode, only those in a set had a rating or theme. */
function isFromSet({ mode, rating, theme }) {
  return mode ? mode !== "review" && mode !== "openings" : !!(rating || theme);
}

/**
 * All attempts, the earliest first. Only those at the puzzles of one game keep their ratings, and
 * a loss to a retired puzzle does not.
 * @param {string | undefined} variant
 */
export function countedAttempts(variant) {
  return allAttempts().map((each) =>
    each.variant !== variant || site.retired.has(each.item) ? { ...each, rating: undefined } : each,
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
