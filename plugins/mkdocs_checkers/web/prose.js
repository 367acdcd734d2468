import { boardOf } from "./board.js";
import { Widget, define, find } from "./dom.js";
import { animationTime } from "./squares.js";

/** @import {Diagram} from "./diagram.js" */

const PAUSE_MS = 350;

/** Inline code that plays its moves on a board, or lights its squares. */
class ProseMove extends Widget {
  setUp() {
    this.role = "button";
    this.tabIndex = 0;
    this.title = this.dataset.steps ? "Play this on the board" : "Show these squares on the board";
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

  get figure() {
    return find(document, `#${this.dataset.for}`);
  }

  get diagram() {
    return /** @type {Diagram} */ (find(this.figure, "checkers-diagram"));
  }

  /** @param {boolean} shown */
  point(shown) {
    const { squares } = boardOf(this.figure);
    /** @type {number[] | null} */
    const steps = this.data("steps");
    if (!steps) return squares.mark("lit", shown ? this.data("squares") : []);
    const moves = shown ? this.diagram.movesTo(steps[steps.length - 1]).slice(-steps.length) : [];
    squares.arrows(
      "preview",
      moves.map((move) => move.path),
    );
  }

  async play() {
    const board = boardOf(this.figure);
    for (
      let fold = board.closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    ) {
      fold.open = true;
    }
    board.scrollIntoView({ block: "nearest" });
    /** @type {number[] | null} */
    const steps = this.data("steps");
    this.point(!steps);
    if (!steps) return board.say(`Squares ${this.data("squares").join(", ")} are lit.`);
    const { line, drawn } = this.diagram;
    for (const step of steps) {
      const moves = this.diagram.movesTo(step);
      board.cancel();
      line?.go(drawn, moves, true);
      const pause = animationTime(moves[moves.length - 1]) + PAUSE_MS;
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (line?.moves !== moves) return; // The reader has taken over.
    }
  }
}

define("checkers-move", ProseMove);
