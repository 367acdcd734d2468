// What a reader means by the text of a search.

import { words } from "../../page/words.js";

/**
 * @typedef {object} Query
 * @property {string[]} needles What a game must have, in the order in which they were typed.
 * @property {number} [outcome] For the player whom the search names, if it names one.
 * @property {boolean} [scored] Whether the outcome was a score, which is else the first mover's.
 * @property {"black" | "white"} [colour] That player's.
 * @property {string} [colourWord] The word that gave it.
 * @property {string} rest The text without its outcome.
 */

export const [WON, DRAWN, LOST] = [0, 1, 2];
const RESULT =
  /(?<![\w/])(?:[12] ?- ?0|0 ?- ?[12]|1 ?- ?1|(?:1\/2|½)(?: ?- ?(?:1\/2|½))?)(?![\w/])/g;
const QUOTED = /["“”][^"“”]+["“”]/;
const PARTS = new RegExp(`(${QUOTED.source})|(${RESULT.source})|[\\p{L}\\p{M}\\p{N}'’]+`, "gu");
/** The start of a FEN, a move, or a list of squares. */
const NOTATION =
  /[BWR?]:[BWR]K?[a-h]?\d|\b\d\d?[-x]\d\d?\b|\b[a-h]\d[-x:][a-h]\d|\b\d\d?, ?K?\d\d?\b/i;
/** What drawn boards are made of: signs, digits and single letters. */
const CELLS = /[^\p{L}\p{M}\s]|\b[bwrxo]\b/giu;
const FEWEST_CELLS = 24;
/** @type {Record<string, string>} Letters that Unicode does not take apart. */
const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i", þ: "th" };

/**
 * `WON` if the side that starts won, `DRAWN` or `LOST`, on any scale. NaN is no result.
 * @param {string} result
 */
export function outcomeOf(result) {
  const [first, second] = result.split("-").map(parseFloat);
  return Math.sign(second - first) + DRAWN;
}

/** The words that ask for each outcome. */
export function outcomeWords() {
  return [words("games.wins"), words("games.drawn"), words("games.losses")];
}

/** @param {string} text Its words, without case, accents or punctuation. */
export function folded(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[øłđðßæœıþ]/g, (letter) => PLAIN[letter])
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** @param {string} text Whether it is worth reading as a position, or as the moves to one. */
export function isPosition(text) {
  const rest = hyphened(text).replace(RESULT, " ");
  return NOTATION.test(rest) || (rest.match(CELLS)?.length ?? 0) >= FEWEST_CELLS;
}

/**
 * @param {string} search What is in quotes is a whole name.
 * @param {(word: string, next: string) => boolean} isName Tells Mr White from the colour.
 * @returns {Query}
 */
export function queryOf(search, isName) {
  /** @type {Query} */
  const query = { needles: [], rest: "" };
  const parts = [...hyphened(search).matchAll(PARTS)];
  const typed = parts.map(([text]) => folded(text.replace(/(?<=\p{L})['’]s$/u, "")));
  const among = (/** @type {string} */ list, /** @type {string} */ word) =>
    folded(list).split(" ").includes(word);
  const colours = { black: words("games.as-black"), white: words("games.as-white") };
  const linking = `${words("games.versus")} ${words("games.linking")}`;
  let rest = hyphened(search);
  parts.forEach(({ 0: text, 1: quoted, 2: score, index }, n) => {
    const word = typed[n];
    const said = outcomeWords().findIndex((list) => among(list, word));
    const colour = among(colours.black, word) ? "black" : among(colours.white, word) && "white";
    const named = () => isName(word, typed[n + 1]);
    if (quoted) query.needles.push(`| ${folded(quoted)} |`);
    else if (score || (said >= 0 && !named())) {
      query.outcome = !score ? said : /[/½]/.test(score) ? DRAWN : outcomeOf(score);
      query.scored = !!score;
      rest = rest.slice(0, index) + " ".repeat(text.length) + rest.slice(index + text.length);
    } else if (colour && (among(words("games.linking"), typed[n - 1]) || !named())) {
      Object.assign(query, { colour, colourWord: word });
    } else if (parts.length < 2 || !among(linking, word)) {
      // An initial or a number starts a word. Anything longer may be any part of one.
      query.needles.push(/^(?:[a-z]{1,2}|\d+)$/.test(word) ? ` ${word}` : word);
    }
  });
  return { ...query, rest: rest.replace(/\s+/g, " ").trim() };
}

/** @param {string} text */
function hyphened(text) {
  return text.replace(/\p{Pd}/gu, "-");
}
