// Which puzzle is next.

import { ratedAttempts, ratingOf } from "../../learner/rating.js";
import { DAY_MS } from "../../learner/streak.js";

/** @import {Attempt} from "../../storage/attempts.js" */
/** @import {Entry} from "../../learner/puzzle-set.js" */
/** @import {Results} from "../../learner/results.js" */

/**
 * @typedef {Record<string, string>} Filters `difficulty`, `theme` and `show`. An empty one takes all.
 */

const WARM_UP = 5; // So many puzzles lead a new reader from the easiest up to their rating.

/**
 * @param {Entry[]} entries
 * @param {Filters} filters
 * @param {Results} results
 */
export function fitting(entries, { difficulty, theme, show }, results) {
  return entries.filter((entry) => {
    const mark = results.get(entry.key);
    const shown = { new: mark?.result !== "right", missed: !!mark?.missed }[show] ?? true;
    return (
      shown && ["", entry.difficulty].includes(difficulty) && ["", entry.theme].includes(theme)
    );
  });
}

/**
 * Whether the reader's own work has left nothing to fit the filters.
 * @param {Entry[]} entries
 * @param {Filters} filters
 * @param {Results} results
 */
export function isCleared(entries, filters, results) {
  const all = fitting(entries, { ...filters, show: "" }, results);
  return all.some(({ key }) => results.get(key)) && !fitting(all, filters, results).length;
}

/**
 * @param {Entry[]} entries
 * @param {Results} results
 * @returns {Entry | undefined}
 */
export function firstUnsolved(entries, results) {
  return entries.find(({ key }) => results.get(key)?.result !== "right") ?? entries[0];
}

/**
 * The nearest after or before the puzzle of that `number`, going round at the ends.
 * @param {Entry[]} entries
 * @param {number} number
 * @param {number} direction
 */
export function neighbour(entries, number, direction) {
  const ordered = direction > 0 ? entries : [...entries].reverse();
  return ordered.find((entry) => (entry.number - number) * direction > 0) ?? ordered.at(0);
}

/**
 * The puzzle nearest to the reader's rating: an untried one if there is any, or else an unsolved one.
 * A new reader first gets a few starters, from the easiest upwards.
 * @param {Entry[]} entries
 * @param {Attempt[]} attempts
 * @returns {Entry | undefined}
 */
export function nearest(entries, attempts) {
  const { rating } = ratingOf(attempts);
  const without = (/** @type {Attempt[]} */ some) => {
    const keys = new Set(some.map(({ item }) => item));
    return entries.filter(({ key }) => !keys.has(key));
  };
  const pools = [without(attempts), without(attempts.filter(({ solved }) => solved)), entries];
  const warmth = ratedAttempts(attempts).length / WARM_UP;
  const starters = warmth < 1 ? pools[0].filter(({ starter }) => starter) : [];
  const easiest = starters.reduce((least, entry) => Math.min(least, entry.rating), rating);
  const aim = easiest + (rating - easiest) * warmth ** 2;
  const gap = (/** @type {Entry} */ entry) => Math.abs(entry.rating - aim);
  return [starters, ...pools]
    .find((pool) => pool.length)
    ?.reduce((best, entry) => (gap(entry) < gap(best) ? entry : best));
}

/**
 * The puzzle of a date. Keys are hashes, so their order is a shuffle that every reader shares.
 * @param {Entry[]} entries
 * @param {string} day
 */
export function dailyOf(entries, day) {
  const shuffled = [...entries].sort((one, other) => (one.key < other.key ? -1 : 1));
  return shuffled.at((Date.parse(day) / DAY_MS) % entries.length);
}

/**
 * Puzzles that get harder: one by lot from each of so many equal bands of the set.
 * @param {Entry[]} entries
 * @param {number} most
 */
export function ladderOf(entries, most) {
  const rated = entries.filter(({ rating }) => rating).sort((a, b) => a.rating - b.rating);
  const length = Math.min(most, rated.length);
  const start = (/** @type {number} */ band) => Math.floor((band * rated.length) / length);
  return Array.from({ length }, (_, band) => {
    return rated[start(band) + Math.floor(Math.random() * (start(band + 1) - start(band)))];
  });
}
