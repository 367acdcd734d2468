import { find, findAll, make } from "../page/dom.js";
import { reveal } from "../page/in-view.js";
import { settings } from "../page/settings.js";
import { Widget, define } from "../page/widget.js";
import { listFormat, words } from "../page/words.js";
import { choose, routes } from "./choice.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { isSoundOn, sound, toggleSound } from "./sound.js";
import { Squares, piecesOf } from "./squares.js";
import { Status } from "./status.js";
import { Toolbar } from "./toolbar.js";

/** @import {Description, Ply} from "../rules/protocol.js" */
/** @import {Refusal} from "./choice.js" */

/**
 * What input does: it makes a move, it goes to the widget as it is, it is refused, or it first
 * has the widget leave what it is showing and then counts as input in the mode that follows.
 * @typedef {{onMove: (move: Ply) => void} | {onTap: (square: number) => void} | {why: string}
 *   | {onTouch: () => void}} Mode
 */

/**
 * Shows a position and collects a move. The widget around it says which moves there are.
 * Input that comes before they are known is kept, and played when they arrive.
 */
export class Board extends Widget {
  squares = new Squares(this);
  toolbar = new Toolbar(this);
  status = new Status(this);
  /** The key of the position shown. `data-fen` is the same position as people write it. */
  fen = this.dataset.position ?? this.dataset.fen ?? "";
  /** The game that it was last asked to `become`. */
  becoming = "";

  /** @type {Description | undefined} */
  position;
  /** @type {Ply | undefined} */
  last;

  /** @type {Description[] | undefined} With each side to move, if the turn is open. */
  #sides;
  /** @type {Mode} Only `present` changes it. */
  #mode = { why: "" };
  /** @type {number[]} */
  #path = [];
  /** @type {(number | string)[]} Taps and typed moves that wait for the rules. */
  #kept = [];
  /** @type {Map<number, string>} */
  #captured = new Map();
  /** How many squares of the move being shown the reader has already seen it reach. */
  #seen = 1;
  /** The square of the tap that made the reader's last move. */
  #landed = -1;
  #typed = "";
  #over = false;

  constructor() {
    super();
    // A theme may copy a live board, as into a footnote's tooltip. The copy starts afresh.
    for (const made of findAll(this, ".ck-tools, .ck-moves, progress")) made.remove();
    this.squares.overlay.replaceChildren();
    delete this.dataset.rules;
  }

  setUp() {
    const { grid } = this.squares;
    // A message is no use off the screen, nor without its board.
    this.addEventListener("click", () => this.reveal());
    this.addEventListener(
      "keydown",
      ({ key }) => ["Tab", "Shift"].includes(key) || this.reveal(),
      true,
    );
    this.describeInput();
    setTimeout(() => listFormat());
    listenToPointer(this.squares, this);
    listenToKeys(grid, this);
    for (const type of ["pointerdown", "focusin", "click"]) {
      grid.addEventListener(type, () => this.wake(), true);
    }
  }

  describeInput() {
    const help = words("board.help", { move: this.dataset.step ?? "11-15" });
    this.squares.grid.setAttribute("aria-description", help);
  }

  /**
   * Change to another game's squares. They are empty until `present`.
   * @param {string} variant
   */
  async become(variant) {
    this.becoming = variant;
    if (variant !== this.variant) await (await import("./become.js")).become(this);
  }

  get variant() {
    return this.dataset.variant ?? "american";
  }

  /** The side that starts a game. */
  get first() {
    return this.dataset.first ?? "black";
  }

  /** The key of the position shown, in which a piece that is picked up settles an open turn. */
  get settled() {
    return (this.#sides && this.position?.fen) ?? this.fen;
  }

  /** Tell the widget that the reader may be about to need the rules. */
  wake() {
    this.dispatchEvent(new Event("wake"));
  }

  reveal() {
    reveal(this);
  }

  /** Add the tools that change only how the board looks, and perhaps how it sounds. */
  addViewTools(audible = false) {
    find(this, ".ck-tray").append(this.toolbar.element);
    this.toolbar.add("flip", () => {
      this.squares.flip();
      this.dispatchEvent(new Event("flip"));
    });
    if (audible) {
      const tool = this.toolbar.add("sound", () => (tool.ariaPressed = `${toggleSound()}`));
      tool.ariaPressed = `${isSoundOn()}`;
    }
    if (!this.fen) return;
    const numbers = this.toolbar.add("numbers", () => {
      numbers.ariaPressed = `${this.toggleAttribute("data-numbers")}`;
    });
    numbers.ariaPressed = `${this.hasAttribute("data-numbers")}`;
  }

  /**
   * Show a position, whose moves are unknown until `offer`.
   * @param {string} fen Empty for the numbering key.
   * @param {Mode} mode
   * @param {{move: Ply, from: string, animate?: boolean}} [last] How it came about.
   */
  present(fen, mode, last) {
    this.#mode = mode;
    if (!fen) return;
    const before = piecesOf(last?.from ?? "");
    this.#captured = new Map(last?.move.captures.map((at) => [at, before.get(at) ?? ""]));
    this.fen = fen;
    this.last = last?.move;
    this.position = this.#sides = undefined;
    this.#path = [];
    this.#over = false;
    const early = this.#kept;
    if (!last?.animate || !("onMove" in mode)) this.#kept = [];
    this.judge();
    this.#refuse();
    this.say();
    this.#draw();
    this.squares.mark("crowned", last?.animate && last.move.touch ? last.move.path.slice(-1) : []);
    if (last?.animate) {
      this.squares.animate(last.move.path.slice(this.#seen - 1));
      sound(last.move.touch ? "crown" : last.move.captures.length ? "capture" : "move");
    }
    // Input that came early counts too, unless it is only a second tap on the landing square.
    if ("onTouch" in mode && `${early}` !== `${this.#landed}`) {
      queueMicrotask(() => early.forEach((input) => this.#take(input)));
    }
  }

  /**
   * Put a sign on the last move, or take it away.
   * @param {"right" | "wrong"} [verdict]
   * @param {number} [square] Where, if not on the last move.
   */
  judge(verdict, square = this.last?.path.at(-1)) {
    if (!verdict && !this.dataset.verdict) return;
    this.squares.mark("judged", verdict && square ? [square] : []);
    if (verdict) sound((this.dataset.verdict = verdict));
    else delete this.dataset.verdict;
  }

  /** Show that the game is over, although the position may have moves. */
  finish() {
    this.#over = true;
    this.#drawTurn();
  }

  /** @param {number | string} input A tap, or a typed move. */
  #take(input) {
    if (typeof input === "string") this.type(input);
    else this.tap(input);
  }

  /**
   * Take the moves of the position shown, and play whatever was kept.
   * @param {Description[]} sides One, or if the turn is open one for each side.
   */
  offer(...sides) {
    if (sides.length > 1) this.#sides = sides;
    else [this.position] = sides;
    const doubled = `${this.#kept}` === `${this.#landed}`;
    while (this.#ready && this.#kept.length) {
      this.#take(this.#kept.splice(0, 1)[0]);
    }
    // The second tap of a double tap must not cover the news. It may yet begin the next move.
    if (doubled && this.status.message.dataset.reason) this.cancel();
    if (doubled) this.say();
    this.#draw();
  }

  /** Whether the moves are known. */
  get #ready() {
    return !!(this.position ?? this.#sides);
  }

  /** @param {number} square While the turn is open, it goes to whichever piece is picked up. */
  #decide(square) {
    const side = this.#sides?.find(({ hops }) => square in hops);
    if (!side || side === this.position || this.#path.length > 1) return;
    this.position = side;
    this.#path = [];
  }

  /** Whether White is at the top. */
  get flipped() {
    return this.hasAttribute("data-flipped");
  }

  /** @param {boolean} flipped */
  face(flipped) {
    if (flipped !== this.flipped) this.squares.flip();
  }

  focusSquares() {
    find(this, "[data-square][tabindex='0']").focus({ preventScroll: true });
  }

  /** Whether the reader is waiting, with input that is kept or with none allowed. */
  get waiting() {
    return this.#kept.length > 0 || "why" in this.#mode;
  }

  /** @param {(Node | string)[]} message */
  say(...message) {
    this.status.say(...message);
  }

  /**
   * @param {number} square 0 stands for a light square.
   * @param {boolean} [dropped] Whether a drag has already brought the piece there.
   * @param {boolean} [landing] Whether it can only be meant as where a piece goes.
   */
  tap(square, dropped, landing = dropped) {
    if ("onTouch" in this.#mode) this.#mode.onTouch();
    if (dropped) this.reveal();
    const mode = this.#mode;
    if ("onTouch" in mode) return;
    if ("onTap" in mode) return mode.onTap(square);
    if ("why" in mode) return this.say(mode.why);
    if (!this.#ready) return this.#keep(square);
    if (!landing) this.#decide(square);
    if (!this.position) return this.say(words("board.either"));
    // After a refusal, a tap on the same piece starts afresh rather than putting it down.
    if (this.status.message.dataset.reason && `${this.#path}` === `${square}`) this.#path = [];
    const reached = this.#path.length;
    const { path, move, refusal } = choose(this.position, this.#path, square, this.last);
    this.#path = path;
    this.#refuse(refusal);
    if (move) {
      this.#seen = dropped ? path.length : reached;
      this.#landed = square;
      mode.onMove(move);
      this.#seen = 1;
      return;
    }
    this.#draw();
    if (refusal) return;
    if (path.length > Math.max(1, reached) && !dropped)
      this.squares.animate(path.slice(reached - 1));
    const { name } = this.squares;
    const values = { square: name(square), targets: this.#targets().map(name) };
    this.say(path.length ? words(path.length > 1 ? "board.jump-on" : "board.targets", values) : "");
  }

  /** @param {string} text A typed move, or one square. */
  type(text) {
    if ("onTouch" in this.#mode) this.#mode.onTouch();
    const { cells, names } = this.squares;
    const move = text.replace(/^\d+\.+(?=\D*\d+\D+\d)/, ""); // less any move number
    const typed = move.toLowerCase().match(/[a-j]?\d+/g) ?? [];
    const squares = typed.map((name) => +name || names.indexOf(name));
    const square = typed.find((_, hop) => !cells.has(squares[hop]));
    const stray = "lettered" in this.dataset ? "error.square-lettered" : "error.square";
    if (square) return this.say(words(stray, { square, last: cells.size }));
    if (!this.#ready && "onMove" in this.#mode) return this.#keep(`${squares}`);
    if (squares.length > 1 && squares[0] !== this.#path.at(-1)) this.#path = [];
    const { fen } = this;
    if (squares.length > 1 && this.#path.length) squares.shift();
    for (const [hop, square] of squares.entries()) {
      // To a tap, the square that a circular jump ends on would put the piece down again.
      if (hop && square === this.#path.at(-1)) return this.say(words("board.each-landing"));
      this.tap(square, false, hop > 0);
      if (this.fen !== fen || (hop && this.status.message.dataset.reason)) break;
    }
  }

  /** @param {string} text What has been typed so far. */
  echo(text) {
    this.#typed = text;
    this.#drawTurn();
  }

  /** Put back a piece that is picked up or halfway through a jump. True if there was more to undo. */
  cancel() {
    const begun = this.#path.length > 1 || this.#kept.length > 0;
    this.#path = [];
    this.#kept = [];
    if (this.#sides) this.position = undefined;
    this.#refuse();
    this.say("");
    if ("onMove" in this.#mode) this.#draw();
    return begun;
  }

  /** @param {number} square */
  canLift(square) {
    return (
      ("onMove" in this.#mode || "onTouch" in this.#mode) &&
      !!this.squares.cells.get(square)?.dataset.piece
    );
  }

  /** @param {number} square */
  lift(square) {
    if (this.#path.at(-1) === square || this.#kept.at(-1) === square) return;
    if (this.#path.length === 1) this.#path = [];
    this.tap(square);
  }

  /** @param {number | string} input */
  #keep(input) {
    this.#kept.push(input);
    this.#draw();
    this.wake();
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
    const [route] = position && path.length > 1 ? routes(position, path) : [];
    const taken = route?.captures.slice(0, path.length - 1) ?? [];
    const captured = route ? new Map(taken.map((at) => [at, `${pieces.get(at)}`])) : this.#captured;
    if (route) {
      const piece = `${pieces.get(path[0])}`;
      const crowned = path.some((square) => position?.crowning?.includes(square));
      for (const square of [path[0], ...(position?.staying ? [] : taken)]) pieces.delete(square);
      pieces.set(path[path.length - 1], crowned ? piece.toUpperCase() : piece);
    }
    const fields = this.settled.split(":", 3).join(":");
    this.dataset.fen = fields.replace(/\d+/g, (square) => squares.name(+square));
    squares.draw(pieces, captured);
    squares.mark("taken", taken);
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
    const side = { B: "black", W: "white" }[`${this.dataset.fen?.[0]}`];
    const code = this.#over || this.position?.outcome ? "board.over" : "board.turn";
    const idle = side ? words(code, { side: words(`side.${side}`) }) : "";
    const text = this.#typed ? `${this.#typed}_` : idle;
    if (turn.textContent !== text) turn.textContent = text;
    turn.classList.toggle("ck-typing", !!this.#typed);
    if (!side) delete turn.dataset.side;
    else if (turn.dataset.side !== side) turn.dataset.side = side;
  }

  /** @param {Refusal} [refusal] None clears the last one. */
  #refuse(refusal) {
    const { squares } = this;
    squares.mark("refused", refusal?.squares ?? []);
    squares.mark("lit", refusal?.instead.flat() ?? []);
    squares.arrows("instead", refusal?.instead ?? []);
    squares.arrows("hint", []);
    if (!refusal) return;
    // A site's lessons teach its own game, but for those on a rule that other games share.
    const { links, variant } = settings();
    const href = links[variant === this.dataset.variant ? refusal.name : `*${refusal.name}`];
    this.say(refusal.say, " ", href ? make("a", { href }, words("refusal.link")) : "");
    this.status.message.dataset.reason = refusal.name;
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
