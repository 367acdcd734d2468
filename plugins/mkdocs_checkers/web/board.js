import { choose, routes } from "./choice.js";
import { Widget, define, either, find, make, named, settings } from "./dom.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { Squares, piecesOf } from "./squares.js";
import { ICONS, Tools } from "./tools.js";

/** @import {Move, Position, Refusal} from "./types.js" */

/**
 * Shows a position and collects a move. The widget around it says which moves there are.
 * Input that comes before they are known is kept, and played when they arrive.
 */
export class Board extends Widget {
  squares = new Squares(this);
  tools = new Tools(this);
  message = make("p");
  notice = make("p", { class: "ck-notice" });
  fen = this.dataset.fen ?? "";

  /** @type {Position | undefined} */
  position;
  /** @type {Move | undefined} */
  last;
  /** @type {(move: Move) => void} */
  onMove = () => {};
  /** Called on a touch of the squares, when the reader may be about to need the rules. */
  onWake = () => {};
  /** @type {((square: number) => void) | undefined} Takes over taps that are not for moves. */
  onTap;
  /** Why the reader may not move just now, if so. */
  locked = "";

  /** @type {number[]} */
  #path = [];
  /** @type {(number | string)[]} Taps and typed moves that wait for the rules. */
  #kept = [];
  /** @type {Map<number, string>} */
  #captured = new Map();
  /** How many squares of the move being shown the reader has already seen it reach. */
  #seen = 1;
  #typed = "";

  setUp() {
    const { grid } = this.squares;
    find(this, ".ck-bar").append(this.tools.element);
    find(this, "[role=status]").append(this.message, this.notice);
    grid.ariaDescription = "Use the arrow keys and Enter, or type a move such as 11-15.";
    listenToPointer(this.squares, this);
    listenToKeys(grid, this);
    for (const type of ["pointerdown", "focusin", "click"]) {
      grid.addEventListener(type, () => this.onWake(), true);
    }
  }

  /** Add the tools that change only how the board looks. */
  addViewTools() {
    this.tools.add("Flip the board", ICONS.flip, () => this.squares.flip()).dataset.view = "";
    if (!this.fen) return;
    const numbers = this.tools.add("Square numbers", ICONS.numbers, () => {
      numbers.ariaPressed = `${this.toggleAttribute("data-numbers")}`;
    });
    numbers.ariaPressed = `${this.hasAttribute("data-numbers")}`;
    numbers.dataset.view = "";
  }

  /**
   * Show a position, whose moves are unknown until `offer`.
   * @param {string} fen
   * @param {{move: Move, from: string, animate?: boolean}} [last] How it came about.
   */
  show(fen, last) {
    const before = piecesOf(last?.from ?? "");
    this.#captured = new Map(last?.move.captures.map((at) => [at, before.get(at) ?? ""]));
    this.dataset.fen = this.fen = fen;
    this.last = last?.move;
    this.position = undefined;
    this.#path = [];
    if (!last?.animate) this.#kept = [];
    this.#refuse();
    this.#draw();
    if (last?.animate) this.squares.animate(last.move.path.slice(this.#seen - 1));
  }

  /**
   * Take the moves of the position shown, and play whatever was kept.
   * @param {Position} position
   */
  offer(position) {
    this.position = position;
    while (this.position && this.#kept.length) {
      const [input] = this.#kept.splice(0, 1);
      if (typeof input === "string") this.enter(input);
      else this.tap(input);
    }
    this.#draw();
  }

  /** @param {boolean} flipped Whether White should be at the top. */
  face(flipped) {
    if (flipped !== this.hasAttribute("data-flipped")) this.squares.flip();
  }

  focusSquares() {
    find(this, "[data-square][tabindex='0']").focus({ preventScroll: true });
  }

  /** Whether the reader has made input that waits for the rules. */
  get waiting() {
    return this.#kept.length > 0;
  }

  /**
   * @param {string} text Our own words.
   * @param {(Node | string)[]} more Anything to put after them as it is.
   */
  say(text, ...more) {
    this.message.replaceChildren(named(text), ...more);
    this.message.removeAttribute("data-reason");
    if (text) this.dataset.used = "";
  }

  /**
   * @param {number} square 0 stands for a light square.
   * @param {boolean} [dropped] Whether a drag has already brought the piece there.
   */
  tap(square, dropped) {
    if (this.onTap) return this.onTap(square);
    if (this.locked) return this.say(this.locked);
    if (!this.position) return this.#keep(square);
    // After a refusal, a tap on the same piece starts afresh rather than putting it down.
    if (this.message.dataset.reason && `${this.#path}` === `${square}`) this.#path = [];
    const reached = this.#path.length;
    const { path, move, refusal } = choose(this.position, this.#path, square, this.last);
    this.#path = path;
    this.#refuse(refusal);
    if (move) return this.#play(move, dropped ? path.length : reached);
    this.#draw();
    if (refusal) return;
    if (path.length > Math.max(1, reached) && !dropped)
      this.squares.animate(path.slice(reached - 1));
    const targets = either(this.#targets());
    if (path.length > 1) this.say(`Keep jumping: on to ${targets}.`);
    else this.say(path.length ? `The piece on ${square} can go to ${targets}.` : "");
  }

  /** @param {string} text A typed move, or one square. */
  enter(text) {
    const squares = (text.match(/\d+/g) ?? []).map(Number);
    const stray = squares.find((square) => !this.squares.cells.has(square));
    if (stray !== undefined) return this.say(`There is no square ${stray}. They run from 1 to 32.`);
    if (!this.position && !this.onTap && !this.locked) return this.#keep(text);
    if (squares.length > 1 && squares[0] !== this.#path.at(-1)) this.#path = [];
    const { fen } = this;
    if (squares.length > 1 && this.#path.length) squares.shift();
    for (const [hop, square] of squares.entries()) {
      // To a tap, the square that a circular jump ends on would put the piece down again.
      if (hop && square === this.#path.at(-1)) return this.say("Type each landing square in turn.");
      this.tap(square);
      if (this.fen !== fen || (hop && this.message.dataset.reason)) break;
    }
  }

  /** @param {string} text What has been typed so far. */
  echo(text) {
    this.#typed = text;
    this.#drawTurn();
  }

  /** Put back a piece that is picked up or halfway through a jump. True if there was more to undo. */
  cancel() {
    const begun = this.#path.length > 1 || this.waiting;
    this.#path = [];
    this.#kept = [];
    this.#refuse();
    this.say("");
    if (this.fen && !this.onTap) this.#draw();
    return begun;
  }

  /** @param {number} square */
  canLift(square) {
    return !this.onTap && !this.locked && !!this.squares.cells.get(square)?.dataset.piece;
  }

  /** @param {number} square */
  lift(square) {
    if (this.#path.at(-1) === square || this.#kept.at(-1) === square) return;
    if (this.#path.length === 1) this.#path = [];
    this.tap(square);
  }

  /**
   * @param {Move} move
   * @param {number} seen
   */
  #play(move, seen) {
    this.#seen = seen;
    this.onMove(move);
    this.#seen = 1;
  }

  /** @param {number | string} input */
  #keep(input) {
    this.#kept.push(input);
    this.#draw();
    this.onWake();
  }

  #targets() {
    const path = this.#path;
    const open = this.position && path.length ? routes(this.position, path) : [];
    return open.map((move) => move.path[path.length]);
  }

  #draw() {
    const { squares, position } = this;
    const path = this.#path;
    const pieces = piecesOf(this.fen);
    let captured = this.#captured;
    const [route] = position && path.length > 1 ? routes(position, path) : [];
    if (route) {
      captured = new Map(
        route.captures.slice(0, path.length - 1).map((at) => [at, `${pieces.get(at)}`]),
      );
      const piece = `${pieces.get(path[0])}`;
      for (const square of [path[0], ...captured.keys()]) pieces.delete(square);
      pieces.set(path[path.length - 1], piece);
    }
    squares.draw(pieces, captured);
    squares.select(path.filter((square) => position?.hops[square] || route).at(-1));
    squares.mark("target", this.#targets());
    squares.mark("last", route ? path : (this.last?.path ?? []));
    squares.mark(
      "kept",
      this.#kept.flatMap((input) => `${input}`.split(/\D+/).map(Number)),
    );
    this.#drawTurn();
  }

  #drawTurn() {
    const turn = find(this, ".ck-turn");
    const side = this.fen[0] === "B" ? "Black" : "White";
    const idle = this.position?.outcome ? "Game over" : this.fen && named(`${side} to move`);
    turn.textContent = this.#typed ? `${this.#typed}_` : idle;
    if (this.fen) turn.dataset.side = side.toLowerCase();
  }

  /** @param {Refusal} [refusal] None clears the last one. */
  #refuse(refusal) {
    const { squares } = this;
    squares.mark("refused", refusal?.squares ?? []);
    squares.mark("lit", refusal?.instead.flat() ?? []);
    squares.arrows("instead", refusal?.instead ?? []);
    squares.arrows("hint", []);
    if (!refusal) return;
    const href = settings().links[refusal.name];
    this.say(refusal.say, " ", href ? make("a", { href }, "Read the rule") : "");
    this.message.dataset.reason = refusal.name;
  }
}

define("checkers-board", Board);

/**
 * The board inside a widget.
 * @param {ParentNode} widget
 */
export function boardOf(widget) {
  const board = find(widget, "checkers-board");
  customElements.upgrade(board); // Instant navigation makes a parent before its children.
  return /** @type {Board} */ (board);
}
