// The play and analysis blocks can be opened on the game in their page's address.

import { findAll } from "./dom.js";
import { startOf, variantNamed, variantOf } from "./variants.js";
import { Trouble, words } from "./words.js";
import { amendAddress, presentAddress, topOf, writeAddress } from "./address-bar.js";
import { amended, askedTop, queryOf } from "./link.js";
import { followQueryLinks } from "./clicked.js";

/** @import {Board} from "../board/board.js" */
/** @import {Widget} from "./widget.js" */
/** @import {Query} from "./link.js" */

const BLOCKS = "checkers-play, checkers-analysis";

/** The game in the page's address, as a block reads and writes it. One block has it at a time. */
export class Address {
  #page = location.pathname;

  /**
   * @param {Widget<any>} block
   * @param {Board} board
   */
  constructor(block, board) {
    this.block = block;
    this.board = board;
    board.addEventListener("flip", () => this.#mine && amendAddress({ top: topOf(board) }));
    followQueryLinks(block.stay);
  }

  /** Whether the game in the address is for this block: the first of its kind, or of all. */
  get #mine() {
    const wanted = `checkers-${new URL(presentAddress()).searchParams.get("for")}`;
    const blocks = findAll(document, BLOCKS);
    return (blocks.find((block) => block.localName === wanted) ?? blocks[0]) === this.block;
  }

  /**
   * The game in the address, if there is one. Python judges whether it is legal.
   * @param {string} start The position of a link that gives only moves.
   */
  read(start) {
    const { searchParams: query, hash } = new URL(presentAddress());
    const [version, fen, moves, name] = ["v", "fen", "moves", "variant"].map((n) => query.get(n));
    const pdn = query.get("pdn") ?? new URLSearchParams(hash.slice(1)).get("pdn");
    if ((fen ?? moves ?? name) === null || !this.#mine) return undefined;
    if ((version ?? "1") !== "1") throw new Trouble(words("panel.other-version"));
    // Our own links name their game in the key. One that is typed may name it apart.
    const variant = name === null ? undefined : variantNamed(name.toLowerCase());
    if (name !== null && !variant) throw new Trouble(words("panel.no-variant", { name }));
    const tag = fen && variant && !variantOf(fen).tag ? variant.tag : "";
    if (variant) start = startOf(variant, start);
    return {
      game: { fen: (fen ?? start) + tag, moves: moves ? moves.split("_") : [] },
      pdn,
      query,
    };
  }

  /** @param {() => void} listener A link that differs only after its # loads no new page. */
  onChange(listener) {
    const changed = () => location.hash.startsWith("#pdn=") && listener();
    addEventListener("hashchange", changed, { signal: this.block.stay });
  }

  /** Turn the board as the address says, or else as is `usual`. */
  face(usual = this.board.flipped) {
    this.board.face((this.#mine ? askedTop(presentAddress()) : undefined) ?? usual);
  }

  forgetTop() {
    if (this.#mine) amendAddress({ top: undefined });
  }

  /**
   * A link that opens `game` in this block, turned as the board is.
   * @param {{fen: string, moves: string[]}} game
   * @param {Query} more
   */
  link(game, more = {}) {
    const first = document.querySelector(BLOCKS) === this.block;
    const block = !first && this.block.localName.split("-")[1];
    const top =
      (this.board.flipped || askedTop(presentAddress()) !== undefined) && topOf(this.board);
    return amended(presentAddress(), {
      ...more,
      ...queryOf(game),
      top,
      for: block,
      variant: false,
      saved: false,
      review: false,
    });
  }

  /**
   * @param {{fen: string, moves: string[]}} [game] None takes this block's game out.
   * @param {Query} [more]
   */
  write(game, more) {
    // An answer from Python can arrive after the reader has gone on to another page.
    if (location.pathname !== this.#page) return;
    if (game && document.querySelector(this.block.localName) === this.block) {
      writeAddress(this.link(game, more));
    } else if (!game && this.#mine) {
      amendAddress({
        ...queryOf(),
        for: undefined,
        variant: undefined,
        play: undefined,
        level: undefined,
        ballot: undefined,
        saved: undefined,
        review: undefined,
        ...more,
      });
    }
  }
}
