// Searching and sorting the list.

import { listAt } from "../../page/lists.js";
import { settings } from "../../page/settings.js";
import { DRAWN, LOST, WON, folded, outcomeOf, queryOf } from "./query.js";

/** @import {Row} from "./archive.js" */
/** @import {Query} from "./query.js" */

/**
 * @typedef {{search: string, sort: string, reverse: boolean}} Wanted
 * @typedef {Record<"black" | "white" | "others" | "all", string>} Haystack A row's words, folded.
 * @typedef {{players: Set<string>, counts: number[]}} Tally The outcomes of those whom a search names.
 */

const FIELDS = /** @type {const} */ (["black", "white", "event", "year", "opening"]);
const SIDES = /** @type {const} */ (["black", "white"]);
/** @type {WeakMap<Row[], Haystack[]>} */
const haystacks = new WeakMap();

/**
 * The rows that have every word of a search, in any order.
 * @param {Row[]} rows
 * @param {Wanted} wanted
 */
export function searched(rows, { search, sort, reverse }) {
  const texts = search.trim() ? haystackOf(rows) : [];
  const query = queryOf(search, (word, next) =>
    texts.some(
      ({ black, white, others }) =>
        (black + white).includes(` ${word} `) || others.includes(` ${word} ${next}`),
    ),
  );
  /** @type {Tally} */
  const tally = { players: new Set(), counts: [0, 0, 0] };
  const found = texts.length ? rows.filter((row, n) => fits(row, texts[n], query, tally)) : rows;
  return { rows: sorted(found, sort, reverse), query, tally };
}

/**
 * @param {Row} row
 * @param {Haystack} text
 * @param {Query} query
 * @param {Tally} tally It counts the games that would fit with any outcome.
 */
function fits(row, text, { needles, outcome, scored, colour, colourWord }, tally) {
  if (!needles.every((needle) => text.all.includes(needle))) return false;
  const result = outcomeOf(row.result);
  const outcomeFor = (/** @type {string} */ side) =>
    side === row.variant.first ? result : LOST + WON - result;
  const named = sidesNamed(text, needles);
  if (!named.length) {
    if (outcome === undefined) return !colour || text.all.includes(`${colourWord}`);
    const sides = scored ? [row.variant.first] : colour ? [colour] : SIDES;
    return sides.some((side) => outcomeFor(side) === outcome);
  }
  const sides = named.filter((side) => side === (colour ?? side));
  const outcomes = sides.map(outcomeFor);
  for (const side of sides) tally.players.add(row[side]);
  for (const each of [WON, DRAWN, LOST]) tally.counts[each] += Number(outcomes.includes(each));
  return outcome === undefined ? sides.length > 0 : outcomes.includes(outcome);
}

/**
 * The side of the first player whom a search names. It is both sides if the words fit both players.
 * @param {Haystack} text
 * @param {string[]} needles
 */
function sidesNamed(text, needles) {
  const having = (/** @type {string} */ part) => SIDES.filter((side) => text[side].includes(part));
  // Whole words come first, and the "old" of Old Fourteenth is never Oldbury.
  const named = [
    ...needles.map((needle) => having(` ${needle.trim()} `)),
    ...needles.filter((needle) => !text.others.includes(needle)).map(having),
  ];
  return named.find(({ length }) => length === 1) ?? named.find(({ length }) => length) ?? [];
}

/** @param {Row[]} rows */
function haystackOf(rows) {
  /** @type {Record<string, string>} */
  const plain = Object.create(null);
  const field = (/** @type {string} */ text) => (plain[text] ??= ` | ${folded(text)} | `);
  const texts =
    haystacks.get(rows) ??
    rows.map((row) => {
      const [black, white, ...more] = FIELDS.map((name) => field(row[name]));
      const others = more.join("") + field(row.variant.title);
      return { black, white, others, all: black + white + others };
    });
  haystacks.set(rows, texts);
  return texts;
}

/**
 * Rows that lack the field come last, whichever way the rest run.
 * @param {Row[]} rows
 * @param {string} sort
 * @param {boolean} reverse
 */
function sorted(rows, sort, reverse) {
  const field = /** @type {const} */ ([...FIELDS, "result"]).find((each) => each === sort);
  if (!field) return reverse ? rows.toReversed() : rows;
  /** @type {Map<string, Row[]>} Names are slow to compare, so each takes part only once. */
  const groups = new Map();
  for (const row of rows) listAt(groups, row[field] === "*" ? "" : row[field]).push(row);
  const values = [...groups.keys()].filter(Boolean);
  const { compare } = new Intl.Collator(settings().language, { numeric: true });
  values.sort(field === "result" ? (a, b) => outcomeOf(a) - outcomeOf(b) : compare);
  if (reverse) values.reverse();
  return [...values, ""].flatMap((value) => groups.get(value) ?? []);
}
