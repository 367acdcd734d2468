import { button, find, findAll, make, unbroken } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { notation, recordOf } from "../../rules/line.js";
import { drawShapes } from "./shapes.js";
import { listenToSteps } from "./steps.js";
import { lineTo, locate, stepped } from "./tree.js";

/** @import {Place} from "../../rules/protocol.js" */
/** @import {Free, FreePlay} from "./free-play.js" */
/** @import {Tree} from "./tree.js" */

/**
 * `at` is the reader's place in the tree. Their line may leave it there, after `shared` moves.
 * @typedef {Free & {tree: Tree, at: number, shared?: number}} Placed
 * @typedef {HTMLElement & {freePlay: FreePlay, state: Placed,
 *   go(next: Free, near?: number, tree?: Tree): void}} Owner Its `go` finds the line in the tree.
 */

/** Moves through a tree by a widget's score sheet, whose buttons have their places' `data-id`. */
export class TreeView {
  /** The present move's note, for wherever the sheet is not beside the board. */
  #note = make("span", { class: "ck-remark" });

  /** @param {Owner} widget */
  constructor(widget, canStep = () => true) {
    this.widget = widget;
    this.board = widget.freePlay.lines.board;
    listenToSteps(widget, (step) => canStep() && this.step(step));
    widget.addEventListener("click", ({ target }) => {
      const move = target instanceof Element && target.closest("[data-id]");
      if (!move) return;
      this.visit(Number(move.getAttribute("data-id")));
      this.board.reveal();
    });
  }

  /** @param {string} step On the reader's own line, "back" undoes a move, and any other step drops it. */
  step(step) {
    const { state, freePlay } = this.widget;
    const away = isAway(state) && step !== "first" && step !== "last";
    if (away && step === "back") return freePlay.undo();
    const target = away ? state.at : stepped(state.tree, state.at, step);
    if (target !== undefined) this.visit(target);
  }

  /** @param {number} at */
  visit(at, tree = this.widget.state.tree) {
    const animate = !!at && tree[at].after === this.widget.state.at;
    this.board.cancel();
    this.widget.go({ line: lineTo(tree, at), animate }, at, tree);
    this.readOut();
  }

  /**
   * Show a game, or the line on which the reader has left it.
   * @param {Placed} state
   * @param {AbortSignal} signal
   */
  show(state, signal, canReturn = true) {
    const { line, tree, at, shared } = state;
    const [{ freePlay }, away] = [this.widget, isAway(state)];
    const moves = notation(line.moves.slice(shared), tree[at].counted);
    freePlay.written.textContent = "";
    this.showPlace(at, away ? [] : tree[at].shapes);
    const shown = freePlay.show(state, signal);
    const back = button(words("viewer.return"), () => {
      find(this.widget, "[data-step=next]").focus({ preventScroll: true });
      this.visit(at);
    });
    const own = unbroken(words("viewer.your-line", { moves }));
    const written = make("span", { "aria-live": "off" }, ...own);
    if (away) this.board.status.news.append(" ", written, canReturn ? back : "");
    else this.readOut();
    return shown;
  }

  /** Say under the board what the sheet says of the present move, or before the first. */
  readOut() {
    const signs = this.widget.querySelector("[aria-current]")?.getAttribute("title");
    const after = this.widget.state.at ? "[aria-current] + " : ".ck-score-sheet > :first-child";
    const comment = this.widget.querySelector(`${after}.ck-comment`)?.textContent;
    const said = [signs, comment].filter(Boolean).join(" ");
    this.#note.replaceChildren(...unbroken(` ${said}`));
    if (said) this.board.status.news.append(this.#note);
  }

  /**
   * Mark the reader's place on the sheet, and draw its arrows.
   * @param {number} at
   * @param {Place["shapes"]} shapes
   */
  showPlace(at, shapes = []) {
    const sheet = find(this.widget, ".ck-score-sheet");
    /** @type {HTMLElement | null} */
    const current = sheet.querySelector(`[data-id="${at}"]`);
    sheet.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    requestAnimationFrame(() => {
      sheet.scrollTop = current ? current.offsetTop - sheet.clientHeight / 3 : 0;
    });
    drawShapes(this.board, shapes);
  }
}

/** @param {Placed} state Whether the reader's line has left the tree. */
export function isAway({ line, shared = line.moves.length }) {
  return shared < line.moves.length;
}

/**
 * A line with its place in a tree.
 * @param {Free} next
 * @param {Tree} tree
 * @param {number} near The place from which to look for it.
 * @returns {Placed}
 */
export function placedIn(next, tree, near) {
  const { fen, moves } = recordOf(next.line);
  return { ...next, tree, at: 0, shared: 0, ...locate(tree, fen, moves, near) };
}

/**
 * The game on a sheet that the build wrote.
 * @param {ParentNode} holder
 */
export function gameIn(holder) {
  /** @type {Tree} */
  const tree = [];
  for (const { dataset } of findAll(holder, "[data-place]")) {
    tree[Number(dataset.id ?? 0)] = {
      ...JSON.parse(`${dataset.place}`),
      move: dataset.move && JSON.parse(dataset.move),
    };
  }
  const file = `${find(holder, "[download]").getAttribute("href")}`;
  return { tree, pdn: decodeURIComponent(file.slice(file.indexOf(",") + 1)) };
}
