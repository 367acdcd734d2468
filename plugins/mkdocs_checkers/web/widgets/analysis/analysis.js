import { find, make } from "../../page/dom.js";
import { define, during } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { extended, notation, recordOf } from "../../rules/line.js";
import { Address } from "../../storage/address.js";
import { FreeBoard } from "../free-board.js";
import { Panel } from "../panel.js";
import { setUpEditor, showEditor } from "./editor.js";
import { Values } from "./values.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Loaded, Report} from "../../rules/protocol.js" */
/** @import {Free} from "../free-board.js" */
/** @import {Setup} from "./editor.js" */

/**
 * `ahead` is the longest line seen from this start, for stepping forward again.
 * @typedef {Free & {home: string, ahead: Line, setup?: Setup, loading?: boolean}} Study
 */

/**
 * A board with the value of every move.
 * @extends {FreeBoard<Study>}
 */
export class Analysis extends FreeBoard {
  panel = new Panel(this);
  address = new Address(this, this.board);
  values = new Values(this);
  /** Python is a large download, so a block far down a page waits until it is seen. */
  seen = new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(watcher.disconnect());
    });
    watcher.observe(this);
  });

  setUp() {
    const { board, panel } = this;
    setUpEditor(this);
    this.addLineTools(() => this.state.home);
    this.addLinks("play");
    const redo = board.toolbar.add("redo", () => {
      const { line, ahead } = this.state;
      if (ahead.moves[line.moves.length]) this.play(line, ahead.moves[line.moves.length]);
    });
    board.toolbar.element.children[0].after(redo);
    panel.bind({
      link: async () => this.copy(this.address.link(await this.shareable()), "link"),
      markdown: async () => {
        await this.shareable();
        this.copy(
          await this.ask({ op: "markdown", fen: board.fen, flipped: board.flipped }),
          "diagram",
        );
      },
      load: async () => this.begin(await this.ask(await panel.pasted())),
    });
    const line = { fen: this.drawn, moves: [] };
    this.enter({ line, home: this.drawn, ahead: line });
    panel.attempt(() => this.open(), words("panel.bad-link"));
  }

  /** What the board shows. Python must first accept a position that is being set up. */
  async shareable() {
    const { setup, line } = this.state;
    return recordOf(
      setup ? await this.ask({ op: "place", pieces: [...setup.pieces], turn: setup.turn }) : line,
    );
  }

  async open() {
    const link = this.address.read(this.drawn);
    this.address.face(link ? false : undefined);
    if (!link) return;
    const before = this.state;
    this.enter({ ...before, loading: true });
    try {
      this.begin(await this.ask({ op: "load", ...link.game }, this.signal));
    } finally {
      if (this.state.loading) this.enter(before);
    }
  }

  /** @param {Loaded} game */
  begin({ fen, moves, note }) {
    this.go({ line: { fen, moves } }, fen);
    if (note) this.panel.alert(told(note));
    if (this.contains(document.activeElement)) this.board.scrollIntoView({ block: "nearest" });
  }

  /** @param {Free} next */
  go(next, home = this.state.home) {
    const { fen, moves } = next.line;
    const { ahead } = this.state;
    const along =
      fen === ahead.fen && moves.every(({ text }, ply) => text === ahead.moves[ply]?.text);
    this.enter({ ...next, home, ahead: along ? ahead : next.line });
    this.address.write(recordOf(next.line));
  }

  /**
   * @param {Study} state
   * @param {AbortSignal} signal
   */
  async show(state, signal) {
    const { line, home, setup, loading } = state;
    const why = words("panel.loading");
    this.toggleAttribute("data-loading", !!loading);
    showEditor(this, setup);
    if (setup) return;
    if (loading) return this.display(line, { why }, false, why);
    this.writeLine(line, home);
    find(this, ".ck-report").ariaBusy = "true";
    this.seen.then(() => this.board.wake());
    await during(signal, Promise.all([super.show(state, signal), this.seen]));
    const { outcome, news } = this.board.position ?? {};
    if (outcome && news) return this.report({ verdict: news, depth: null, line: [], moves: [] });
    find(this, ".ck-title").textContent = words("analysis.thinking");
    await this.ask({ op: "analyse", ...recordOf(line) }, signal, (report) => this.report(report));
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }

  /** @param {Report} report */
  report({ verdict, depth, line: best, moves: values }) {
    const { line } = this.state;
    const moves = notation(extended(line, ...best), line.moves.length);
    find(this, ".ck-report").ariaBusy = "false";
    find(this, ".ck-title").textContent = told(verdict);
    find(this, ".ck-best").textContent =
      moves &&
      words(depth ? "analysis.best-at-depth" : "analysis.best", { moves, count: depth ?? 0 });
    this.values.show(values);
    this.board.squares.arrows("hint", best.length ? [best[0].path] : []);
  }

  /**
   * @param {string} text
   * @param {"link" | "diagram"} subject
   */
  async copy(text, subject) {
    try {
      await navigator.clipboard.writeText(text);
      this.board.say(words(`analysis.copied.${subject}`));
    } catch {
      const label = words("analysis.uncopied");
      const area = make("textarea", { readonly: "", rows: "4", "aria-label": label }, text);
      this.panel.alert(label, area);
      area.select();
    }
  }
}

define("checkers-analysis", Analysis);
