// A library's share in the page's address: ?game=ID&ply=12&line=9-14_22-17&find=wyllie&sort=-year

import { findAll } from "../../page/dom.js";
import { amended } from "../../storage/link.js";

/** @import {Query} from "../../storage/link.js" */

const NAMES = /** @type {const} */ (["game", "ply", "line", "view", "find", "sort"]);
const RETRY_MS = 2000;

export class Bookmark {
  #page = location.pathname;
  #retry = 0;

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
    const query = new URLSearchParams(location.search);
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
    return amended(location.href, { ...Object.fromEntries(own), ...player });
  }

  /** @param {Query} changes */
  write(changes) {
    clearTimeout(this.#retry);
    const url = this.link(changes);
    if (!this.here || url === location.href) return;
    try {
      history.replaceState(history.state, "", url);
    } catch {
      // Safari allows only so many changes, which a held arrow key uses up.
      this.#retry = setTimeout(() => this.write(changes), RETRY_MS);
    }
  }

  /** Leave the present address for Back to return to. */
  keep() {
    if (this.here) history.pushState(history.state, "", location.href);
  }
}
