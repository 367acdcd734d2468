import { rules } from "./client.js";
import { make, named, settings } from "./dom.js";
import { linkTo } from "./link.js";
import { animationTime } from "./squares.js";
import { wake } from "./notice.js";

/** @import {Board} from "./board.js" */
/** @import {Move, Position} from "./types.js" */

const PAUSE_MS = 500;
const LINKS = {
  play: ["Play from here", "M7 4.5v15l13-7.5z"],
  analysis: ["Analyse", "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L21 21"],
};

/** The moves played on a board. Their positions come from the page if it has them, else Python. */
export class Line {
  /** @type {Move[]} */
  moves = [];
  /** Called when the moves change. */
  onChange = () => {};
  /** @type {(position: Position) => void} Called once the position shown is described. */
  onPosition = () => {};

  /** @type {(() => void) | undefined} A question that waits for the reader's first touch. */
  #unasked;
  #shown = 0;
  /** @type {(() => void)[]} */
  #aims = [];

  /**
   * @param {Board} board
   * @param {Record<string, Position>} known Descriptions that the build embedded, by FEN.
   */
  constructor(board, known = {}) {
    this.board = board;
    this.known = known;
    /** The position that the author drew. */
    this.drawn = board.fen;
    this.start = board.fen;
    board.onMove = (move) => this.play(move);
    board.onWake = () => this.wake();
    board.position = known[this.start];
    if (!board.position) this.#unasked = () => this.#ask();
  }

  get fen() {
    return this.moves.at(-1)?.fen ?? this.start;
  }

  /** The line as Python takes it. */
  get game() {
    return { fen: this.start, moves: this.moves.map((move) => move.text) };
  }

  wake() {
    wake(this.board);
    this.#unasked?.();
  }

  /** @param {Move} move */
  play(move) {
    this.go(this.start, [...this.moves, move], true);
  }

  /**
   * Show `moves` one by one after `before`. False if something else took over the board.
   * @param {string} start
   * @param {Move[]} before
   * @param {Move[]} moves
   * @param {string} [say] What to say throughout, in place of each move's own words.
   */
  async playOut(start, before, moves, say) {
    for (const move of moves) {
      before = [...before, move];
      this.go(start, before, true, say);
      await pause(animationTime(move) + PAUSE_MS);
      if (this.moves !== before) return false;
    }
    return true;
  }

  /**
   * Add tools that take the position to the site's play and analysis pages, where it has them.
   * @param {("play" | "analysis")[]} pages
   */
  addLinks(...pages) {
    for (const page of pages) {
      const { links } = settings();
      const address = links[page];
      const block = links.play === links.analysis && page;
      if (!address) continue;
      const [label, icon] = LINKS[page];
      const link = this.board.tools.place(make("a"), label, icon);
      const base = linkTo(address);
      this.#aims.push(() => {
        const game = page === "play" ? { fen: this.fen, moves: [] } : this.game;
        link.href = linkTo(base, game, this.board.hasAttribute("data-flipped"), block);
      });
    }
    this.#aim();
    this.board.tools.element.addEventListener("click", () => this.#aim());
  }

  #aim() {
    for (const aim of this.#aims) aim();
  }

  undo() {
    if (this.board.cancel() || !this.moves.length) return;
    const [{ text }] = this.moves.slice(-1);
    this.go(this.start, this.moves.slice(0, -1), false, `Took back ${text}.`);
  }

  /**
   * Show the position after `moves`.
   * @param {string} start
   * @param {Move[]} moves
   */
  go(start, moves, animate = false, say = moves.at(-1)?.say ?? "") {
    const { board } = this;
    this.start = start;
    this.moves = moves;
    this.#shown += 1;
    const move = moves.at(-1);
    board.show(this.fen, move && { move, from: moves.at(-2)?.fen ?? start, animate });
    board.say(say);
    this.#aim();
    this.onChange();

    const known = this.known[this.fen];
    const awake = "rules" in board.dataset;
    this.#unasked = known || awake ? undefined : () => this.#ask();
    // Only Python, given the whole line, can tell whether a draw may be claimed.
    if (awake && (!known || moves.length > 2)) this.#ask();
    if (known) this.#offer(known);
  }

  async #ask() {
    const shown = this.#shown;
    this.#unasked = undefined;
    try {
      const position = await rules.ask({ op: "describe", ...this.game });
      const news = position.news !== this.board.position?.news;
      if (shown === this.#shown && (news || !this.board.position)) this.#offer(position);
    } catch (error) {
      if (shown === this.#shown) this.board.say(`${/** @type {Error} */ (error).message}.`);
    }
  }

  /** @param {Position} position */
  #offer(position) {
    const shown = this.#shown;
    if (position.news) this.board.message.append(named(` ${position.news}`));
    this.board.offer(position);
    if (shown === this.#shown) this.onPosition(position);
  }
}

/**
 * Moves as a score sheet has them: `1. 11-15 23-19 2. 8-11`.
 * @param {string} start
 * @param {Move[]} moves
 * @param {number} from How many of the moves to leave out.
 */
export function notation(start, moves, from = 0) {
  const skipped = Number(start[0] === "W");
  const numbered = moves.slice(from).map(({ text }, index) => {
    const ply = from + index + skipped;
    const number = (ply >> 1) + 1;
    return ply % 2 ? `${index ? "" : number + "...\u00a0"}${text}` : `${number}.\u00a0${text}`;
  });
  return numbered.join(" ");
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
