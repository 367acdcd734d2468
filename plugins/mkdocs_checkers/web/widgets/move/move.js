import { boardOf } from "../../board/board.js";
import { find, findAll } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { lookUp } from "../../rules/known.js";
import { extended, fenOf, shortened } from "../../rules/line.js";

/** @import {Ply} from "../../rules/protocol.js" */
/** @import {FreePlay} from "../shared/free-play.js" */
/** @import {LineBoard} from "../shared/line-board.js" */

/** Inline code that plays its moves on a board, or lights its squares. */
class ProseMove extends Widget {
  /** @type {HTMLElement} */
  figure = this;

  /** @returns {number[] | null} Its moves, by their places in the widget's steps. */
  get steps() {
    return this.data("steps");
  }

  setUp() {
    // An excerpt or a preview may have left the board behind, or may hold a copy of it.
    let outer = this.parentElement;
    const selector = `#${this.dataset.for}`;
    while (outer && !outer.querySelector(selector)) outer = outer.parentElement;
    if (!outer) return;
    this.figure = find(outer, selector);
    this.role = "button";
    this.tabIndex = 0;
    this.title = words(this.steps ? "prose.play" : "prose.light");
    for (const type of ["pointerenter", "focus"])
      this.addEventListener(type, () => this.point(true));
    for (const type of ["pointerleave", "blur"]) {
      this.addEventListener(type, () => {
        if (this.steps || document.activeElement !== this) this.point(false);
      });
    }
    this.addEventListener("click", () => this.play());
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.play();
    });
  }

  leave() {
    this.replaceWith(...this.childNodes);
  }

  get widget() {
    return /** @type {Widget & {lines: LineBoard, freePlay: FreePlay, goHome?: () => Promise<void>}} */ (
      find(this.figure, "[data-known]")
    );
  }

  /**
   * Its own moves, and the line that leads to them from the diagram, with either side to move.
   * @param {number[]} own
   */
  movesOf(own) {
    const { widget } = this;
    /** @type {[before: number | string | null, move: string][]} */
    const steps = widget.data("steps");
    const texts = [];
    /** @type {number | string | null} */
    let step = own[own.length - 1];
    for (; typeof step === "number"; step = steps[step][0]) texts.unshift(steps[step][1]);
    let line = { fen: step ?? widget.lines.drawn, moves: /** @type {Ply[]} */ ([]) };
    for (const text of texts) {
      const moves = lookUp(widget.lines.known, fenOf(line))?.moves;
      line = extended(line, /** @type {Ply} */ (moves?.find((each) => each.text === text)));
    }
    return { before: shortened(line, -own.length), moves: line.moves.slice(-own.length) };
  }

  /** @param {boolean} shown */
  point(shown) {
    const { squares } = boardOf(this.figure);
    const paths = this.steps && this.movesOf(this.steps).moves.map(({ path }) => path);
    if (!paths) squares.mark("lit", shown ? this.data("squares") : []);
    squares.arrows("preview", (shown && (paths ?? this.data("paths"))) || []);
  }

  async play() {
    const { steps } = this;
    const board = boardOf(this.figure);
    this.reveal(board);
    this.point(!steps);
    if (!steps) {
      const lit = this.data("squares").map(board.squares.name);
      return board.say(words("prose.lit", { squares: lit.join(", "), count: lit.length }));
    }
    await this.widget.goHome?.();
    const { before, moves } = this.movesOf(steps);
    board.cancel();
    this.widget.freePlay.play(before, ...moves);
  }

  /** @param {HTMLElement} board It is scrolled to, unless that would take this move out of sight. */
  reveal(board) {
    const { figure } = this;
    unfold(board);
    const scroll = () => board.scrollIntoView({ block: "nearest" });
    const [{ top, bottom }, own] = [figure.getBoundingClientRect(), this.getBoundingClientRect()];
    const far = Math.max(own.bottom - top, bottom - own.top) > innerHeight;
    const aside = bottom < innerHeight / 2 || top > innerHeight / 2;
    const stays = !(far && aside) && !figure.matches(".ck-beside");
    dispatchEvent(new CustomEvent("checkers-reveal", { detail: figure }));
    if (stays) return scroll();
    import("./beside.js").then(({ showBeside }) => showBeside(figure, this)).catch(scroll);
  }
}

/**
 * Open any details or tab that hides a board.
 * @param {HTMLElement} board
 */
function unfold(board) {
  for (let outer = board.parentElement; outer; outer = outer.parentElement) {
    if (outer instanceof HTMLDetailsElement) outer.open = true;
    if (outer.matches(".tabbed-block")) {
      const tab = [...(outer.parentElement?.children ?? [])].indexOf(outer);
      findAll(outer.closest(".tabbed-set") ?? outer, ":scope > input")[tab]?.click();
    }
  }
}

define("checkers-move", ProseMove);
