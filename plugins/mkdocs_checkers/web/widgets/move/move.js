import { boardOf } from "../../board/board.js";
import { find, findAll } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { lookUp } from "../../rules/known.js";

/** @import {Ply} from "../../rules/protocol.js" */
/** @import {FreePlay} from "../shared/free-play.js" */
/** @import {LineBoard} from "../shared/line-board.js" */

/** Inline code that plays its moves on a board, or lights its squares. */
class ProseMove extends Widget {
  /** @type {HTMLElement} */
  figure = this;

  setUp() {
    // An excerpt or a preview may have left the board behind, or may hold a copy of it.
    let outer = this.parentElement;
    const selector = `#${this.dataset.for}`;
    while (outer && !outer.querySelector(selector)) outer = outer.parentElement;
    if (!outer) return;
    this.figure = find(outer, selector);
    this.role = "button";
    this.tabIndex = 0;
    this.title = words(this.dataset.steps ? "prose.play" : "prose.light");
    for (const type of ["pointerenter", "focus"])
      this.addEventListener(type, () => this.point(true));
    for (const type of ["pointerleave", "blur"]) {
      this.addEventListener(type, () => {
        if (this.dataset.steps || document.activeElement !== this) this.point(false);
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
   * The moves up to a step that the prose names, from the diagram with either side to move.
   * @param {number} last
   */
  lineTo(last) {
    const { widget } = this;
    /** @type {[number | string | null, string][]} */
    const steps = widget.data("steps");
    const texts = [];
    /** @type {number | string | null} */
    let step = last;
    for (; typeof step === "number"; step = steps[step][0]) texts.push(steps[step][1]);
    const start = step ?? widget.lines.drawn;
    let fen = start;
    const played = texts.reverse().map((text) => {
      const moves = lookUp(widget.lines.known, fen)?.moves;
      const move = /** @type {Ply} */ (moves?.find((each) => each.text === text));
      fen = move.fen;
      return move;
    });
    return { fen: start, moves: played };
  }

  /** @param {boolean} shown */
  point(shown) {
    const { squares } = boardOf(this.figure);
    /** @type {number[] | null} */
    const steps = this.data("steps");
    if (!steps) return squares.mark("lit", shown ? this.data("squares") : []);
    const moves = shown ? this.lineTo(steps[steps.length - 1]).moves.slice(-steps.length) : [];
    squares.arrows(
      "preview",
      moves.map((move) => move.path),
    );
  }

  async play() {
    const board = boardOf(this.figure);
    reveal(board);
    /** @type {number[] | null} */
    const steps = this.data("steps");
    this.point(!steps);
    if (!steps) return board.say(words("prose.lit", { squares: this.data("squares").join(", ") }));
    const { widget } = this;
    await widget.goHome?.();
    const { fen, moves } = this.lineTo(steps[steps.length - 1]);
    board.cancel();
    widget.freePlay.play(
      { fen, moves: moves.slice(0, -steps.length) },
      ...moves.slice(-steps.length),
    );
  }
}

/**
 * Bring a board into view, opening any details or tab that hides it.
 * @param {HTMLElement} board
 */
function reveal(board) {
  for (let outer = board.parentElement; outer; outer = outer.parentElement) {
    if (outer instanceof HTMLDetailsElement) outer.open = true;
    if (outer.matches(".tabbed-block")) {
      const tab = [...(outer.parentElement?.children ?? [])].indexOf(outer);
      findAll(outer.closest(".tabbed-set") ?? outer, ":scope > input")[tab]?.click();
    }
  }
  board.scrollIntoView({ block: "nearest" });
}

define("checkers-move", ProseMove);
