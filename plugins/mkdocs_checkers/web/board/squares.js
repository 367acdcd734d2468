import { find, findAll, makeSvg } from "../page/dom.js";
import { words } from "../page/words.js";

const HOP_MS = 170;
/** @type {Record<string, string>} */
const PIECES = { b: "man.black", B: "king.black", w: "man.white", W: "king.white" };
/** @type {MediaQueryList | undefined} */
let still;
/** @type {Record<string, string[]>} By game, then by number. */
const names = {};

/**
 * The letter of the piece on each square: `b` and `w` for men, capitals for kings.
 * @param {string} fen
 */
export function piecesOf(fen) {
  /** @type {Map<number, string>} */
  const pieces = new Map();
  for (const army of fen.split(":").slice(1)) {
    for (const [, king, square] of army.matchAll(/(K?)(\d+)/g)) {
      pieces.set(Number(square), king ? army[0] : army[0].toLowerCase());
    }
  }
  return pieces;
}

/**
 * What players call a square, in the game of a position that some board has shown.
 * @param {string} fen
 * @param {number} square
 */
export function nameIn(fen, square) {
  return names[fen.split(":")[3]]?.[square] ?? `${square}`;
}

/**
 * The number of the square that holds `target`, or 0 for a light square.
 * @param {EventTarget | null} target
 */
export function squareOf(target) {
  const cell = target instanceof Element && target.closest("[data-square]");
  return cell ? Number(cell.getAttribute("data-n") ?? cell.getAttribute("data-square")) : 0;
}

/** The picture: pieces, highlights and arrows on the squares that Python rendered. */
export class Squares {
  /** @type {Map<number, HTMLElement>} Row by row, as they lie on an unflipped board. */
  cells = new Map();
  /** @type {string[]} By number. */
  names = [];

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    this.grid = find(board, "[role=grid]");
    this.overlay = find(board, "svg > g:last-child");
    this.survey();
  }

  /** Learn the squares from the page. */
  survey() {
    const { dataset } = this.board;
    const cells = findAll(this.grid, "[data-square]");
    if ("flipped" in dataset) cells.reverse();
    this.cells = new Map(cells.map((cell) => [squareOf(cell), cell]));
    this.names = names[`${dataset.variant}`] = [];
    for (const [square, cell] of this.cells) this.names[square] = `${cell.dataset.square}`;
  }

  /** @param {number} square What players call it. */
  name = (square) => this.names[square];

  /**
   * Where a square is drawn, in squares from the top left of an unflipped board.
   * @param {number} square
   */
  #centre(square) {
    const size = this.grid.children.length;
    const place = [...this.cells.keys()].indexOf(square) * 2;
    const row = Math.floor(place / size);
    const indented = (row + Number("mirrored" in this.board.dataset)) % 2 ? 0.5 : 1.5;
    return [(place % size) + indented, row + 0.5];
  }

  /** @param {number} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.cells.get(square));
  }

  /** @param {number} square */
  piece(square) {
    return find(this.cell(square), "i");
  }

  /**
   * @param {Map<number, string>} pieces
   * @param {Map<number, string>} captured Pieces to leave as a faint trace.
   */
  draw(pieces, captured = new Map()) {
    for (const [square, cell] of this.cells) {
      const piece = pieces.get(square);
      if (piece !== (cell.getAttribute("data-piece") ?? undefined)) {
        const name = words(piece ? PIECES[piece] : "board.empty");
        cell.ariaLabel = words("board.square", { square: this.name(square), piece: name });
        set(cell, "data-piece", piece);
      }
      set(cell, "data-captured", piece ? undefined : captured.get(square));
    }
  }

  /**
   * Give these squares, and no others, the attribute `data-{name}`.
   * @param {string} name
   * @param {number[]} squares
   */
  mark(name, squares) {
    this.#give(`data-${name}`, "", squares);
  }

  /** @param {(number | undefined)[]} selected */
  select(...selected) {
    this.#give("aria-selected", "true", selected);
  }

  /**
   * @param {string} attribute
   * @param {string} value
   * @param {(number | undefined)[]} squares
   */
  #give(attribute, value, squares) {
    for (const cell of findAll(this.grid, `[${attribute}]`)) {
      if (!squares.includes(squareOf(cell))) cell.removeAttribute(attribute);
    }
    for (const square of squares) {
      if (square && this.cells.has(square)) set(this.cell(square), attribute, value);
    }
  }

  /**
   * Replace the arrows of one kind. A path of one square is a ring.
   * @param {string} kind
   * @param {number[][]} paths
   */
  arrows(kind, paths) {
    for (const old of findAll(this.overlay, `.ck-${kind}`)) old.remove();
    for (const path of paths) {
      if (path.length === 1) {
        const [cx, cy] = this.#centre(path[0]);
        this.overlay.append(makeSvg("circle", { class: `ck-${kind}`, cx, cy, r: 0.45 }));
      }
      path.slice(1).forEach((square, hop) => {
        const [x, y] = this.#centre(path[hop]);
        const [toX, toY] = this.#centre(square);
        const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
        const shaft = Math.hypot(toX - x, toY - y) - 0.45;
        this.overlay.append(
          makeSvg("path", {
            class: `ck-${kind}`,
            transform: `translate(${x} ${y}) rotate(${angle})`,
            d: `M.3-.08H${shaft}v-.15l.38.23-.38.23v-.15H.3z`,
          }),
        );
      });
    }
  }

  /**
   * Carry the piece that is already drawn at the end of `path` along it.
   * @param {number[]} path
   */
  animate(path) {
    if (path.length < 2 || (still ??= matchMedia("(prefers-reduced-motion: reduce)")).matches)
      return;
    const end = path[path.length - 1];
    const [endX, endY] = this.#centre(end);
    const scale = ("flipped" in this.board.dataset ? -100 : 100) / this.grid.children.length;
    const frames = path.map((square) => {
      const [x, y] = this.#centre(square);
      const translate = `${(x - endX) * scale}cqw ${(y - endY) * scale}cqw`;
      return { translate, easing: "ease-in-out" };
    });
    const piece = this.piece(end);
    // Raised by a class, since animating z-index would keep every frame on the main thread.
    piece.classList.add("ck-moving");
    piece.animate(frames, animationTime({ path })).onfinish = () =>
      piece.classList.remove("ck-moving");
  }

  /** Turn the board round by reversing the squares, so that reading order follows the eye. */
  flip() {
    const focused = document.activeElement;
    for (const row of [...this.grid.children].reverse()) {
      row.append(...[...row.children].reverse());
      this.grid.append(row);
    }
    this.board.toggleAttribute("data-flipped");
    if (focused instanceof HTMLElement && this.grid.contains(focused)) focused.focus();
  }
}

/**
 * How long a move takes to show, in milliseconds.
 * @param {{path: number[]}} move
 */
export function animationTime({ path }) {
  return (path.length - 1) * HOP_MS;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value
 */
function set(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
