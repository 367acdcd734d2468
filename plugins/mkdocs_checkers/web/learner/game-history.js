// What the reader's games say: how each went, and which level to play next.

import { make } from "../page/dom.js";
import { dateOf } from "../page/formats.js";
import { settings } from "../page/settings.js";
import { labelOf, variantOf } from "../page/variants.js";
import { words } from "../page/words.js";
import { isOver } from "../storage/games.js";
import { isDay } from "../storage/store.js";
import { isImported, playerOf, sidesOf, winnerOf } from "./match.js";

/** @import {SavedGame} from "../storage/games.js" */

const IN_A_ROW = 2;

/**
 * How a game against the engine ended for the reader.
 * @param {SavedGame} game
 */
export function verdictOf(game) {
  const { human, result } = game;
  if (!result || human === "both" || isImported(game)) return undefined;
  const winner = winnerOf(game);
  if (!winner) return "drawn";
  return winner === human ? "won" : "lost";
}

/** @param {number} level */
function levelName(level) {
  return `match.level.${level}` in settings().words ? words(`match.level.${level}`) : "";
}

/**
 * A game's line in a list.
 * @param {SavedGame} game
 */
export function summaryOf(game) {
  const { fen, human, level, tags, moves, result } = game;
  const verdict = verdictOf(game);
  // The sentence calls whoever moves first `black`.
  const [black, white] = sidesOf(fen).map((side) => playerOf(game, side));
  const name = isImported(game)
    ? words("match.players", { black, white })
    : words(human === "both" ? "match.two" : "match.against", { level, name: levelName(level) });
  const side = words(`side.${human === "white" ? "white" : "black"}`);
  const played = human === "both" || isImported(game) ? "" : words("match.side", { side });
  const state = verdict
    ? words(`match.verdict.${verdict}`)
    : (result?.replaceAll("1/2", "½") ?? words(isOver(game) ? "match.over" : "match.unfinished"));
  const length = words("match.length", { count: Math.ceil(moves.length / 2) });
  return {
    name: make("span", {}, make("b", { "data-outcome": verdict ?? "" }, state), " · ", name),
    details: [labelOf(variantOf(fen)), datePlayed(tags.Date), played, length]
      .filter(Boolean)
      .join(" · "),
  };
}

/** @param {string} [written] As PDN writes a date, of which any part may be unknown. */
function datePlayed(written = "") {
  const day = written.replaceAll(".", "-");
  const whole = isDay(day) && !Number.isNaN(Date.parse(day));
  return whole ? dateOf(day, { dateStyle: "medium" }) : written.replace(/\.?\?+/g, "");
}

/**
 * One level up after two wins in a row, and one down after two losses.
 * @param {SavedGame[]} games The latest first.
 * @param {string} start Games from other positions say little about this one.
 */
export function suggestLevel(games, start) {
  const played = games.filter((game) => game.fen === start && verdictOf(game));
  if (!played.length) return undefined;
  const [{ level: last }] = played;
  const recent = played.slice(0, IN_A_ROW).filter(({ level }) => level === last);
  const all = (/** @type {string} */ verdict) =>
    recent.filter((game) => verdictOf(game) === verdict).length === IN_A_ROW;
  const next = last + Number(all("won")) - Number(all("lost"));
  const level = levelName(next) ? next : last;
  const advice = level > last ? "up" : level < last ? "down" : "stay";
  const text = words(`match.advice.${advice}`, { last: levelName(last), next: levelName(level) });
  return { level, text };
}
