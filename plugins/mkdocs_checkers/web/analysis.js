import { Address, loadGame } from "./address.js";
import { boardOf } from "./board.js";
import { rules } from "./client.js";
import { playFreely } from "./diagram.js";
import { define, find, make, named } from "./dom.js";
import { Editor } from "./editor.js";
import { Line, notation } from "./line.js";
import { Tool } from "./tool.js";
import { Values } from "./values.js";

/** @import {Move, Position} from "./types.js" */

/** @typedef {{verdict: string, depth: number | null, line: Move[], moves: {move: Move, value: string}[]}} Report */

const REDO = "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3";

/** A board with the value of every move. */
export class Analysis extends Tool {
  board = boardOf(this);
  line = new Line(this.board, this.data("known"));
  address = new Address(this);
  values = new Values(find(this, ".ck-values"), this.line);
  /** @type {Move[]} The longest line seen from this start, for stepping forward again. */
  ahead = [];
  start = this.line.start;

  setUp() {
    const { board, line } = this;
    const editor = new Editor(this);
    playFreely(line, "play");
    const redo = board.tools.add("Redo", REDO, () => {
      const move = this.ahead[line.moves.length];
      if (move) line.play(move);
    });
    board.tools.element.children[0].after(redo);
    const redraw = line.onChange;
    line.onChange = () => {
      redraw();
      editor.close();
      this.nextTask();
      if (
        line.start !== this.start ||
        line.moves.some(({ text }, ply) => text !== this.ahead[ply]?.text)
      ) {
        this.ahead = line.moves;
      }
      this.start = line.start;
      find(this, ".ck-report").ariaBusy = "true";
      this.address.write(this.game, this.flipped);
    };
    line.onPosition = (position) => this.attempt(() => this.analyse(position));
    this.bind({
      setup: () => editor.open(),
      link: () => this.copy(this.address.link(this.game, this.flipped), "The link"),
      markdown: async () => {
        const request = { op: "markdown", fen: board.fen, flipped: this.flipped };
        await this.copy(await rules.ask(request), "The diagram");
      },
      load: async () => this.begin(await rules.ask({ op: "paste", text: await this.pasted() })),
    });
    // Python is a large download, so a block far down a page waits until it is seen.
    const watcher = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      line.wake();
      if (board.position && !this.hasAttribute("data-loading")) line.onPosition(board.position);
    });
    watcher.observe(this);
    this.attempt(() => this.open(), "This link cannot be opened");
  }

  get flipped() {
    return this.board.hasAttribute("data-flipped");
  }

  /** What the board shows, which may be a position that is being set up. */
  get game() {
    const { board, line } = this;
    return board.fen === line.fen ? line.game : { fen: board.fen, moves: [] };
  }

  async open() {
    const link = this.address.read(this.line.drawn);
    if (!link) return;
    this.board.face(link.flipped);
    this.begin(await loadGame(this.line, link.game, "The position"));
  }

  /** @param {{fen: string, moves: Move[], note?: string}} game */
  begin({ fen, moves, note }) {
    this.line.drawn = fen;
    this.line.go(fen, moves);
    if (note) this.alert(note);
    if (this.contains(document.activeElement)) this.board.scrollIntoView({ block: "nearest" });
  }

  /** @param {Position} position */
  async analyse(position) {
    const { line } = this;
    if (!this.isConnected) return;
    if (position.outcome)
      return this.report({ verdict: `${position.news}`, depth: null, line: [], moves: [] });
    find(this, ".ck-title").textContent = "Thinking…";
    await rules.ask({ op: "analyse", ...line.game }, this.nextTask(), (report) =>
      this.report(report),
    );
  }

  /** @param {Report} report */
  report({ verdict, depth, line: best, moves }) {
    const { line, board } = this;
    find(this, ".ck-report").ariaBusy = "false";
    find(this, ".ck-title").textContent = named(verdict);
    const how = depth ? `, ${depth} plies deep` : "";
    const written = notation(line.start, [...line.moves, ...best], line.moves.length);
    find(this, ".ck-best").textContent = written && `Best line${how}: ${written}`;
    this.values.show(moves);
    board.squares.arrows(
      "hint",
      best.slice(0, 1).map((move) => move.path),
    );
  }

  /**
   * @param {string} text
   * @param {string} subject
   */
  async copy(text, subject) {
    try {
      await navigator.clipboard.writeText(text);
      this.board.say(`${subject} is copied.`);
    } catch {
      const area = make("textarea", { readonly: "", rows: "4", "aria-label": subject }, text);
      this.alert("The browser will not copy it for you, so here it is.", area);
      area.select();
    }
  }
}

define("checkers-analysis", Analysis);
