// What the reader has to review, among all that the site can still serve.

import { dayOf } from "../storage/attempts.js";
import { allAttempts } from "../storage/history.js";
import { SEARCHED_GAMES, TURNING_POINTS } from "../storage/turning-points.js";
import { readersSets, triedCards } from "./line-sets.js";
import { puzzleSetOf } from "./puzzle-set.js";
import { schedule } from "./schedule.js";

/** @import {Chapter} from "./course.js" */
/** @import {Point} from "../storage/turning-points.js" */
/** @import {PuzzleSet, Entry} from "./puzzle-set.js" */

/**
 * @typedef {{kind: "lesson", page: Chapter}} FromLesson
 * @typedef {{kind: "puzzle", page: Chapter, puzzleSet: PuzzleSet, entry: Entry}} FromSet
 * @typedef {{kind: "turning-point", point: Point, played: string}} FromGame It was `played` on that day.
 * @typedef {{kind: "line", fen: string, sets: import("./line-sets.js").LineSet[]}} FromLines
 * @typedef {FromLesson | FromSet | FromGame | FromLines} Source
 * @typedef {{key: string} & import("./schedule.js").Due & Source} Card
 */

/**
 * Everything in review, the longest due first.
 * @param {Chapter[]} course
 * @returns {Promise<Card[]>}
 */
export async function readCards(course) {
  /** @type {Map<string, Source>} */
  const sources = new Map();
  for (const { day, points } of SEARCHED_GAMES.values())
    for (const point of points)
      sources.set(TURNING_POINTS + point.fen, { kind: "turning-point", point, played: day });
  for (const [key, card] of triedCards(await readersSets(course)))
    sources.set(key, { kind: "line", ...card });
  const due = schedule(attemptsIn(course), [...sources.keys()], dayOf());
  for (const page of course)
    for (const { key, locked } of page.items)
      if (!locked && !sources.has(key)) sources.set(key, { kind: "lesson", page });
  for (const page of course) {
    for (const { kind, index } of page.practice) {
      if (kind !== "puzzle") continue;
      if (!index || [...due.keys()].every((key) => sources.has(key))) continue;
      const puzzleSet = puzzleSetOf(index);
      for (const entry of await puzzleSet.entries())
        if (!sources.has(entry.key))
          sources.set(entry.key, { kind: "puzzle", page, puzzleSet, entry });
    }
  }
  const cards = [...due].flatMap(([key, when]) => {
    const source = sources.get(key);
    return source ? [{ key, ...when, ...source }] : [];
  });
  return cards.sort((one, other) => one.day.localeCompare(other.day) || depth(one) - depth(other));
}

/** @param {Card} card A card shows the moves before it, which must not answer a later one. */
function depth(card) {
  return card.kind === "line" ? card.sets[0].lines.route(card.fen).length : 0;
}

/**
 * All attempts, with those at a question in another language filed under the course's own.
 * @param {Chapter[]} course
 */
function attemptsIn(course) {
  /** @type {Map<string, string>} */
  const own = new Map();
  for (const { key, translations } of course.flatMap(({ items }) => items))
    if (!own.has(key)) for (const each of [key, ...translations]) own.set(each, key);
  return allAttempts().map((each) => ({ ...each, item: own.get(each.item) ?? each.item }));
}

/** @param {Card[]} cards */
export function dueToday(cards) {
  const today = dayOf();
  return cards.filter(({ day }) => day <= today);
}
