import { boardOf } from "../../board/board.js";
import { animationTime } from "../../board/squares.js";
import { findAll, make, unbroken } from "../../page/dom.js";
import { SERVED } from "../../page/served.js";
import { settings } from "../../page/settings.js";
import { during, pause } from "../../page/widget.js";
import { explained, told } from "../../page/words.js";
import { rules } from "../../rules/client.js";
import { lookUp } from "../../rules/known.js";
import {
  announce,
  eitherTurn,
  extended,
  fenOf,
  isOpen,
  recordOf,
  shortened,
} from "../../rules/line.js";
import { wake } from "../../rules/notice.js";
import { amended, askedTop, queryOf } from "../../page/link.js";

/** @import {Mode} from "../../board/board.js" */
/** @import {Line} from "../../rules/line.js" */
/** @import {Description, Packed, Ply} from "../../rules/protocol.js" */

/** @typedef {(Node | string)[]} Said */

const PAUSE_MS = 500;

/** Shows lines of play on a widget's board. Moves come from the page if it has them, else Python. */
export class LineBoard {
  /** @type {string | undefined} The whole game, with its notes, if the widget shows one. */
  pdn;
  /** @type {Line} */
  #shown;
  /** @type {(() => void)[]} Each points one link at the line that is shown. */
  #linkUpdates = [];
  #awake;
  /** The last position that was shown with its turn open. */
  #open = "";

  /** @param {HTMLElement & {data(name: string): any}} widget */
  constructor(widget) {
    const board = (this.board = boardOf(widget));
    /** @type {Packed | null | undefined} What the build embedded, the author's position first. */
    this.known = widget.data("known");
    /** The position that the author drew. */
    this.drawn = /** @type {string} */ (
      widget.data("drawn") ?? Object.keys(this.known?.positions ?? {})[0] ?? board.fen
    );
    this.#shown = { fen: this.drawn, moves: [] };
    // Python is a large download, so only the reader's first touch asks for it.
    this.#awake = new Promise((resolve) =>
      board.addEventListener("wake", () => resolve(wake(board))),
    );
    // A block that fills the screen takes the address's `top` for itself.
    const flipped = askedTop();
    if (flipped !== undefined && !document.querySelector(".ck-screen")) this.board.face(flipped);
  }

  /** @type {typeof rules.ask} */
  ask = (request, signal, onUpdate) => {
    this.board.wake();
    return rules.ask(request, signal, onUpdate);
  };

  /** @param {unknown} error */
  report(error) {
    this.board.say(explained(error));
  }

  /**
   * @param {Line} line
   * @param {Mode} mode
   * @param {string | Said} say
   */
  display(line, mode, animate = false, say = announce(line.moves.at(-1))) {
    this.#present(line, mode, animate);
    this.board.status.announce([say].flat(), animate);
  }

  /**
   * @param {Line} line
   * @param {Mode} mode
   * @param {boolean} animate
   */
  #present(line, mode, animate) {
    const move = line.moves.at(-1);
    const last = move && { move, from: fenOf(shortened(line, -1)), animate };
    this.board.present(fenOf(line), mode, last);
    this.#shown = line;
    if (isOpen(line.fen)) this.#open = line.fen;
    this.#updateLinks();
  }

  /**
   * A line that moves were taken back from. If none is left, a turn that was open is open again.
   * @template {Line} Any
   * @param {Any} line
   * @returns {Any}
   */
  reopened(line) {
    const open = !line.moves.length && eitherTurn(this.#open).includes(line.fen);
    return open ? { ...line, fen: this.#open } : line;
  }

  /**
   * Give the board both sides' moves, for an open turn.
   * @param {string} fen
   * @param {AbortSignal} signal
   */
  async offerEither(fen, signal) {
    const sides = [];
    for (const each of eitherTurn(fen)) {
      const known = lookUp(this.known, each);
      sides.push(known ?? (await this.ask({ op: "describe", fen: each, moves: [] }, signal)));
    }
    this.board.offer(...sides);
  }

  /**
   * Give the board the moves at the end of the line that it shows.
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async offer(line, signal) {
    const { board } = this;
    const give = (/** @type {Description} */ position) => {
      if (position.news) board.status.news.append(...unbroken(` ${told(position.news)}`));
      board.offer(position);
    };
    const known = lookUp(this.known, fenOf(line));
    if (known) give(known);
    // Only Python, given the whole line, can tell whether a draw may be claimed.
    if (known && (known.outcome || line.moves.length <= 2 || !SERVED)) return during(signal, known);
    await during(signal, this.#awake);
    const position = await rules.ask({ op: "describe", ...recordOf(line) }, signal);
    if (!known || position.claim) give(position);
    return during(signal, position);
  }

  /**
   * Show `moves` one by one after `line`. The news and its verdict stay, so the moves are only spoken.
   * @param {Line} line
   * @param {Ply[]} moves
   * @param {Mode} mode
   * @param {AbortSignal} signal
   */
  async playOut(line, moves, mode, signal) {
    const { board } = this;
    for (const move of moves) {
      const { verdict } = board.dataset;
      this.#present((line = extended(line, move)), mode, true);
      if (verdict) board.dataset.verdict = verdict;
      board.status.news.append(make("span", { class: "ck-spoken" }, ` ${announce(move)}`));
      await watch(move, signal);
    }
  }

  /**
   * Add tools that take the position to the site's pages to play, analyse and find games, where it has them.
   * @param {("play" | "analysis" | "games")[]} pages
   */
  addLinks(...pages) {
    const { board } = this;
    const { links } = settings();
    for (const page of pages.filter((page) => links[page])) {
      // A plain diagram has Undo and Reset in view instead.
      const inView = page === "analysis" && !board.matches("checkers-diagram > *");
      const link = board.toolbar.place(make("a"), page, inView);
      const base = amended(links[page], {});
      this.#linkUpdates.push(() => {
        const line = page === "analysis" ? this.#shown : { fen: fenOf(this.#shown), moves: [] };
        const more = { top: board.flipped && "white", for: links.play === links.analysis && page };
        const pdn = page === "analysis" && this.pdn;
        link.href = amended(base, { pdn, ...queryOf(recordOf(line)), ...more });
      });
    }
    board.toolbar.element.addEventListener("click", () => this.#updateLinks());
  }

  /** @param {boolean} shown Those pages give the best move away, so they wait for a verdict. */
  showLinks(shown) {
    for (const link of findAll(this.board.toolbar.element, "a")) link.hidden = !shown;
  }

  #updateLinks() {
    for (const update of this.#linkUpdates) update();
  }
}

/**
 * Wait while the reader watches a move.
 * @param {Ply} move
 * @param {AbortSignal} signal
 */
export function watch(move, signal) {
  return pause(animationTime(move) + PAUSE_MS, signal);
}
