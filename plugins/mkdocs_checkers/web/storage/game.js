// One stored game: its shape, what makes it the same game, and which of two forms says more.

import { isText } from "./store.js";

/** @import {Ending} from "../rules/protocol.js" */

/**
 * Version 1 of a stored game. The first `ballot` plies were drawn by lot, and it ended `at` that time.
 * It keeps its `id` whatever becomes of it, and its moves or ending last `changed` at that time.
 * @typedef {{fen: string, moves: string[], human: string, level: number, coach: boolean,
 *   tags: Record<string, string>, ending?: Ending, ballot?: number, result?: string,
 *   at?: number, id?: string, changed?: number}} SavedGame
 */

/** @param {any} saved */
export function isGame(saved) {
  const { fen, moves, human, level, coach, ending, tags } = saved;
  const { result = "", id = "", at = 0, changed = 0 } = saved;
  return (
    [fen, result, id].every(isText) &&
    Array.isArray(moves) &&
    moves.every(isText) &&
    ["black", "white", "both"].includes(human) &&
    [level, at, changed].every(Number.isInteger) &&
    typeof coach === "boolean" &&
    (ending === undefined || isText(ending?.reason)) &&
    tags instanceof Object &&
    Object.values(tags).every(isText)
  );
}

/** @param {SavedGame} game */
export function isOver({ result, ending }) {
  return !!(result ?? ending);
}

/** @param {SavedGame} game */
export function isBegun(game) {
  return game.moves.length > (game.ballot ?? 0) || isOver(game);
}

/** @param {SavedGame} game Who played it, from where and on what day. */
export function settingOf({ fen, human, level, tags }) {
  return JSON.stringify([fen, human, level, tags]);
}

/** @param {SavedGame} game One without an ID is named by its FNV-1a hash, on which all tabs agree. */
export function idOf(game) {
  if (game.id) return game.id;
  const text = settingOf(game) + JSON.stringify([game.moves, game.ending, game.at]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${game.at ?? 0}-${(hash >>> 0).toString(36)}`;
}

/**
 * A game that went two ways is two games from then on. Their IDs still start alike.
 * @param {SavedGame} game
 */
export function branched(game) {
  return { ...game, id: `${idOf(game)}+` };
}

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
export function samePlay(one, other) {
  /** @param {SavedGame} game */
  const played = ({ fen, moves, ending }) => JSON.stringify([fen, moves, ending]);
  return played(one) === played(other);
}

/**
 * Of two games with one setting, whether `game` is `earlier` itself or what became of it.
 * @param {SavedGame} game
 * @param {SavedGame} earlier
 */
export function continues(game, earlier) {
  if (!earlier.moves.every((move, ply) => move === game.moves[ply])) return false;
  if (!game.id || !earlier.id) {
    if (!isOver(earlier)) return true;
    if (!game.id || game.id !== idOf(earlier))
      return game.at === earlier.at && isOver(game) && samePlay(game, earlier);
  } else if (game.id.split("+")[0] !== earlier.id.split("+")[0]) return false;
  // An ending can be taken back, so only the time says which form came last.
  const playedOn = !isOver(earlier) && game.moves.length > earlier.moves.length;
  return playedOn || (game.changed ?? 0) >= (earlier.changed ?? 0);
}
