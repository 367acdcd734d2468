// The reader's games on the progress page, each with links that open it on the play page.

import { button, make } from "../../page/dom.js";
import { labelOf, variantOf } from "../../page/variants.js";
import { words } from "../../page/words.js";
import { idOf, isOver, myGames } from "../../storage/games.js";
import { amended, queryOf } from "../../page/link.js";
import { suggestLevel, summaryOf } from "../../learner/game-history.js";
import { downloadMyGames } from "../shared/pdn-download.js";

/** @import {Chapter} from "../../learner/course.js" */
/** @import {SavedGame} from "../../storage/games.js" */
/** @import {Panel} from "../shared/panel.js" */

const AT_FIRST = 5;

/**
 * @param {Chapter[]} pages
 * @param {Panel} panel
 */
export function drawMyGames(pages, panel) {
  const page = pages.find(({ practice }) => practice.some(({ kind }) => kind === "play"));
  const games = myGames();
  if (!page || !games.length) return [];
  const draw = (/** @type {SavedGame[]} */ some) =>
    make("ul", {}, ...some.map((game) => drawGame(game, page.href)));
  const [recent, earlier] = [games.slice(0, AT_FIRST), games.slice(AT_FIRST)];
  const count = words("progress.earlier-games", { count: earlier.length });
  const more = make("details", {}, make("summary", {}, count));
  more.addEventListener("toggle", () => more.append(draw(earlier)), { once: true });
  return [
    make(
      "div",
      { class: "ck-shelf" },
      ...drawAdvice(games),
      draw(recent),
      earlier.length ? more : "",
      button(words("match.download"), () => panel.attempt(downloadMyGames)),
    ),
  ];
}

/** @param {SavedGame[]} games A level is suggested for each kind of draughts among them. */
function drawAdvice(games) {
  return [...new Set(games.map(({ fen }) => variantOf(fen)))].flatMap((variant) => {
    const own = games.filter(({ fen }) => variantOf(fen) === variant);
    const [advice, label] = [suggestLevel(own, usualStart(own)), labelOf(variant)];
    if (!advice) return [];
    return make("p", { class: "ck-note" }, label && make("b", {}, `${label} · `), advice.text);
  });
}

/** @param {SavedGame[]} games */
function usualStart(games) {
  const counts = new Map();
  for (const { fen } of games) counts.set(fen, (counts.get(fen) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0][0];
}

/**
 * @param {SavedGame} game
 * @param {string} page
 */
function drawGame(game, page) {
  const { name, details } = summaryOf(game);
  const { human: play, level } = game;
  const open = amended(page, { ...queryOf(game), for: "play", play, level, saved: idOf(game) });
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) => make("a", { class: "ck-button", href }, label);
  return make(
    "li",
    {},
    make("span", {}, name, make("small", {}, details)),
    isOver(game) ? link(amended(open, { review: 1 }), words("match.review")) : "",
    link(open, words("shelf.open")),
  );
}
