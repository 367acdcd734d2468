// The reader's rating, streak and best run, as both the puzzles and the progress page show them.

import { make } from "../../page/dom.js";
import { numeral } from "../../page/formats.js";
import { settings } from "../../page/settings.js";
import { words } from "../../page/words.js";
import { ratingOf } from "../../learner/rating.js";
import { streakOf } from "../../learner/streak.js";

/**
 * @param {import("../../storage/attempts.js").Attempt[]} attempts
 * @param {import("../../storage/runs.js").Run[]} [runs] None, where no run is offered.
 */
export function drawScoreboard(attempts, runs) {
  const { rating, provisional } = ratingOf(attempts);
  const { days, best, today } = streakOf(attempts);
  const streak = words(days && !today ? "standing.streak-open" : "standing.streak-best", {
    best,
  });
  /** @type {[string, number, string, string][]} */
  const figures = [
    ["rating", rating, words("standing.rating"), provisional ? words("standing.provisional") : ""],
    ["streak", days, words("standing.streak", { count: days }), best ? streak : ""],
  ];
  if (runs) figures.push(["run", bestOf(runs), words("standing.run"), ""]);
  return figures.map(([name, value, label, note]) =>
    make(
      "p",
      { "data-figure": name },
      make("b", {}, numeral(value)),
      ` ${label} `,
      make("small", {}, note),
    ),
  );
}

/** @param {import("../../storage/runs.js").Run[]} runs */
export function bestOf(runs) {
  return Math.max(0, ...runs.map(({ solved }) => solved));
}

/**
 * The address of the section that teaches a theme, if the site names one. Its lessons are taken
 * to be on its own game.
 * @param {string} theme
 * @param {string | undefined} variant
 * @returns {string | undefined}
 */
export function lessonOf(theme, variant) {
  const { links, variant: own } = settings();
  return variant === own ? links[`theme:${theme.toLowerCase()}`] : undefined;
}
