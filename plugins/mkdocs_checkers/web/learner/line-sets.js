// The sets of opening lines that a reader may learn: the site's, and their own studies.

import { amended } from "../page/link.js";
import { settings } from "../page/settings.js";
import { allAttempts, triedItems } from "../storage/history.js";
import { idOfStudy, linesOf, storedStudies, titleOf } from "../storage/studies.js";
import { Repertoire, fetchRepertoire } from "./repertoire.js";

/** @import {Chapter} from "./course.js" */

/**
 * @typedef {{title: string, href?: string}} Named `href` leads to where it is practised.
 * @typedef {Named & {lines: Repertoire}} LineSet
 */

/**
 * The site's sets, not yet fetched. One behind a password has no file, and is left out.
 * @param {Chapter[]} course
 * @returns {(Named & {file: string})[]}
 */
export function listedSets(course) {
  const sets = course.flatMap(({ href, title, practice }) =>
    practice
      .filter(({ kind, index }) => kind === "openings" && index)
      .map(({ key, text, index }) => ({
        title: title && title !== text ? `${title} · ${text}` : text,
        href: `${href}#q-${key}`,
        file: index,
      })),
  );
  return sets.filter((set) => set === sets.find(({ file }) => file === set.file));
}

/** Until the reader has, no set is worth fetching. */
export function hasTriedLines() {
  return allAttempts().some(({ mode }) => mode === "openings");
}

/** @returns {LineSet[]} */
export function ownSets() {
  const { analysis } = settings().links;
  return storedStudies().flatMap(({ store, saved }) => {
    const set = linesOf(saved)?.set;
    const href = analysis && amended(analysis, { learn: idOfStudy(store) });
    return set ? { title: titleOf(saved), href, lines: new Repertoire(set) } : [];
  });
}

/**
 * The site's sets that the reader has begun, and all of their own.
 * @param {Chapter[]} course
 * @returns {Promise<LineSet[]>}
 */
export async function readersSets(course) {
  const listed = hasTriedLines() ? listedSets(course) : [];
  const fetched = listed.map(async (set) => ({ ...set, lines: await fetchRepertoire(set.file) }));
  const [site, own] = [await Promise.all(fetched), ownSets()];
  const tried = [...site, ...own].map(
    ({ lines }) => new Set([...lines.cards.values()].filter((key) => triedItems().has(key))),
  );
  // Sets share their first positions, so learning one does not begin all the others.
  const begun = site.filter(({ lines }, at) => {
    const keys = [...tried[at]];
    const covers = (/** @type {Set<string>} */ other) =>
      other.size > keys.length && keys.every((key) => other.has(key));
    return keys.length === lines.cards.size || (keys.length > 0 && !tried.some(covers));
  });
  return [...begun, ...own];
}

/**
 * The sets in which a position is a card, under the ID of each card that has been tried.
 * @param {LineSet[]} sets
 */
export function triedCards(sets) {
  /** @type {Map<string, {fen: string, sets: LineSet[]}>} */
  const cards = new Map();
  for (const set of sets)
    for (const [fen, key] of set.lines.cards)
      if (triedItems().has(key))
        cards.set(key, { fen, sets: [...(cards.get(key)?.sets ?? []), set] });
  return cards;
}
