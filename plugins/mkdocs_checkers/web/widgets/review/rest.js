// What the review says when it has nothing to serve.

import { button, make } from "../../page/dom.js";
import { dateOf } from "../../page/formats.js";
import { settings } from "../../page/settings.js";
import { words } from "../../page/words.js";
import { dayOf } from "../../storage/attempts.js";
import { dueToday } from "../../learner/review-queue.js";
import { daysBetween } from "../../learner/schedule.js";

/** @import {Card} from "../../learner/review-queue.js" */

/**
 * @param {Card[]} cards All that are in review. Any that are due have been skipped.
 * @param {{done: number, searching: boolean}} visit
 * @param {() => void} unskip
 */
export function drawRest(cards, { done, searching }, unskip) {
  const count = dueToday(cards).length;
  const later = cards.slice(count);
  if (count) {
    const again = button(words("review.unskip"), unskip, "ck-button ck-main");
    return notice("↻", words("review.skipped", { count }), again);
  }
  if (searching) return notice("…", words("review.soon"));
  if (!later.length) return notice("↻", words("review.empty"), make("p", {}, words("review.how")));
  return notice("✓", words(done ? "review.done" : "review.none"), make("p", {}, forecast(later)));
}

/** @param {Card[]} cards Those due after today, the earliest first. */
function forecast(cards) {
  const { language } = settings();
  const [{ day }] = cards;
  return words("review.next", {
    count: cards.filter((card) => card.day === day).length,
    when: new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(
      daysBetween(dayOf(), day),
      "day",
    ),
    date: dateOf(day, { weekday: "long", day: "numeric", month: "long" }),
  });
}

/**
 * @param {string} sign
 * @param {string} title
 * @param {Node[]} more
 */
function notice(sign, title, ...more) {
  const badge = make("b", { "aria-hidden": "true" }, sign);
  return make(
    "div",
    { class: "ck-rest", role: "status" },
    badge,
    make("p", { class: "ck-title" }, title),
    ...more,
  );
}
