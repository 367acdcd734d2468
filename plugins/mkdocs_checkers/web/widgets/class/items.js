// All that the site asks, so that the IDs in a pupil's export can be named.

import { nameForRecord, variantOf } from "../../page/variants.js";
import { words } from "../../page/words.js";
import { readCourse } from "../../learner/course.js";
import { keysIn, puzzleSetOf } from "../../learner/puzzle-set.js";
import { fetchRepertoire } from "../../learner/repertoire.js";

/** @import {Item} from "../../learner/course.js" */
/** @import {SiteItem} from "../../rules/protocol.js" */

/** @typedef {Partial<SiteItem> & {key: string}} Found */

/**
 * By their IDs. What is asked twice has its first place, and a lesson comes before a set.
 * @param {string} folder No total waits on a lesson outside it.
 */
export async function siteItems(folder) {
  const course = await readCourse();
  const lessons = course.flatMap(({ title, href, source, items }) =>
    items.map(({ key, text, exercise, translations, optional }) => ({
      key,
      kind: exercise ? "exercise" : "question",
      text,
      page: title,
      place: `${href}#q-${key}`,
      translations,
      optional: optional || !source.startsWith(folder),
    })),
  );
  const sets = course.flatMap(({ title, href, practice }) =>
    practice.map(async (set) =>
      (await itemsOf(set)).map((item) => ({ ...item, page: title, place: href })),
    ),
  );
  const usual = { kind: "", text: "", variant: "", optional: false, retired: false };
  /** @type {Map<string, SiteItem>} */
  const items = new Map();
  for (const { key, ...found } of [...lessons, ...(await Promise.all(sets)).flat()]) {
    const [first, item] = [items.get(key), { ...usual, translations: [], ...found }];
    if (!first || first.retired) items.set(key, item);
    else if (!item.optional && item.kind === first.kind) first.optional = false;
  }
  return items;
}

/**
 * @param {Item} set
 * @returns {Promise<Found[]>}
 */
async function itemsOf(set) {
  if (set.kind === "puzzle") return puzzlesOf(set);
  return set.kind === "openings" && set.index ? cardsOf(set) : [];
}

/** @param {Item} set */
async function puzzlesOf({ key, index, retired, variant = "" }) {
  const set = index ? puzzleSetOf(index) : undefined;
  const served = (await set?.entries()) ?? keysIn(key).map((key, at) => ({ key, number: at + 1 }));
  const gone = (await set?.retiredKeys()) ?? keysIn(retired);
  const kind = "puzzle";
  return [
    ...served.map(({ key, number }) => {
      return { key, kind, variant, text: words("class.puzzle", { number }) };
    }),
    ...gone.map((key) => ({ key, kind, retired: true })),
  ];
}

/** @param {Item} set */
async function cardsOf({ index, text }) {
  const lines = await fetchRepertoire(index);
  return [...lines.cards].map(([fen, key]) => {
    const moves = lines.route(fen).map(({ move }) => move.text);
    return {
      key,
      kind: "opening",
      ...nameForRecord(variantOf(fen)),
      text: moves.length ? words("class.opening", { moves: moves.join(" ") }) : text,
    };
  });
}
