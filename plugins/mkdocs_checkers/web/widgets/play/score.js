// The two players with their captures, and the list of moves.

import { button, find, findAll, make } from "../../page/dom.js";
import { pliesBefore } from "../../page/variants.js";
import { words } from "../../page/words.js";
import { fenOf, isOpen, shortened, turnOf } from "../../rules/line.js";
import { showOpening } from "../shared/opening.js";
import { movers, playerOf, plays, sidesOf } from "../../learner/match.js";

/** @import {Play} from "./play.js" */

/**
 * @param {Play} play
 * @param {number} ply How many of the game's moves the board shows.
 */
export function showScore(play, ply) {
  const { game } = play;
  const sides = movers(game);
  const shown = shortened(game, ply);
  const open = isOpen(game.fen);
  showOpening(play, shown);
  for (const [place, player] of findAll(play, ".ck-player").entries()) {
    const side = sidesOf(game.fen)[place];
    player.dataset.side = side;
    player.title = words(`side.${side}`);
    const taken = shown.moves.flatMap(({ captures }, at) => (sides[at] === side ? captures : []));
    const named = side === "black" ? game.tags?.Black : game.tags?.White;
    const own =
      game.human === "both" || open
        ? `side.${side}`
        : plays(game, side)
          ? "play.you"
          : `match.level.${game.level}`;
    find(player, "strong").textContent = named ? playerOf(game, side) : words(own);
    find(player, "small").textContent = words("play.captured", { count: taken.length });
    player.toggleAttribute("data-to-move", !game.result && !open && turnOf(fenOf(shown)) === side);
  }
  find(play, ".ck-result").textContent = game.result?.replaceAll("1/2", "½") ?? "";

  const list = find(play, ".ck-moves");
  const skipped = pliesBefore(game.fen); // As in the game's PDN.
  const cells = game.moves.flatMap(({ text }, at) => {
    const move = button(text, () => play.view(at + 1), "");
    Object.assign(move, { tabIndex: -1, ariaCurrent: at + 1 === ply ? "true" : null });
    const number = (at + skipped) / 2 + 1;
    return number % 1 ? [move, " "] : [make("span", {}, `${number}. `), move, " "];
  });
  if (skipped && cells.length) cells.unshift(make("span", {}, "1. "), make("span", {}, "… "));
  if (list.contains(document.activeElement)) list.focus({ preventScroll: true });
  list.replaceChildren(...cells);
  // After the frame's own layout, so that a move is not laid out twice.
  requestAnimationFrame(() => {
    const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  });
}
