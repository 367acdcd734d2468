// Searching and sorting the list.

import { listAt } from "../../page/lists.js";
import { settings } from "../../page/settings.js";
import { words } from "../../page/words.js";

/** @import {Row} from "./archive.js" */

/** @typedef {{search: string, sort: string, reverse: boolean}} Wanted */

const DRAWN = 1;
const RESULT =
  /(?<![\w/])(?:[12] ?- ?0|0 ?- ?[12]|1 ?- ?1|(?:1\/2|½)(?: ?- ?(?:1\/2|½))?)(?![\w/])/g;
const FIELDS = /** @type {const} */ (["black", "white", "event", "year", "opening"]);
/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i", þ: "th" };
/** @type {WeakMap<Row[], string[]>} */
const haystacks = new WeakMap();

/**
 * 0 if the side that starts won, 1 for a draw and 2 if it lost, on any scale. NaN is no result.
 * @param {string} result
 */
export function outcomeOf(result) {
  const [first, second] = result.split("-").map(parseFloat);
  return Math.sign(second - first) + DRAWN;
}

/**
 * @param {Row[]} rows
 * @param {Wanted} wanted
 */
export function searched(rows, { search, sort, reverse }) {
  return sorted(search.trim() ? matching(rows, search) : rows, sort, reverse);
}

/** @param {string} text Its words, without case, accents or punctuation. */
function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[øłđðßæœıþ]/g, (letter) => PLAIN[letter])
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/**
 * The rows that have every word of a search, in any order. What is in quotes is a whole name.
 * @param {Row[]} rows
 * @param {string} search
 */
function matching(rows, search) {
  /** @type {string[]} */
  const needles = [];
  /** Take a part out of the search, and look for `needle` in its place. */
  const need = (/** @type {string} */ needle) => {
    needles.push(needle);
    return " ";
  };
  const rest = search
    .replace(/["“”]([^"“”]+)["“”]/g, (_, name) => need(`| ${folded(name)} |`))
    .replace(/\p{Pd}/gu, "-")
    .replace(RESULT, (text) => need(`=${/[/½]/.test(text) ? DRAWN : outcomeOf(text)} `));
  const between = folded(words("games.versus")).split(" ");
  const typed = folded(rest).split(" ");
  for (const word of typed.filter((word) => typed.length < 2 || !between.includes(word))) {
    // An initial or a number starts a word. Anything longer may be any part of one.
    need(/^(?:[a-z]{1,2}|\d+)$/.test(word) ? ` ${word}` : word);
  }
  const texts = haystackOf(rows);
  return rows.filter((_, n) => needles.every((needle) => texts[n].includes(needle)));
}

/** @param {Row[]} rows */
function haystackOf(rows) {
  /** @type {Record<string, string>} */
  const plain = Object.create(null);
  const drawn = folded(words("games.drawn"));
  const texts =
    haystacks.get(rows) ??
    rows.map((row) => {
      const said = [...FIELDS.map((field) => row[field]), row.variant.title];
      const fields = said.map((text) => (plain[text] ??= folded(text)));
      const outcome = outcomeOf(row.result);
      return `| ${fields.join(" | ")} | =${outcome} ${outcome === DRAWN ? drawn : ""}`;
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
