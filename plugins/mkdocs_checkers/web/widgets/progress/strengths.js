// The puzzles' part of the progress page: in each game, the rating over time, and strong and weak themes.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { amended } from "../../page/link.js";
import { variantOfRecord } from "../../page/variants.js";
import { RUNS } from "../../storage/runs.js";
import { puzzleSetOf } from "../../learner/puzzle-set.js";
import { drawChart } from "./chart.js";
import { isClean, ratedAttempts, ratingHistory } from "../../learner/rating.js";
import { countedAttempts, setsByGame } from "../../learner/results.js";
import { drawScoreboard, lessonOf } from "../shared/scoreboard.js";

/** @import {Attempt} from "../../storage/attempts.js" */
/** @import {Chapter} from "../../learner/course.js" */

/**
 * @typedef {{theme: string, name: string, href: string, lesson?: string}} Theme
 *   With the page that has its puzzles.
 * @typedef {Theme & {clean: number, tried: number, share: number}} Tally
 */

const FEWEST_TRIES = 2;
const LISTED = 3;

/**
 * Nothing, on a site without puzzles.
 * @param {Chapter[]} pages
 */
export async function drawStrengths(pages) {
  // A site with the puzzles of one game need not say which.
  const games = new Set(
    pages.flatMap(({ practice }) =>
      practice.flatMap(({ kind, variant }) => (kind === "puzzle" ? [variant] : [])),
    ),
  );
  const drawn = setsByGame(pages).map(async ({ variant, sets }) => {
    const name = make("a", { href: sets[0].href }, variantOfRecord(variant).title);
    const heading = games.size > 1 ? [make("h3", {}, name)] : [];
    return [...heading, ...drawGame(variant, await themesIn(sets))];
  });
  return (await Promise.all(drawn)).flat();
}

/**
 * @param {string | undefined} variant
 * @param {Theme[]} themes
 */
function drawGame(variant, themes) {
  const attempts = countedAttempts(variant);
  const runs = RUNS.values().filter((run) => run.variant === variant);
  const rated = ratedAttempts(attempts);
  const ratings = ratingHistory(attempts).map(({ rating }) => Math.round(rating));
  const days = rated.map(({ day }) => day);
  return [
    make("div", { class: "ck-scoreboard" }, ...drawScoreboard(attempts, runs)),
    ...(rated.length ? [title("progress.rating"), drawChart(ratings, days)] : []),
    ...(rated.length && themes.length ? drawThemes(themes, rated) : []),
  ];
}

/**
 * Each theme once, with the first page that has it.
 * @param {{href: string, index: string, variant?: string}[]} sets One behind a password has no index.
 */
async function themesIn(sets) {
  /** @type {Map<string, Theme>} */
  const themes = new Map();
  for (const { href, index, variant } of sets) {
    for (const { theme, themeName } of index ? await puzzleSetOf(index).entries() : [])
      if (theme && !themes.has(theme))
        themes.set(theme, { theme, name: themeName, href, lesson: lessonOf(theme, variant) });
  }
  return [...themes.values()];
}

/**
 * Puzzles are chosen for the reader to solve half, so a theme above that is a strong one.
 * @param {Theme[]} themes
 * @param {Attempt[]} rated
 */
function drawThemes(themes, rated) {
  const tallies = themes.flatMap((each) => {
    const own = rated.filter(({ theme }) => theme === each.theme);
    const [clean, tried] = [own.filter(isClean).length, own.length];
    // One more of each outcome ranks 9 of 10 above 2 of 2.
    return tried < FEWEST_TRIES
      ? []
      : [{ ...each, clean, tried, share: (clean + 1) / (tried + 2) }];
  });
  if (!tallies.length) return [make("p", { class: "ck-note" }, words("progress.no-themes"))];
  tallies.sort((one, other) => one.share - other.share);
  const weak = tallies.filter(({ share }) => share <= 0.5);
  const strong = tallies.slice(weak.length).reverse();
  return [...drawList("progress.weak", weak), ...drawList("progress.strong", strong)];
}

/**
 * @param {string} code
 * @param {Tally[]} tallies
 */
function drawList(code, tallies) {
  const rows = tallies.slice(0, LISTED).map(({ theme, name, href, lesson, clean, tried }) => {
    const practise = {
      class: "ck-button",
      href: amended(href, { theme }),
      "aria-label": words("progress.practise-theme", { theme: name }),
    };
    return make(
      "li",
      {},
      make("b", {}, lesson ? make("a", { href: lesson }, name) : name),
      make("small", {}, words("progress.clean", { clean, tried })),
      make("progress", { value: `${clean}`, max: `${tried}`, "aria-hidden": "true" }),
      make("a", practise, words("progress.practise")),
    );
  });
  return rows.length ? [title(code), make("ul", { class: "ck-themes" }, ...rows)] : [];
}

/** @param {string} code */
function title(code) {
  return make("p", { class: "ck-title" }, words(code));
}
