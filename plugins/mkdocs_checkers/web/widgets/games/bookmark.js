// What a library keeps in the page's address: ?game=ID&ply=12&line=9-14_22-17&find=wyllie&sort=-year

import { findAll } from "../../page/dom.js";
import { keepForBack, presentAddress, writeAddress } from "../../page/address-bar.js";
import { amended } from "../../page/link.js";

/** @import {Query} from "../../page/link.js" */

const NAMES = /** @type {const} */ (["game", "ply", "line", "view", "find", "sort"]);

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
    const [game, ply, line, view, find, sort] = NAMES.map(
      (name) => query.get(name + this.suffix) ?? "",
    );
    return { game, ply: Number(ply) || 0, line: line ? line.split("_") : [], view, find, sort };
  }

  /** @param {string} url The player whom it names, as the site's search does. */
  playerIn(url) {
    return new URLSearchParams(new URL(url).hash.slice(1)).get(`player${this.suffix}`);
  }

  /** @param {Query} changes */
  link(changes) {
    const own = Object.entries(changes).map(([name, value]) => [name + this.suffix, value]);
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
