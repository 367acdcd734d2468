// A tile for each kind of practice that the site has.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { bestOfAllDrills, drillsDone } from "../../storage/drills.js";
import { isOver, myGames } from "../../storage/games.js";
import { verdictOf } from "../../learner/game-history.js";
import { unsearchedGames } from "../../learner/game-search.js";
import { puzzleSetOf, keysIn } from "../../learner/puzzle-set.js";
import { readResults, setsByGame } from "../../learner/results.js";
import { dueToday, readCards } from "../../learner/review-queue.js";

/** @import {Chapter} from "../../learner/course.js" */

/** @param {Chapter[]} pages */
export async function drawTiles(pages) {
  const sets = setsByGame(pages).flatMap((game) => game.sets);
  const [puzzles, cards] = await Promise.all([puzzleKeys(sets), readCards(pages)]);
  const [due, unsearched] = [dueToday(cards).length, unsearchedGames().length];
  const toReview = unsearched ? "progress.games-to-search" : "progress.to-review";
  const results = readResults();
  const solved = puzzles.filter((key) => results.get(key)?.result === "right").length;
  const [runs, best] = [drillsDone(), bestOfAllDrills()];
  const over = myGames().filter((game) => isOver(game) && game.ending?.reason !== "record");
  const won = over.filter((game) => verdictOf(game) === "won").length;
  /** @type {[kind: string, count: number, detail: string][]} */
  const tiles = [
    ["review", due, words(toReview, { count: unsearched })],
    ["puzzle", solved, words("progress.of-puzzles", { all: puzzles.length })],
    ["drill", runs, words(runs ? "progress.best" : "progress.untried", { best })],
    ["play", over.length, words(over.length ? "progress.won" : "progress.untried", { count: won })],
  ];
  const links = tiles.flatMap(([kind, count, detail]) => {
    const page =
      kind === "puzzle"
        ? sets.at(0)
        : pages.find(({ practice }) => practice.some((item) => item.kind === kind));
    if (!page) return [];
    const [number, name] = [make("b", {}, `${count} `), words(`progress.tile.${kind}`, { count })];
    return make("a", { href: page.href }, number, `${name} `, make("small", {}, detail));
  });
  return make("div", { class: "ck-tiles" }, ...links);
}

/** @param {import("../../learner/course.js").Item[]} sets */
async function puzzleKeys(sets) {
  const keys = sets.map(async ({ key, index }) =>
    index ? (await puzzleSetOf(index).entries()).map((entry) => entry.key) : keysIn(key),
  );
  return [...new Set((await Promise.all(keys)).flat())];
}
