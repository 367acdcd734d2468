// A play block's games. The latest has a place of its own, and every earlier one a place on a shelf.

import { Store, storedValues } from "./store.js";

/** @import {Ending} from "../rules/protocol.js" */

/**
 * Version 1 of a stored game. The first `ballot` plies were drawn by lot.
 * @typedef {{fen: string, moves: string[], human: string, level: number, coach: boolean,
 *   tags: Record<string, string>, ending?: Ending, ballot?: number, result?: string}} SavedGame
 */

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {any} saved */
function sound({ fen, moves, human, level, coach, ending, tags }) {
  return (
    isText(fen) &&
    Array.isArray(moves) &&
    moves.every(isText) &&
    ["black", "white", "both"].includes(human) &&
    Number.isInteger(level) &&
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
function gameStore(name) {
  return new Store(name, "game", sound);
}

/** @param {string} start How their names start. */
export function storedGames(start) {
  return storedValues(start, gameStore);
}

export class Games {
  /** @type {string | null} The game on the board, as this tab last read or wrote it. */
  mine = null;

  /** @param {string} start Blocks that start from different positions keep different games. */
  constructor(start) {
    this.latest = gameStore(`game:${start}`);
    this.shelf = `shelf:${start}:`;
  }

  /** Every game but the one on the board. */
  get others() {
    const saved = this.latest.readIfSound();
    const latest = saved && isBegun(saved) ? [{ store: this.latest, saved }] : [];
    return [...latest, ...storedGames(this.shelf)].filter(({ store }) => store.text !== this.mine);
  }

  /**
   * Make this the latest game. If another has that place, perhaps from another tab, it is shelved.
   * @param {SavedGame} game
   */
  keep(game) {
    const { latest } = this;
    const displaced = latest.read();
    if (displaced && isBegun(displaced) && latest.text !== this.mine) this.#shelve(displaced);
    latest.write(game);
    const stale = storedGames(this.shelf).find(({ store }) => store.text === this.mine);
    stale?.store.erase();
    this.mine = latest.text;
  }

  /** @param {SavedGame} game */
  #shelve(game) {
    let time = Date.now();
    while (gameStore(this.shelf + time).text !== null) time += 1;
    gameStore(this.shelf + time).write(game);
  }
}

/** @param {SavedGame} game */
function isBegun({ moves, ballot = 0 }) {
  return moves.length > ballot;
}
