import { rules } from "./client.js";
import { find, findAll } from "./dom.js";
import { piecesOf } from "./squares.js";

/** @import {Analysis} from "./analysis.js" */

/** Sets up a position by hand. Python judges it when the reader is done. */
export class Editor {
  /** @type {Map<number, string>} */
  pieces = new Map();
  chosen = "b";

  /** @param {Analysis} analysis */
  constructor(analysis) {
    const { line } = analysis;
    this.analysis = analysis;
    const palette = findAll(analysis, ".ck-palette button");
    for (const button of palette) {
      button.addEventListener("click", () => {
        this.chosen = `${button.dataset.piece}`;
        for (const each of palette) each.ariaPressed = `${each === button}`;
      });
    }
    analysis.field("turn").addEventListener("change", () => this.draw());
    analysis.bind({
      done: async () =>
        analysis.begin(
          await rules.ask({
            op: "place",
            pieces: [...this.pieces],
            turn: analysis.field("turn").value,
          }),
        ),
      cancel: () => line.go(line.start, line.moves),
      clear: () => {
        this.pieces.clear();
        this.draw();
      },
    });
  }

  open() {
    const { analysis } = this;
    const { board } = analysis;
    analysis.nextTask();
    this.pieces = piecesOf(board.fen);
    analysis.field("turn").value = board.fen[0];
    this.toggle(true);
    this.draw();
    board.say("Choose a piece, then tap squares to place it. Tap it again to remove it.");
    board.onTap = (square) => {
      if (!square) return;
      if (this.pieces.get(square) === this.chosen) this.pieces.delete(square);
      else this.pieces.set(square, this.chosen);
      this.draw();
      board.say(`${board.squares.cell(square).ariaLabel}.`);
    };
  }

  close() {
    if (find(this.analysis, ".ck-setup").contains(document.activeElement)) {
      this.analysis.board.focusSquares();
    }
    this.analysis.board.onTap = undefined;
    this.toggle(false);
  }

  /** @param {boolean} editing */
  toggle(editing) {
    find(this.analysis, ".ck-setup").hidden = !editing;
    find(this.analysis, ".ck-report").hidden = editing;
    // These tools act on the line, which is not what the board shows meanwhile.
    for (const tool of findAll(this.analysis, ".ck-tools > :not([data-view])")) {
      Object.assign(tool, { hidden: editing }, editing && { tabIndex: -1 });
    }
  }

  draw() {
    const placed = [...this.pieces].sort(([one], [other]) => one - other);
    const army = (/** @type {string} */ side) =>
      placed
        .filter(([, piece]) => piece.toUpperCase() === side)
        .map(([square, piece]) => `${piece === side ? "K" : ""}${square}`);
    this.analysis.board.show(`${this.analysis.field("turn").value}:W${army("W")}:B${army("B")}`);
  }
}
