import { find, make } from "../../page/dom.js";
import { FreeBoard } from "./free-board.js";
import { listenToSteps } from "./steps.js";
import { lineTo, stepped } from "./tree.js";

/** @import {Place} from "../../rules/protocol.js" */
/** @import {Free} from "./free-board.js" */
/** @import {Tree} from "./tree.js" */

/** @typedef {Free & {tree: Tree, at: number}} Placed `at` is the reader's place in the tree. */

/**
 * A board beside a score sheet, whose moves are buttons with the `data-id` of their places.
 * @template {Placed} State
 * @extends {FreeBoard<State>}
 */
export class TreeBoard extends FreeBoard {
  setUp() {
    listenToSteps(this, (step) => this.step(step));
    this.addEventListener("click", ({ target }) => {
      const move = target instanceof Element && target.closest("[data-id]");
      if (move) this.visit(Number(move.getAttribute("data-id")));
    });
  }

  /** @param {string} step */
  step(step) {
    const target = stepped(this.state.tree, this.state.at, step);
    if (target !== undefined) this.visit(target);
  }

  /** @param {number} at */
  visit(at, tree = this.state.tree) {
    const animate = !!at && tree[at].after === this.state.at;
    this.board.cancel();
    this.go({ line: lineTo(tree, at), animate }, at, tree);
    this.readOut();
  }

  /** Tell a screen reader what the sheet says of the present move. */
  readOut() {
    const signs = this.querySelector("[aria-current]")?.getAttribute("title");
    const comment = this.querySelector("[aria-current] + .ck-comment")?.textContent;
    const said = [signs, comment].filter(Boolean).join(" ");
    if (said) this.board.status.news.append(make("span", { class: "ck-spoken" }, ` ${said}`));
  }

  /**
   * @param {Free} _next
   * @param {number} [_near] The place in the tree from which to look for its line.
   * @param {Tree} [_tree]
   */
  go(_next, _near, _tree) {}

  /**
   * Mark the reader's place on the sheet, and draw its arrows.
   * @param {number} at
   * @param {Place["shapes"]} shapes
   */
  showPlace(at, shapes = []) {
    const sheet = find(this, ".ck-score-sheet");
    /** @type {HTMLElement | null} */
    const current = sheet.querySelector(`[data-id="${at}"]`);
    sheet.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    requestAnimationFrame(() => {
      sheet.scrollTop = current ? current.offsetTop - sheet.clientHeight / 3 : 0;
    });
    for (const colour of "GRYB") {
      const paths = shapes.filter(([each]) => each === colour).map(([, path]) => path);
      this.board.squares.arrows(`drawn-${colour}`, paths);
    }
  }
}
