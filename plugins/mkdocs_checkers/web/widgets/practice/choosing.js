// Which puzzle is next.

import { markedKeys, readMark } from "../../storage/marks.js";

/** @import {Mark} from "../../storage/marks.js" */
/** @import {Entry} from "./catalogue.js" */

/**
 * @typedef {Record<string, string>} Filters `difficulty`, `theme` and `show`. An empty one takes all.
 * @typedef {Map<string, Mark | undefined>} Results
 */

/**
 * All that the reader has tried, which costs far less than asking after each puzzle of a large set.
 * @returns {Results}
 */
export function readResults() {
  return new Map(markedKeys().map((key) => [key, readMark(key)]));
}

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
