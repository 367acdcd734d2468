// What is due, as the progress page shows it.

import { words } from "../../page/words.js";
import { dueToday, readCards } from "../../learner/review-queue.js";
import { unsearchedGames } from "../../learner/game-search.js";

/**
 * @param {import("../../learner/course.js").Chapter[]} course
 * @returns {Promise<[kind: string, count: number, detail: string]>}
 */
export async function dueTile(course) {
  const count = dueToday(await readCards(course)).length;
  const games = unsearchedGames().length;
  const detail = words(games ? "progress.games-to-search" : "progress.to-review", { count: games });
  return ["review", count, detail];
}
