// The games, as `html/variants.py` lists them for the pages that may change from one to another.

import { settings } from "./settings.js";

/**
 * `tag` ends each of the game's keys, and `start` is that of its opening. It may have `ballots`
 * to draw, and `tables` of endings. If it `numbersFirst`, move numbers stay with its `first` side.
 * @typedef {{name: string, title: string, tag: string, first: "black" | "white", start: string,
 *   numbersFirst: boolean, squares: number, lettered: boolean, ballots: boolean, tables: boolean}} Variant
 */

/** @param {string} [name] */
export function variantNamed(name) {
  return settings().variants.find((each) => each.name === name);
}

/**
 * The game that a record names. One that names none is of the game that needs no tag.
 * @param {string} [name]
 */
export function variantOfRecord(name) {
  const named = variantNamed(name) ?? settings().variants.find(({ tag }) => !tag);
  return /** @type {Variant} */ (named);
}

/** @param {Variant} variant The field by which a record that holds no key names its game. */
export function nameForRecord({ tag, name }) {
  return tag ? { variant: name } : {};
}

/** @param {string} fen */
export function variantOf(fen) {
  return variantOfRecord(fen.split(":")[3]);
}

/** @param {string} fen The plies that move numbers skip there: one if they open with `1...`. */
export function pliesBefore(fen) {
  const { numbersFirst, first } = variantOf(fen);
  return Number(numbersFirst && fen[0] === (first === "white" ? "B" : "W"));
}

/**
 * Where a block starts a game: from the position that was `drawn` if it is of that game.
 * @param {Variant} variant
 * @param {string} drawn
 */
export function startOf({ name, start }, drawn) {
  return variantOf(drawn).name === name ? drawn : start;
}

/** @param {Variant} variant What a list says of a record's game. It is silent where the record is. */
export function labelOf({ tag, title }) {
  return tag && title;
}
