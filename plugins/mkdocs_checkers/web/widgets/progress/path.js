// The course as a path with the reader's place on it, and what they have done besides.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { nextStep, stepLink } from "../../learner/course.js";
import { bestOfAllDrills, drillsDone } from "../../storage/drills.js";
import { isOver, myGames } from "../../storage/games.js";
import { verdictOf } from "../../learner/game-history.js";
import { puzzleSetOf, keysIn } from "../../learner/puzzle-set.js";
import { readResults } from "../../learner/results.js";

/** @import {Chapter} from "../../learner/course.js" */

/** @param {Chapter[]} chapters Those that ask something. */
export function drawPath(chapters) {
  const next = nextStep(chapters);
  const stops = chapters.map((chapter, index) => {
    const { title, href, right, asked, done } = chapter;
    // A title's own number goes into the circle, so that there are not two.
    const [, number = `${index + 1}`, name = title] = title.match(/^(\d{1,2})[.):]\s+(.+)/) ?? [];
    const here = chapter === next?.chapter;
    const stop = make(
      "li",
      here ? { "aria-current": "step" } : {},
      make("b", { "aria-hidden": "true" }, done ? "✓" : number),
      make("a", { href, "aria-label": title }, name),
      make(
        "span",
        done ? { class: "ck-done" } : {},
        words("progress.share", { right, all: asked }),
      ),
      make("progress", { value: `${right}`, max: `${asked}`, "aria-hidden": "true" }),
    );
    if (here) {
      const [address, label] = stepLink(next);
      stop.append(make("a", { class: "ck-button ck-main", href: address }, label));
    }
    return stop;
  });
  const end = words(chapters.length ? "progress.finished" : "progress.empty");
  return [
    ...(next ? [] : [make("p", { class: "ck-title" }, end)]),
    make("ul", { class: "ck-chapters" }, ...stops),
  ];
}

/** @param {Chapter[]} chapters */
export function drawMissed(chapters) {
  const missed = chapters.flatMap(({ href, title, items }) =>
    items
      .filter(({ mark }) => mark?.missed)
      .map(({ key, text }) =>
        make("li", {}, make("a", { href: `${href}#q-${key}` }, text), make("small", {}, title)),
      ),
  );
  const heading = words(missed.length ? "progress.missed" : "progress.none-missed");
  return [
    make("p", { class: missed.length ? "ck-title" : "ck-note" }, heading),
    make("ul", { class: "ck-missed" }, ...missed),
  ];
}

/** @param {Chapter[]} pages */
export async function puzzleKeys(pages) {
  const sets = pages.flatMap(({ practice }) => practice.filter(({ kind }) => kind === "puzzle"));
  const keys = sets.map(async ({ key, index }) =>
    index ? (await puzzleSetOf(index).entries()).map((entry) => entry.key) : keysIn(key),
  );
  return [...new Set((await Promise.all(keys)).flat())];
}

/**
 * A tile for each kind of practice that the site has.
 * @param {Chapter[]} pages
 * @param {string[]} puzzles The keys of all of them.
 * @param {[string, number, string]} due The review's tile.
 */
export function drawPractice(pages, puzzles, due) {
  const results = readResults();
  const solved = puzzles.filter((key) => results.get(key)?.result === "right").length;
  const [runs, best] = [drillsDone(), bestOfAllDrills()];
  const games = myGames().map(({ saved }) => saved);
  const over = games.filter((game) => isOver(game) && game.ending?.reason !== "record");
  const won = over.filter((game) => verdictOf(game) === "won").length;
  /** @type {[string, number, string][]} */
  const tiles = [
    due,
    ["puzzle", solved, words("progress.of-puzzles", { all: puzzles.length })],
    ["drill", runs, runs ? words("progress.best", { best }) : words("progress.untried")],
    [
      "play",
      over.length,
      over.length ? words("progress.won", { count: won }) : words("progress.untried"),
    ],
  ];
  const links = tiles.flatMap(([kind, count, detail]) => {
    const page = pages.find(({ practice }) => practice.some((item) => item.kind === kind));
    const name = words(`progress.tile.${kind}`, { count });
    return page
      ? [
          make(
            "a",
            { href: page.href },
            make("b", {}, `${count} `),
            `${name} `,
            make("small", {}, detail),
          ),
        ]
      : [];
  });
  return make("div", { class: "ck-tiles" }, ...links);
}
