import { find, make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { extended, isOpen, shortened, turnOf } from "../../rules/line.js";
import { watch } from "./line-board.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {LineBoard, Said} from "./line-board.js" */
/** @import {Ply} from "../../rules/protocol.js" */

/**
 * `coming` holds moves that go on playing by themselves, until the reader takes over.
 * @typedef {{line: Line, animate?: boolean, say?: string | Said, coming?: Ply[]}} Free
 * @typedef {HTMLElement & {lines: LineBoard, state: Free, go(next: Free): void}} Owner
 *   Its `go` works out the rest of its state from the line.
 */

/** Lets the reader play both sides on a widget's board. */
export class FreePlay {
  /** Where the reader's moves are written out. */
  written = make("p", { class: "ck-moves" });

  /** @param {Owner} widget */
  constructor(widget) {
    this.widget = widget;
    this.lines = widget.lines;
    find(widget.lines.board, ".ck-bar").append(this.written);
  }

  /**
   * @param {Free} state
   * @param {AbortSignal} signal
   */
  async show({ line, animate, say, coming = [] }, signal) {
    this.lines.display(line, { onMove: (move) => this.play(line, move) }, animate, say);
    const last = line.moves.at(-1);
    if (last && coming.length) watch(last, signal).then(() => this.play(line, ...coming));
    if (isOpen(line.fen)) await this.lines.offerEither(line.fen, signal);
    else await this.lines.offer(line, signal);
  }

  /**
   * @param {Line} line
   * @param {Ply[]} moves
   */
  play(line, ...[move, ...coming]) {
    this.widget.go({ line: extended(line, move), animate: true, coming });
  }

  undo() {
    const { line } = this.widget.state;
    const move = line.moves.at(-1)?.text;
    if (this.lines.board.cancel()) return;
    if (!move) return this.lines.board.say(words("line.nothing-back"));
    this.widget.go({
      line: this.lines.reopened(shortened(line, -1)),
      say: words("line.undone", { move }),
    });
  }

  /** @param {string} [home] The position to which Reset leads, if there is to be one. */
  addTools(home, undo = () => this.undo()) {
    const { toolbar } = this.lines.board;
    const start = (/** @type {string} */ fen, /** @type {string} */ say) =>
      this.widget.go({ line: { fen, moves: [] }, say });
    toolbar.add("undo", undo, true);
    if (home) toolbar.add("reset", () => start(home, words("line.reset")), true);
    toolbar.add("switch", () => {
      const fen = this.lines.board.settled.replace(/^./, (turn) => (turn === "B" ? "W" : "B"));
      start(fen, words("line.switched", { side: words(`side.${turnOf(fen)}`) }));
    });
    this.lines.board.addViewTools(!!this.widget.closest(".ck-screen"));
  }
}
