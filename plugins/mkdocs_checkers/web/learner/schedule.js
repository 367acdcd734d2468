// When each item is due. FSRS is replayed over the attempts, by the reader's own days.

import { Rating, createEmptyCard, fsrs } from "ts-fsrs";
import { DAY_MS } from "./streak.js";

/** @import {Attempt} from "../storage/attempts.js" */

/** @typedef {{day: string, reviews: number}} Due When an item is due, and how often it has been scheduled. */

// With no steps shorter than a day, and nothing random, every device works out the same days.
const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/**
 * @param {string} day
 * @param {string} later
 */
export function daysBetween(day, later) {
  return (Date.parse(later) - Date.parse(day)) / DAY_MS;
}

/**
 * The items that were ever missed or hinted, and the `fresh` ones, which need not have been tried.
 * @param {Attempt[]} attempts
 * @param {string[]} fresh
 * @param {string} today
 * @returns {Map<string, Due>}
 */
export function schedule(attempts, fresh, today) {
  const failed = attempts.filter(({ grade }) => grade !== "clean").map(({ item }) => item);
  /** @type {Map<string, Attempt[]>} */
  const items = new Map([...failed, ...fresh].map((item) => [item, []]));
  // Another time zone may be a day ahead. Anything later was dated by a clock that has been set
  // back since, and would put its item out of reach.
  for (const each of attempts)
    if (daysBetween(today, each.day) <= 1) items.get(each.item)?.push(each);
  return new Map([...items].map(([item, own]) => [item, replay(own, today)]));
}

/**
 * A day counts once, and as forgotten unless all its attempts were clean.
 * @param {Attempt[]} attempts
 * @param {string} today
 * @returns {Due}
 */
function replay(attempts, today) {
  let card = createEmptyCard(new Date(today));
  for (const day of [...new Set(attempts.map((each) => each.day))].sort()) {
    const own = attempts.filter((each) => each.day === day);
    const clean = own.every(({ grade }) => grade === "clean");
    const begun =
      card.reps || !clean || own.some(({ mode }) => mode === "review" || mode === "openings");
    if (begun) ({ card } = scheduler.next(card, new Date(day), clean ? Rating.Good : Rating.Again));
  }
  return { day: card.due.toJSON().slice(0, 10), reviews: card.reps };
}
