// The play and analysis blocks can be opened on the game in their page's address.

import { findAll } from "../page/dom.js";
import { Trouble, words } from "../page/words.js";
import { linkTo } from "./link.js";

const BLOCKS = "checkers-play, checkers-analysis";

/** A block's share in the page's address. Of several blocks, one has it at a time. */
export class Address {
  #page = location.pathname;

  /** @param {HTMLElement} block */
  constructor(block) {
    this.block = block;
    /** @param {Event} event Instant navigation ignores a link that changes only the query. */
    const follow = ({ target }) => {
      if (!block.isConnected) return removeEventListener("click", follow, true);
      const link = target instanceof Element && target.closest("a");
      if (link && link.pathname === location.pathname && link.search !== location.search) {
        link.target ||= "_self";
      }
    };
    addEventListener("click", follow, true);
  }

  /** Whether the game in the address is for this block: the first of its kind, or of all. */
  get #mine() {
    const wanted = `checkers-${new URLSearchParams(location.search).get("for")}`;
    const blocks = findAll(document, BLOCKS);
    return (blocks.find((block) => block.localName === wanted) ?? blocks[0]) === this.block;
  }

  /**
   * The game in the address, if there is one. Python judges whether it is legal.
   * @param {string} start The position of a link that gives only moves.
   */
  read(start) {
    const query = new URLSearchParams(location.search);
    const [version, fen, moves, top] = ["v", "fen", "moves", "top"].map((name) => query.get(name));
    if ((fen === null && moves === null) || !this.#mine) return undefined;
    if ((version ?? "1") !== "1") throw new Trouble(words("panel.other-version"));
    return {
      game: { fen: fen ?? start, moves: moves ? moves.split("_") : [] },
      flipped: top === "white",
    };
  }

  /**
   * A link that opens `game` in this block.
   * @param {{fen: string, moves: string[]}} [game]
   */
  link(game, flipped = false) {
    const first = document.querySelector(BLOCKS) === this.block;
    return linkTo(location.href, game, flipped, !first && this.block.localName.split("-")[1]);
  }

  /** @param {{fen: string, moves: string[]}} [game] None takes this block's game out. */
  write(game, flipped = false) {
    // An answer from Python can arrive after the reader has gone on to another page.
    const here = location.pathname === this.#page;
    const first = document.querySelector(this.block.localName) === this.block;
    if (here && (game ? first : this.#mine)) {
      history.replaceState(history.state, "", this.link(game, flipped));
    }
  }
}
