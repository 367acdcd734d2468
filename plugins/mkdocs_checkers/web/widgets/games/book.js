// The computed opening book, from the files that `library/book.py` wrote.

import { fetchFile } from "../../page/fetch.js";
import { inflated } from "./archive.js";

/** @import {Variant} from "./archive.js" */

/**
 * Each move that the book values, the best first, with its worth to the mover in men.
 * @param {string} fen
 * @param {Variant} variant
 * @returns {Promise<Map<string, number>>}
 */
export async function bookValues(fen, { book }) {
  if (!book) return new Map();
  const sum = [...fen].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const text = await fetchFile(`${book.url}/book-${sum % book.files}.bin`, {
    failure: "games.missing",
    read: (file) => inflated(file).text(),
  });
  const line = text.split("\n").find((line) => line.startsWith(`${fen} `)) ?? "";
  const moves = [...line.matchAll(/ (\S+) (\S+) \S+/g)];
  return new Map(moves.map(([, move, score]) => [move, Number(score) / 100]));
}
