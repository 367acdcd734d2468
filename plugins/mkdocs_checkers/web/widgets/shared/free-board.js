import { find, make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { extended, fenOf, shortened, turnOf } from "../../rules/line.js";
import { BoardWidget, watch } from "./board-widget.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Ply} from "../../rules/protocol.js" */

/**
 * `coming` holds moves that go on playing by themselves, until the reader takes over.
 * @typedef {{line: Line, animate?: boolean, say?: string, coming?: Ply[]}} Free
 */

/**
 * A board on which the reader plays both sides.
 * @template {Free} [State=Free]
 * @extends {BoardWidget<State>}
 */
export class FreeBoard extends BoardWidget {
  /** Where the reader's moves are written out. */
  sheet = make("p", { class: "ck-moves" });

  constructor() {
    super();
    find(this.board, ".ck-bar").append(this.sheet);
  }

  /** @param {Free} next A widget with more to its state works out the rest from this. */
  go(next) {
    this.enter(/** @type {State} */ (next));
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async show({ line, animate, say, coming = [] }, signal) {
    this.display(line, { onMove: (move) => this.play(line, move) }, animate, say);
    const last = line.moves.at(-1);
    if (last && coming.length) watch(last, signal).then(() => this.play(line, ...coming));
    await this.offer(line, signal);
  }

  /**
   * @param {Line} line
   * @param {Ply[]} moves
   */
  play(line, ...[move, ...coming]) {
    this.go({ line: extended(line, move), animate: true, coming });
  }

  undo() {
    const { line } = this.state;
    const move = line.moves.at(-1)?.text;
    if (this.board.cancel()) return;
    if (!move) return this.board.say(words("line.nothing-back"));
    this.go({ line: shortened(line, -1), say: words("line.undone", { move }) });
  }

  /** @param {string} [home] The position to which Reset leads, if there is to be one. */
  addLineTools(home) {
    const { toolbar } = this.board;
    const start = (/** @type {string} */ fen, /** @type {string} */ say) =>
      this.go({ line: { fen, moves: [] }, say });
    toolbar.add("undo", () => this.undo());
    if (home) toolbar.add("reset", () => start(home, words("line.reset")));
    toolbar.add("switch", () => {
      const fen = fenOf(this.state.line).replace(/^./, (turn) => (turn === "B" ? "W" : "B"));
      start(fen, words("line.switched", { side: words(`side.${turnOf(fen)}`) }));
    });
    this.board.addViewTools(!!this.closest(".ck-screen"));
  }
}
