// Every sentence comes from the catalogue in `locales/`, of which each page holds what it needs.

import { settings } from "./settings.js";

/** @import {Phrase} from "../rules/protocol.js" */

/**
 * @param {string} code
 * @param {Record<string, Phrase["values"][string] | number[]>} values
 *   A list is of alternatives, and `count` chooses the plural.
 * @returns {string}
 */
export function words(code, values = {}) {
  const { language, words: catalogue } = settings();
  const entry = catalogue[code];
  if (entry === undefined) throw new Error(`checkers: the catalogue has no ${code}`);
  const plural = () => new Intl.PluralRules(language).select(Number(values.count));
  const text = typeof entry === "string" ? entry : (entry[plural()] ?? entry.other);
  return text.replace(/\{(\w+):?(\w*)\}/g, (_, name, style) => {
    const value = values[name];
    if (Array.isArray(value)) return listed(value, "disjunction");
    const said = typeof value === "object" ? told(value) : `${value}`;
    if (style === "number")
      return said.replace(".", (0.5).toLocaleString(`${language}-u-nu-latn`)[1]);
    return style === "lower" ? said.toLowerCase() : said;
  });
}

/** @param {Phrase | null} [phrase] One of Python's. */
export function told(phrase) {
  return phrase ? words(phrase.code, phrase.values) : "";
}

/**
 * Items as a reader would say them, each once: "10, 11 and 18".
 * @param {unknown[]} items
 * @param {Intl.ListFormatType} type
 */
export function listed(items, type = "conjunction") {
  const texts = [...new Set(items.map(String))];
  return texts.length > 1 ? listFormat(type).format(texts) : `${texts}`;
}

/** @type {Record<string, Intl.ListFormat>} */
const listFormats = {};

/**
 * The first of these takes longer to make than a whole frame, so a board asks for one early.
 * @param {Intl.ListFormatType} type
 */
export function listFormat(type = "disjunction") {
  const { language } = settings();
  return (listFormats[`${language} ${type}`] ??= new Intl.ListFormat(language, { type }));
}

/** A failure that we foresee. Its message is for the reader. */
export class Trouble extends Error {}

/** @param {unknown} error */
export function explained(error) {
  if (error instanceof Trouble) return error.message;
  console.error(error);
  return words("error.bug", { detail: `${error}` });
}
