// What a library keeps in the page's address: ?game=ID&ply=12&line=9-14_22-17&find=wyllie&sort=-year

import { findAll } from "../../page/dom.js";
import { keepForBack, presentAddress, writeAddress } from "../../page/address-bar.js";
import { amended } from "../../page/link.js";

/** @import {Query} from "../../page/link.js" */

const NAMES = /** @type {const} */ (["game", "ply", "fen", "line", "view", "find", "sort", "row"]);

export class Bookmark {
  #page = location.pathname;

  /** @param {HTMLElement} library A page's second library has `game2`, and so on. */
  constructor(library) {
    const index = findAll(document, library.localName).indexOf(library);
    this.suffix = index > 0 ? `${index + 1}` : "";
  }

  /** Whether the reader is still on the library's page. */
  get here() {
    return location.pathname === this.#page;
  }

  read() {
    const query = new URL(presentAddress()).searchParams;
    const [game, ply, fen, moves, view, find, sort, row] = NAMES.map(
      (name) => query.get(this.#own(name)) ?? "",
    );
    const line = moves ? moves.split("_") : [];
    return { game, ply: Number(ply) || 0, fen, line, view, find, sort, row: Number(row) || 0 };
  }

  /** @param {string} name On a page with a board to play or analyse on, `fen` is that board's. */
  #own(name) {
    const taken = name === "fen" && document.querySelector("checkers-play, checkers-analysis");
    return (taken ? "position" : name) + this.suffix;
  }

  /** @param {string} url The player whom it names, as the site's search does. */
  playerIn(url) {
    return new URLSearchParams(new URL(url).hash.slice(1)).get(`player${this.suffix}`);
  }

  /** @param {Query} changes */
  link(changes) {
    const own = Object.entries(changes).map(([name, value]) => [this.#own(name), value]);
    const player = { [`player${this.suffix}`]: undefined };
    return amended(presentAddress(), { ...Object.fromEntries(own), ...player });
  }

  /** @param {Query} changes */
  write(changes) {
    if (this.here) writeAddress(this.link(changes));
  }

  /** Leave the present address for Back to return to. */
  keep() {
    if (this.here) keepForBack();
  }
}
