// One stored game: its shape, what makes it the same game, and which of two forms says more.

import { isText } from "./store.js";

/** @import {Ending} from "../rules/protocol.js" */

/**
 * Version 1 of a stored game. The first `ballot` plies were drawn by lot, and it ended `at` that time.
 * It keeps its `id` whatever becomes of it, and its moves or ending last `changed` at that time.
 * `undone` names the forms that were taken back, so that an old export cannot bring them again.
 * @typedef {{fen: string, moves: string[], human: string, level: number, coach: boolean,
 *   tags: Record<string, string>, ending?: Ending, ballot?: number, result?: string,
 *   at?: number, id?: string, changed?: number, undone?: string[]}} SavedGame
 */

/** @param {any} saved */
export function isGame(saved) {
  const { fen, moves, human, level, coach, ending, tags } = saved;
  const { result = "", id = "", at = 0, changed = 0, undone = [] } = saved;
  return (
    [fen, result, id].every(isText) &&
    [moves, undone].every((list) => Array.isArray(list) && list.every(isText)) &&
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

/** @param {string} text Its FNV-1a hash. */
function hashOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** @param {SavedGame} game One without an ID is named by its hash, on which all tabs agree. */
export function idOf(game) {
  const { id, moves, ending, at } = game;
  return id || `${at ?? 0}-${hashOf(settingOf(game) + JSON.stringify([moves, ending, at]))}`;
}

/** @param {{moves: string[], ending?: Ending}} form */
function nameOf({ moves, ending }) {
  return hashOf(JSON.stringify([moves, ending]));
}

/**
 * All the forms that have been taken back, once the game `before` has become `game`.
 * @param {SavedGame} game
 * @param {SavedGame} before
 */
export function undoneBy(game, before) {
  const { moves, undone = [] } = before;
  const parting = moves.findIndex((move, ply) => move !== game.moves[ply]);
  if (parting < 0) return before.undone;
  const forms = moves.map((_, ply) => ({ moves: moves.slice(0, ply + 1) })).slice(parting);
  return [...new Set([...undone, ...[...forms, before].map(nameOf)])];
}

/**
 * @param {SavedGame} game
 * @param {SavedGame} other
 */
function tookBack(game, other) {
  return (
    idOf(game) === idOf(other) &&
    changeOf(game) > changeOf(other) &&
    !!game.undone?.includes(nameOf(other))
  );
}

/** @param {SavedGame} game */
export function changeOf({ changed = 0 }) {
  return changed;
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
  if (tookBack(game, earlier)) return true;
  if (tookBack(earlier, game)) return false;
  if (!earlier.moves.every((move, ply) => move === game.moves[ply])) return false;
  if (!game.id || !earlier.id) {
    if (!isOver(earlier)) return true;
    if (!game.id || game.id !== idOf(earlier))
      return game.at === earlier.at && isOver(game) && samePlay(game, earlier);
  } else if (game.id.split("+")[0] !== earlier.id.split("+")[0]) return false;
  // An ending can be taken back, so only the time says which form came last.
  const playedOn = !isOver(earlier) && game.moves.length > earlier.moves.length;
  return playedOn || changeOf(game) >= changeOf(earlier);
}
