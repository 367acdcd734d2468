// Finding the turning points of the reader's finished games against the engine.

import { rules } from "../rules/client.js";
import { dayOf } from "../storage/attempts.js";
import { isOver, myGames } from "../storage/games.js";
import { SEARCHED_GAMES } from "../storage/turning-points.js";
import { isImported } from "./match.js";

/** @import {SavedGame} from "../storage/games.js" */

/** The games that have no record of their turning points yet, the latest first. */
export function unsearchedGames() {
  const own = myGames().filter(
    (game) => isOver(game) && game.human !== "both" && !isImported(game),
  );
  const once = new Map(own.map((game) => [storeOf(game).key, game]));
  return [...once.values()].filter((game) => storeOf(game).text === null);
}

/**
 * @param {SavedGame} game
 * @param {AbortSignal} signal
 */
export async function searchGame(game, signal) {
  const { fen, moves, human: side, ballot, tags } = game;
  const points = await rules.ask({ op: "turning_points", fen, moves, side, ballot }, signal);
  const dated = /^\d{4}\.\d\d\.\d\d$/.test(tags.Date);
  const day = dated ? tags.Date.replaceAll(".", "-") : dayOf();
  const store = storeOf(game);
  if (store.text === null) store.write({ at: Date.now(), day, points }); // Another tab may be first.
}

/**
 * Named by the FNV-1a hash of the game, which is the same on every device.
 * @param {SavedGame} game
 */
function storeOf({ fen, moves, human }) {
  const bytes = new TextEncoder().encode([fen, human, ...moves].join(" "));
  const hash = bytes.reduce(
    (sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );
  return SEARCHED_GAMES.store(hash.toString(16));
}
