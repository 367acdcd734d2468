import { find, make } from "../../page/dom.js";
import { define } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { extended } from "../../rules/line.js";
import { Address } from "../../storage/address.js";
import { showOpening } from "../opening.js";
import { Panel } from "../panel.js";
import { TreeBoard } from "../tree/tree-board.js";
import { lineTo, stepped } from "../tree/tree.js";
import { setUpEditor, showEditor } from "./editor.js";
import { Evaluation } from "./evaluation.js";
import { Keeping } from "./keeping.js";
import { drawingMode, setUpNotes, showNotes } from "./notes.js";
import { sheetOf } from "./sheet.js";
import { along, blank, studying } from "./study.js";
import { Values } from "./values.js";

/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Free} from "../free-board.js" */
/** @import {Tree} from "../tree/tree.js" */
/** @import {Studying} from "./study.js" */

/**
 * A study: a tree of moves that the reader grows and annotates, with the engine's view of each.
 * @extends {TreeBoard<Studying>}
 */
export class Analysis extends TreeBoard {
  panel = new Panel(this);
  address = new Address(this, this.board);
  values = new Values(this);
  evaluation = new Evaluation(this);
  keeping = new Keeping(this);
  /** Python is a large download, so a block far down a page waits until it is seen. */
  seen = new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(watcher.disconnect());
    });
    watcher.observe(this);
  });
  /** @type {Tree | undefined} The one that the sheet shows. */
  #written;

  setUp() {
    super.setUp();
    const { board, panel } = this;
    setUpEditor(this);
    setUpNotes(this);
    this.addLineTools();
    this.addLinks("play");
    board.toolbar.element.children[0].after(board.toolbar.add("redo", () => this.redo()));
    panel.offerFile();
    panel.bind({
      load: async () => this.load(await panel.pasted()),
      blank: () => this.begin(this.drawn),
    });
    this.enter(blank(this.drawn));
    const open = () => panel.attempt(() => this.open(), words("panel.bad-link"));
    this.address.onChange(open);
    open();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    if (this.signal.aborted) this.evaluation.stop();
  }

  /** The present state, without the moves that it set going or the words that it said. */
  get still() {
    return { ...this.state, animate: false, say: undefined, coming: [] };
  }

  async open() {
    const link = this.address.read(this.drawn);
    this.address.face(link ? false : undefined);
    if (!link) return;
    await this.#whileLoading(async () => {
      const opened = link.pdn ? await this.ask({ op: "study", text: link.pdn }, this.signal) : null;
      const line = await this.ask({ op: "load", ...link.game }, this.signal);
      const study = opened ? studying(opened.study) : blank(line.fen);
      // The line may start from a position that is set up in the middle of the game.
      const start = study.tree.findIndex(({ start }) => start === line.fen);
      this.#change(along(study, { line }, Math.max(0, start)));
    });
  }

  /**
   * Open a text or a file. Of several games, the others are listed.
   * @param {{text: string, file?: string}} source
   * @param {number} [game]
   */
  async load(source, game) {
    const chooser = this.panel.field("game");
    await this.#whileLoading(async () => {
      const request = /** @type {const} */ ({ ...source, op: "study", game });
      const { study, chosen, titles } = await this.ask(request, this.signal);
      const names = titles.map((title, n) => `${n + 1}. ${told(title) || words("game.untitled")}`);
      if (game === undefined) chooser.replaceChildren(...names.map((n) => make("option", {}, n)));
      chooser.onchange = () =>
        this.panel.attempt(() => this.load(source, parseInt(chooser.value) - 1));
      const state = studying(study, titles.length > 1 ? names[chosen] : undefined);
      const at = Number(stepped(state.tree, 0, "last"));
      this.panel.alert();
      this.#change({ ...state, at, line: lineTo(state.tree, at) });
    });
    this.reveal();
  }

  /** Bring the board and the top of the panel back into view. */
  reveal() {
    find(this, ".ck-panel").scrollTop = 0;
    this.board.reveal();
  }

  /** @param {() => Promise<void>} work */
  async #whileLoading(work) {
    const before = this.still;
    this.enter({ ...before, loading: true });
    try {
      await work();
    } finally {
      if (this.state.loading) this.enter(before);
    }
  }

  /** @param {string} fen The start of a new study. */
  begin(fen) {
    this.#change({ ...blank(fen), before: { ...this.still, setup: undefined } });
    this.reveal();
  }

  /** @param {Free} next */
  go(next, near = this.state.at) {
    const { still } = this;
    if (still.loading) return;
    const state = along(still, next, near);
    const change = { edited: true, before: still, undone: undefined };
    this.#change(state.tree === still.tree ? state : { ...state, ...change });
  }

  /**
   * Add a line of the engine's to the study, and play it.
   * @param {Ply[]} moves
   */
  follow(moves) {
    const { line } = this.state;
    this.go({ line: extended(line, ...moves), animate: moves.length === 1 });
    if (moves.length > 1) this.play(line, ...moves);
    this.board.reveal();
  }

  /**
   * @param {Tree} tree
   * @param {number} at
   * @param {string} [say]
   * @param {string} [field] Changes to one field in a row are undone together.
   */
  edit(tree, at, say, field) {
    const { still } = this;
    const before = field && field === still.field ? still.before : still;
    const line = at === still.at ? still.line : lineTo(tree, at);
    const change = { tree, at, line, say, field, before, undone: undefined, edited: true };
    this.#change({ ...still, ...change, drawing: still.drawing && [] });
  }

  /** Take back the last change or, if there is none, the last move. */
  undo() {
    const { still } = this;
    if (!still.before) return super.undo();
    if (this.board.cancel()) return;
    const edited = still.before.edited || still.before.about === still.about;
    this.#change({ ...still.before, edited, undone: still, say: words("analysis.undone") });
  }

  redo() {
    const { undone } = this.state;
    if (undone) this.#change(undone);
    else this.step("next");
  }

  /** @param {Studying} state */
  #change(state) {
    this.enter(state);
    this.panel.attempt(() => this.keeping.keep(state));
  }

  /**
   * @param {Studying} state
   * @param {AbortSignal} signal
   */
  async show(state, signal) {
    const { line, tree, at, about, setup, loading, drawing, say } = state;
    const why = words("panel.loading");
    this.toggleAttribute("data-loading", !!loading);
    if (tree !== this.#written) this.#writeSheet(state);
    const chooser = this.panel.field("game");
    Object.assign(chooser, { hidden: !about.listed }, loading || { value: about.listed });
    showEditor(this, setup);
    showNotes(this);
    showOpening(this, line);
    this.showPlace(at, setup ? [] : tree[at].shapes);
    if (setup || loading) this.evaluation.stop();
    if (setup) return;
    if (loading) return this.display(line, { why }, false, why);
    this.board.toggleAttribute("data-moved", !!at || line.fen !== this.drawn);
    if (drawing) this.display(line, drawingMode(this, drawing), false, say);
    if (drawing) this.board.squares.select(...drawing);
    await Promise.all([drawing || super.show(state, signal), this.evaluation.start()]);
  }

  /** @param {Studying} state */
  #writeSheet({ tree, about }) {
    const sheet = find(this, ".ck-score-sheet");
    if (sheet.contains(document.activeElement)) sheet.focus({ preventScroll: true });
    sheet.replaceChildren(...sheetOf((this.#written = tree), about.result));
    find(this, ".ck-names").textContent = about.listed ? "" : told(about.title);
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }
}

define("checkers-analysis", Analysis);
