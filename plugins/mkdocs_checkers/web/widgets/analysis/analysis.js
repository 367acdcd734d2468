import { find, make } from "../../page/dom.js";
import { reveal } from "../../page/in-view.js";
import { startOf, variantOf } from "../../page/variants.js";
import { Widget, define, pause, whenNear } from "../../page/widget.js";
import { explained, told, words } from "../../page/words.js";
import { extended } from "../../rules/line.js";
import { Address } from "../../page/address.js";
import { Chooser, buttonsToReadAs } from "../shared/chooser.js";
import { tellWork } from "../shared/engine.js";
import { showOpening } from "../shared/opening.js";
import { Panel } from "../shared/panel.js";
import { FreePlay } from "../shared/free-play.js";
import { LineBoard } from "../shared/line-board.js";
import { TreeView } from "../shared/tree-view.js";
import { lineTo } from "../shared/tree.js";
import { setUpEditor, setupOf, showEditor } from "./editor.js";
import { Evaluation } from "./evaluation.js";
import { Learning } from "./learning.js";
import { Saving } from "./saving.js";
import { drawingMode, setUpNotes, showNotes } from "./notes.js";
import { sheetOf } from "../shared/sheet.js";
import { along, atEnd, blank, studying } from "./study.js";
import { Values } from "./values.js";

/** @import {Variant} from "../../page/variants.js" */
/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Free} from "../shared/free-play.js" */
/** @import {Tree} from "../shared/tree.js" */
/** @import {Draft} from "./saving.js" */
/** @import {GameFile, Source, Studying} from "./study.js" */

const UNNOTICED_MS = 200;

/**
 * A study: a tree of moves that the reader grows and annotates, with the engine's view of each.
 * @extends {Widget<Studying>}
 */
export class Analysis extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  /** @type {FreePlay} */
  freePlay = new FreePlay(this);
  /** @type {TreeView} */
  treeView = new TreeView(this, () => !this.state.setup);
  panel = new Panel(this);
  address = new Address(this, this.board);
  /** @type {Chooser} */
  chooser = new Chooser(this, (variant) => this.#begin(variant));
  values = new Values(this);
  evaluation = new Evaluation(this);
  /** @type {Learning} */
  learning = new Learning(this);
  saving = new Saving(this);
  /** Python is a large download, so a block far down a page waits until it is seen. */
  seen = new Promise((resolve) => whenNear(this, () => resolve(undefined), 0));
  /** @type {Tree | undefined} The one that the sheet shows. */
  #written;
  /** @type {GameFile | undefined} The one whose games are listed. */
  #listed;

  setUp() {
    const { board, panel } = this;
    setUpEditor(this);
    setUpNotes(this);
    this.freePlay.addTools(undefined, () => this.undo());
    this.lines.addLinks("play", "games");
    board.toolbar.add("redo", () => this.redo(), true);
    panel.offerFile();
    panel.bind({
      load: async () => this.#paste(await panel.pasted(this.state.line.fen)),
      blank: () => this.#begin(this.variant),
    });
    const games = panel.field("game");
    games.addEventListener("change", () =>
      panel.attempt(() => this.choose(parseInt(games.value) - 1)),
    );
    this.enter(blank(this.lines.drawn));
    /** @type {Analysis["open"]} */
    const open = (before, draft) =>
      panel.attempt(() => this.open(before, draft), words("panel.bad-link"));
    this.address.onChange(() => open(this.#settled));
    open(undefined, this.saving.draft);
    this.learning.setUp();
  }

  /** @param {Record<string, () => Promise<unknown>>} actions A wait for Python is told. */
  bindAsking(actions) {
    for (const [name, action] of Object.entries(actions)) {
      const ask = () => {
        const wait = new AbortController();
        const tell = () => tellWork("", (text) => this.board.say(text), wait.signal);
        void pause(UNNOTICED_MS, wait.signal).then(tell);
        return action().finally(() => wait.abort());
      };
      this.panel.bind({ [name]: ask });
    }
  }

  /** The kind of draughts that is studied. */
  get variant() {
    return variantOf(this.state.line.fen);
  }

  /** The present state, such that entering it again plays no move and says nothing. */
  get still() {
    return { ...this.state, animate: false, say: undefined, coming: [] };
  }

  /** The same, and no longer waiting for another study to load. */
  get #settled() {
    return { ...this.still, loading: false };
  }

  /**
   * Show what the address holds.
   * @param {Studying} [before] What Undo brings back.
   * @param {Draft} [draft] A later form of the address's study.
   */
  async open(before, draft) {
    const link = this.address.read(this.lines.drawn);
    this.address.face(link ? false : undefined);
    if (!link) return;
    await this.#whileLoading(async () => {
      const variant = variantOf(link.game.fen);
      const placing = link.query.get("setup");
      const setup = placing ? setupOf(placing, variant) : undefined;
      const text = draft
        ? await this.lines.ask({ op: "export", study: draft.study }, this.signal)
        : link.pdn;
      const opened = text
        ? await this.lines.ask({ op: "study", text, variant: variant.name }, this.signal)
        : null;
      const line = await this.lines.ask({ op: "load", ...link.game }, this.signal);
      const study = opened ? studying(opened.study, { own: draft?.own }) : blank(line.fen);
      if (draft) study.about.slot.adopt(draft.kept);
      // The line may start from a position that is set up in the middle of the game.
      const start = study.tree.findIndex(({ start }) => start === line.fen);
      const state = {
        ...along(study, { line }, Math.max(0, start)),
        edited: draft?.edited,
        before,
      };
      if (setup) this.change({ ...state, setup }, state);
      else this.#keep(state);
    });
  }

  /**
   * Open a text or a file. Of several games, the others are listed.
   * @param {Source} source
   * @param {boolean} pasted Whether the reader brought it.
   */
  async load(source, pasted = false) {
    await this.#whileLoading(async () => {
      const { study, chosen, titles } = await this.lines.ask(
        { ...source, op: "study" },
        this.signal,
      );
      const names = titles.map((title, n) => `${n + 1}. ${told(title) || words("game.untitled")}`);
      const file = names.length > 1 ? { source, names, visited: new Map() } : undefined;
      const own = pasted && !file && study.places.length > 1;
      this.#turnTo(atEnd(studying(study, { own, file, game: chosen })));
    });
  }

  /** @param {Source} source */
  async #paste(source) {
    try {
      await this.load(source, true);
    } catch (error) {
      const cause = explained(error);
      const others = buttonsToReadAs(cause, (variant) => this.#paste({ ...source, variant }));
      this.panel.alert(`${words("panel.failed")} ${cause} `, ...others);
    }
  }

  /** @param {number} game The number of another game in the file. */
  async choose(game) {
    const file = /** @type {GameFile} */ (this.state.about.file);
    const visited = file.visited.get(game);
    if (visited) return this.#turnTo(visited);
    await this.#whileLoading(async () => {
      const { study } = await this.lines.ask({ ...file.source, op: "study", game }, this.signal);
      this.#turnTo(atEnd(studying(study, { file, game })));
    });
  }

  /** @param {Variant} variant That of a new study. */
  #begin(variant) {
    this.#turnTo(blank(startOf(variant, this.lines.drawn)));
  }

  /** @param {Studying} study It replaces the one on the board. */
  #turnTo(study) {
    this.panel.alert();
    this.change(study);
    this.reveal();
  }

  /** Bring the board and the top of the panel back into view. */
  reveal() {
    find(this, ".ck-panel").scrollTop = 0;
    if (this.state.setup) reveal(find(this, ".ck-setup"));
    this.board.reveal();
  }

  /** @param {() => Promise<void>} work */
  async #whileLoading(work) {
    const before = this.#settled;
    this.enter({ ...before, loading: true });
    try {
      await work();
    } finally {
      if (this.state.loading) this.enter(before);
    }
  }

  /** @param {Free} next */
  go(next, near = this.state.at) {
    const { still } = this;
    if (still.loading) return;
    const state = along(still, next, near);
    if (state.tree !== still.tree) this.change({ ...state, edited: true });
    else if (still.setup) this.change(state);
    else this.#keep(state);
  }

  /**
   * Add a line of the engine's to the study, and play it.
   * @param {Ply[]} moves
   */
  follow(moves) {
    const { line } = this.state;
    this.go({ line: extended(line, ...moves), animate: moves.length === 1 });
    if (moves.length > 1) this.freePlay.play(line, ...moves);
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
    const drawing = still.drawing && [];
    this.change({ ...still, tree, at, line, say, field, drawing, edited: true }, before);
  }

  /** Take back the last change or, if there is none, the last move. */
  undo() {
    const { still } = this;
    if (!still.before) return this.freePlay.undo();
    if (this.board.cancel()) return;
    const edited = still.before.about === still.about ? still.edited : still.before.edited;
    this.#keep({ ...still.before, edited, undone: this.#settled, say: words("analysis.undone") });
  }

  redo() {
    const { undone, setup } = this.state;
    if (undone) this.#keep(undone);
    else if (!setup) this.treeView.step("next");
  }

  /**
   * Every change comes through here, so that Undo can take it back.
   * @param {Studying} state
   * @param {Studying} before
   */
  change(state, before = this.#settled) {
    this.#keep({ ...state, before, undone: undefined });
  }

  /** @param {Studying} state */
  #keep(state) {
    this.enter({ ...state, loading: false }); // Entering a state ends any load that was under way.
    const { file, game = 0 } = state.about;
    file?.visited.set(game, {
      ...this.still,
      setup: undefined,
      drawing: undefined,
      field: undefined,
    });
    this.panel.attempt(() => this.saving.keep(state));
  }

  /**
   * @param {Studying} state
   * @param {AbortSignal} signal
   */
  async show(state, signal) {
    const { line, tree, at, about, setup, loading, drawing, say } = state;
    const why = words("panel.loading");
    if (!loading) this.chooser.name(this.variant);
    const changing = this.chooser.changeBoard(this.variant, signal);
    if (changing) {
      this.evaluation.stop();
      await changing;
    }
    this.toggleAttribute("data-loading", !!loading);
    if (tree !== this.#written) this.#writeSheet(state);
    if (!loading) this.#listGames(about);
    showEditor(this, setup);
    showNotes(this);
    showOpening(this, line);
    this.treeView.showPlace(at, setup ? [] : tree[at].shapes);
    if (setup || loading) this.evaluation.stop();
    if (setup) return;
    if (loading) return this.lines.display(line, { why }, false, why);
    this.board.toggleAttribute("data-moved", !!at || line.fen !== this.lines.drawn);
    if (drawing) this.lines.display(line, drawingMode(this, drawing), false, say);
    if (drawing) this.board.squares.select(...drawing);
    await Promise.all([drawing || this.freePlay.show(state, signal), this.evaluation.start()]);
  }

  /** @param {Studying} state */
  #writeSheet({ tree, about }) {
    const sheet = find(this, ".ck-score-sheet");
    if (sheet.contains(document.activeElement)) sheet.focus({ preventScroll: true });
    sheet.replaceChildren(...sheetOf((this.#written = tree), about.result));
    find(this, ".ck-names").textContent = about.file ? "" : told(about.title);
  }

  /** @param {Studying["about"]} about */
  #listGames({ file, game = 0 }) {
    const [games, names] = [this.panel.field("game"), file?.names ?? []];
    if (file !== this.#listed)
      games.replaceChildren(...names.map((name) => make("option", {}, name)));
    this.#listed = file;
    Object.assign(games, { hidden: !file, selectedIndex: game });
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }
}

define("checkers-analysis", Analysis);
