// The reader's games. A play block's latest has a place of its own, and every other is on a shelf.

import { Store, prefix, storedValues } from "./store.js";

/** @import {Ending} from "../rules/protocol.js" */

/**
 * Version 1 of a stored game. The first `ballot` plies were drawn by lot, and it ended `at` that time.
 * @typedef {{fen: string, moves: string[], human: string, level: number, coach: boolean,
 *   tags: Record<string, string>, ending?: Ending, ballot?: number, result?: string,
 *   at?: number}} SavedGame
 * @typedef {{saved: SavedGame, store?: Store<SavedGame>}} Kept With no `store`, it found no room.
 */

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {any} saved */
function sound({ fen, moves, human, level, coach, ending, tags, result = "", at = 0 }) {
  return (
    [fen, result].every(isText) &&
    Array.isArray(moves) &&
    moves.every(isText) &&
    ["black", "white", "both"].includes(human) &&
    [level, at].every(Number.isInteger) &&
    typeof coach === "boolean" &&
    (ending === undefined || isText(ending?.reason)) &&
    tags instanceof Object &&
    Object.values(tags).every(isText)
  );
}

/**
 * @param {string} name
 * @returns {Store<SavedGame>}
 */
export function gameStore(name) {
  return new Store(name, "game", sound);
}

/** @param {string} start How their names start. */
export function storedGames(start) {
  return storedValues(start, gameStore);
}

function everyStored() {
  return ["game:", "shelf:"].flatMap(storedGames);
}

/**
 * Every game that has begun, once, and the latest first.
 * @returns {Kept[]}
 */
export function myGames() {
  const waiting = waitingGames();
  const stored = new Map(everyStored().map((each) => [each.store.text, each]));
  const current = [...stored.values()].filter(
    ({ saved }) => !waiting.some((game) => continues(game, saved)),
  );
  return [...waiting.map((saved) => ({ saved })), ...current]
    .filter(({ saved }) => isBegun(saved))
    .sort((one, other) => timeOf(other.saved) - timeOf(one.saved));
}

/** @param {SavedGame} game One that goes on is the latest of its day. */
function timeOf({ at, tags }) {
  return at ?? (Date.parse(`${tags.Date?.replaceAll(".", "-")}T23:59:59`) || 0);
}

/** @param {SavedGame} game */
export function isOver({ result, ending }) {
  return !!(result ?? ending);
}

/** @param {SavedGame} game */
function isBegun(game) {
  return game.moves.length > (game.ballot ?? 0) || isOver(game);
}

/**
 * Whether `game` holds all that `earlier` does.
 * @param {SavedGame} game
 * @param {SavedGame} earlier
 */
function continues(game, earlier) {
  /** @param {SavedGame} each */
  const setting = ({ fen, human, level, tags }) => JSON.stringify([fen, human, level, tags]);
  if (setting(game) !== setting(earlier)) return false;
  if (!isOver(earlier)) return earlier.moves.every((move, ply) => move === game.moves[ply]);
  return isOver(game) && sameCourse(game, earlier) && game.at === earlier.at;
}

/**
 * @param {SavedGame} one
 * @param {SavedGame} other
 */
function sameCourse(one, other) {
  /** @param {SavedGame} game */
  const course = ({ fen, moves, ending }) => JSON.stringify([fen, moves, ending]);
  return course(one) === course(other);
}

/**
 * @param {string} start
 * @param {SavedGame} game
 */
function shelve(start, game) {
  let time = game.at ?? Date.now();
  const place = () => gameStore(`shelf:${start}:${time}`);
  while (place().text !== null && !place().holds(game)) time += 1;
  place().write(game);
}

/**
 * Take in a game from elsewhere. It replaces only its own beginning.
 * @param {string} name Where it was stored.
 * @param {SavedGame} game
 * @returns {boolean} Whether it was news.
 */
export function mergeGame(name, game) {
  const ours = everyStored();
  if (!isBegun(game) || ours.some(({ saved }) => continues(saved, game))) return false;
  const beginning = ours.find(({ saved }) => continues(game, saved));
  const place = beginning?.store ?? gameStore(name);
  if (beginning || place.text === null) place.write(game);
  else shelve(game.fen, game);
  return true;
}

/** @type {SavedGame[] | undefined} */
let waiting;

/** The games that found no room. They wait in the tab's own storage, which has room of its own. */
export function waitingGames() {
  try {
    waiting ??= JSON.parse(sessionStorage.getItem(`${prefix()}waiting`) ?? "[]").filter(sound);
  } catch (error) {
    console.warn("checkers: this tab's storage cannot be read:", error);
  }
  return (waiting ??= []);
}

/** @param {SavedGame[]} games */
function setWaiting(games) {
  if (!games.length && !waitingGames().length) return;
  waiting = games;
  try {
    sessionStorage.setItem(`${prefix()}waiting`, JSON.stringify(games));
  } catch (error) {
    console.warn("checkers: games that found no room last only as long as this page:", error);
  }
}

/** @param {Kept} game Only ever at the reader's word. */
export function eraseGame({ saved, store }) {
  store?.erase();
  setWaiting(waitingGames().filter((game) => game !== saved));
}

export class Games {
  /** @type {string | null} The game on the board, as this tab last read or wrote it. */
  mine = null;
  /** @type {SavedGame | undefined} The same, even if it found no room. */
  shown;

  /** @param {string} start Blocks that start from different positions have different latest games. */
  constructor(start) {
    this.start = start;
    this.latest = gameStore(`game:${start}`);
  }

  /** @param {Kept} [game] The one that goes on the board, unless that is new. */
  take(game) {
    this.shown = game?.saved;
    this.mine = game?.store ? JSON.stringify(game.saved) : null;
  }

  /** @param {Kept} game */
  isShown({ saved }) {
    return JSON.stringify(saved) === JSON.stringify(this.shown);
  }

  /**
   * Make this the latest game. If another has that place, perhaps from another tab, it is shelved.
   * @param {SavedGame} played
   */
  keep(played) {
    const ended = this.shown && isOver(this.shown) ? this.shown : undefined;
    const unchanged = ended && sameCourse(ended, played);
    // A finished game stays as it ended, and what is played after Take back is another.
    if (ended && !unchanged) this.take();
    const at = unchanged ? ended.at : isOver(played) ? Date.now() : undefined;
    const game = { ...played, at, version: 1 };
    const others = waitingGames().filter(
      (saved) => !this.isShown({ saved }) && !continues(game, saved),
    );
    this.shown = game;
    try {
      this.#store(game);
    } catch (error) {
      setWaiting(isBegun(game) ? [game, ...others] : others);
      throw error;
    }
    setWaiting(others);
    for (const saved of others) {
      mergeGame(`game:${saved.fen}`, saved);
      eraseGame({ saved });
    }
  }

  /** @param {SavedGame} game */
  #store(game) {
    const { latest } = this;
    const isMine = (/** @type {SavedGame} */ saved) => JSON.stringify(saved) === this.mine;
    const displaced = latest.read();
    if (displaced && isBegun(displaced) && !isMine(displaced)) shelve(this.start, displaced);
    latest.write(game);
    for (const { store, saved } of everyStored()) {
      if (store.key !== latest.key && isMine(saved)) store.erase();
    }
    this.mine = latest.text;
  }
}
