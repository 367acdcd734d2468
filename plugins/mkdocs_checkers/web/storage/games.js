// The reader's games, each in one record. A play block's latest game has a place of its own, and
// every other game is on the shelf.

import { listAt } from "../page/lists.js";
import { prefix } from "../page/settings.js";
import {
  branched,
  changeOf,
  continues,
  idOf,
  isBegun,
  isGame,
  isOver,
  samePlay,
  settingOf,
  undoneBy,
} from "./game.js";
import { Records, setUnstored } from "./store.js";

export { idOf, isOver };

/** @import {Store} from "./store.js" */

/**
 * @typedef {import("./game.js").SavedGame} SavedGame
 * @typedef {{saved: SavedGame, store: Store<SavedGame>}} Kept
 */

/** @type {Records<SavedGame>} By the position from which their play block starts. */
export const LATEST = new Records("game:", isGame, "game");
/** @type {Records<SavedGame>} */
export const SHELF = new Records("shelf:", isGame, "game");

/** @param {string | null} key One of storage's, or none for all of them. */
export function touchesGames(key) {
  return key === null || [LATEST, SHELF].some(({ start }) => key.startsWith(prefix() + start));
}

function everyStored() {
  return [...LATEST.stored(), ...SHELF.stored()];
}

/**
 * Every game that has begun, once, and the latest first.
 */
export function myGames() {
  const all = [...LATEST.values(), ...SHELF.values(), ...waitingGames()];
  all.sort((one, other) => changeOf(one) - changeOf(other));
  return [...new Map(all.map((game) => [idOf(game), game])).values()]
    .filter(isBegun)
    .sort((one, other) => timeOf(other) - timeOf(one) || changeOf(other) - changeOf(one));
}

/** @param {SavedGame} game An unfinished one counts as the latest of its day. */
function timeOf({ at, tags }) {
  return at ?? (Date.parse(`${tags.Date?.replaceAll(".", "-")}T23:59:59`) || 0);
}

/**
 * Returns a function that takes in a game from elsewhere, given the place it had there, and says
 * whether it was news. A game replaces only its own earlier form. Storage is read once for them all.
 * @returns {(store: Store<SavedGame>, game: SavedGame) => boolean}
 */
export function gameMerger() {
  /** @type {Map<string, Kept[]>} */
  const bySetting = new Map();
  const ids = new Set();
  const note = (/** @type {Kept} */ kept) => {
    listAt(bySetting, settingOf(kept.saved)).push(kept);
    ids.add(idOf(kept.saved));
  };
  everyStored().forEach(note);
  return (store, game) => {
    const ours = listAt(bySetting, settingOf(game));
    if (!isBegun(game) || ours.some(({ saved }) => continues(saved, game))) return false;
    const earlier = ours.find(({ saved }) => continues(game, saved));
    if (earlier) {
      // A tab that shows the earlier form must still know the game, and see that it has gone on.
      const changed = Math.max(changeOf(game), changeOf(earlier.saved) + 1);
      const saved = { ...game, id: earlier.saved.id ?? game.id, changed };
      earlier.store.write(saved);
      earlier.saved = saved;
      return true;
    }
    while (ids.has(idOf(game))) game = branched(game);
    for (let more = ""; store.text !== null; more += "+")
      store = SHELF.store(`${game.fen}:${idOf(game)}${more}`);
    store.write(game);
    note({ store, saved: game });
    return true;
  };
}

/** @type {SavedGame[] | undefined} */
let waiting;

/** The games that found no room. They wait in the tab's own storage, which has room of its own. */
export function waitingGames() {
  try {
    waiting ??= JSON.parse(sessionStorage.getItem(`${prefix()}waiting`) ?? "[]").filter(isGame);
  } catch (error) {
    console.warn("checkers: this tab's storage cannot be read:", error);
  }
  waiting ??= [];
  setUnstored("waiting", waiting.length > 0);
  return waiting;
}

/** @param {SavedGame[]} games */
function setWaiting(games) {
  setUnstored("game", false); // Every unstored game worth keeping is in `games`.
  if (!games.length && !waitingGames().length) return;
  waiting = games;
  setUnstored("waiting", games.length > 0);
  try {
    sessionStorage.setItem(`${prefix()}waiting`, JSON.stringify(games));
  } catch (error) {
    console.warn("checkers: games that found no room last only as long as this page:", error);
  }
}

/** @param {SavedGame} game Only ever at the reader's word. */
export function eraseGame(game) {
  const id = idOf(game);
  for (const { store, saved } of everyStored()) if (idOf(saved) === id) store.erase();
  setWaiting(waitingGames().filter((saved) => idOf(saved) !== id));
}

/** Keeps the game on one board. */
export class Games {
  /** @type {SavedGame | undefined} The game on the board, as this tab last read or kept it. */
  shown;

  /** @param {string} start Blocks that start from different positions have different latest games. */
  constructor(start) {
    this.start = start;
    this.latest = LATEST.store(start);
  }

  /** The block's latest game, with any moves that found no room. */
  readLatest() {
    const saved = this.latest.read();
    const isFurther = (/** @type {SavedGame} */ game) =>
      saved && idOf(game) === idOf(saved) && changeOf(game) > changeOf(saved);
    return waitingGames().find(isFurther) ?? saved;
  }

  /** @param {SavedGame} game Until a game has begun, two tabs may each make their own of it. */
  isShown(game) {
    return !!this.shown && isBegun(this.shown) && idOf(game) === idOf(this.shown);
  }

  /** The record of the game on the board. The shelf is searched only if it is not the latest. */
  record() {
    if (!this.shown || !isBegun(this.shown)) return undefined;
    const saved = this.latest.readIfSound();
    if (saved && this.isShown(saved)) return { store: this.latest, saved };
    return everyStored().find(({ saved }) => this.isShown(saved));
  }

  /** What another tab has made of the game on the board, if anything. */
  overtaken() {
    const [shown, stored] = [this.shown, this.record()?.saved];
    if (!shown || !stored || changeOf(stored) < changeOf(shown) || samePlay(stored, shown)) return;
    // Moves that this tab could not store become a game of their own, so that they are not lost.
    setWaiting(waitingGames().map((game) => (this.isShown(game) ? branched(game) : game)));
    return stored;
  }

  /**
   * Make this the latest game. If another has that place, perhaps from another tab, it is shelved.
   * @param {SavedGame} played
   * @returns {boolean} Whether the reader's other games, or any result, changed with it.
   */
  keep(played) {
    const [before, record] = [this.shown, this.record()];
    const others = waitingGames().filter((saved) => !this.isShown(saved));
    const game = (this.shown = stamped(played, before));
    let shelved;
    try {
      shelved = this.#store(game, record?.store);
    } catch (error) {
      setWaiting(isBegun(game) ? [game, ...others] : others);
      throw error;
    }
    this.#storeWaiting(others);
    return shelved || others.length > 0 || isOver(game) || (!!before && isOver(before));
  }

  /**
   * @param {SavedGame} game
   * @param {Store<SavedGame>} [place] Where it has been so far.
   */
  #store(game, place) {
    const displaced = this.latest.read();
    const shelved = !!displaced && isBegun(displaced) && idOf(displaced) !== game.id;
    if (shelved) SHELF.add(`${this.start}:${idOf(displaced)}`, displaced);
    this.latest.write(game);
    if (place?.key !== this.latest.key) place?.erase();
    return shelved;
  }

  /** @param {SavedGame[]} games */
  #storeWaiting(games) {
    setWaiting(games);
    if (!games.length) return;
    const merge = gameMerger();
    for (const game of games) {
      merge(SHELF.store(`${game.fen}:${idOf(game)}`), game);
      setWaiting(waitingGames().filter((saved) => saved !== game));
    }
  }
}

/**
 * A game with its ID and its times.
 * @param {SavedGame} played
 * @param {SavedGame} [before] The same game, as it was last kept.
 * @returns {SavedGame & {version: number}}
 */
function stamped(played, before) {
  const fresh = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const goesOn = before && isBegun(before);
  const id = goesOn ? idOf(before) : fresh();
  const undone = goesOn ? undoneBy(played, before) : undefined;
  const same = before && samePlay(before, played) ? before : undefined;
  // A clock that is set back must not make a later form of the game look earlier.
  const changed = same ? same.changed : Math.max(Date.now(), (before?.changed ?? 0) + 1);
  const at = same && isOver(same) ? same.at : isOver(played) ? Date.now() : undefined;
  return { ...played, at, id, changed, undone, version: 1 };
}
