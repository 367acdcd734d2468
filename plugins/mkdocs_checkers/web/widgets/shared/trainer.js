import { poseOnPaper } from "../../board/paper.js";
import { LineSession, givenOf } from "../../learner/line-session.js";
import { showPlace } from "../../learner/place.js";
import { standingOf } from "../../learner/repertoire.js";
import { actionOf, find, findAll, make, showActions } from "../../page/dom.js";
import { enable } from "../../page/enable.js";
import { bindActions } from "../../page/taps.js";
import { Widget, define, pause } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { lookUp } from "../../rules/known.js";
import { extended, fenOf } from "../../rules/line.js";
import { LineBoard } from "./line-board.js";
import { LineJudge } from "./line-judge.js";
import { mapOf, sheetOf, standingOver, tallyOf } from "./line-map.js";
import { supply } from "./line-source.js";
import { drawShapes } from "./shapes.js";
import { Solver } from "./solver.js";

/** @import {Mode} from "../../learner/line-session.js" */
/** @import {Branch, Repertoire, Standing} from "../../learner/repertoire.js" */
/** @import {Line} from "../../rules/line.js" */
/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Judged, Stage} from "./solver.js" */

const WRONG_MS = 700;

/**
 * Teaches and asks a set of opening lines, which is a block's own or is given with `open`.
 * `html/trainer.py` writes its content. With no `judge`, no line is in hand and it shows the map.
 * @extends {Widget<Stage & {judge: LineJudge}>}
 */
export class Trainer extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  /** @type {Solver} */
  solver = new Solver(this);
  /** @type {{repertoire: Repertoire, opening: Branch[], given: Branch[], lines: Branch[][]} | undefined} */
  #set;
  /** @type {Map<string, Standing>} */
  #standings = new Map();
  /** @type {Mode | undefined} What was pressed before there was a set. */
  #early;
  #sheet = find(this, ".ck-score-sheet");
  #view = this.#sheet.appendChild(make("div"));

  setUp() {
    const { board } = this;
    // The set holds every answer, so a touch is no reason to download Python.
    this.addEventListener("wake", (event) => event.stopPropagation(), true);
    board.addViewTools(true);
    this.lines.addLinks("play", "analysis", "games");
    const actions = {
      learn: () => this.begin("learn"),
      practise: () => this.begin("practise"),
      hint: () => this.state?.judge?.teaching === false && this.solver.askHint(),
      map: () => {
        this.#rest();
        find(this, ".ck-map button").focus({ preventScroll: true });
      },
      "next-line": () => this.#serve(this.state.judge.session),
    };
    bindActions(this, actions, ["hint"]);
    addEventListener("storage", () => this.#recount(), { signal: this.stay });
    addEventListener("pageshow", () => this.#recount(), { signal: this.stay });
    if (this.dataset.lines ?? this.dataset.file) supply(this);
  }

  /**
   * Show the map of a set.
   * @param {Repertoire} repertoire
   * @param {Branch[]} opening Only the lines that start with these moves, if any are given.
   */
  async open(repertoire, opening = []) {
    const { fen } = repertoire.starts[0];
    await this.board.become(fen.split(":")[3] ?? "american");
    const { side } = repertoire;
    // The build has turned a block's board as its author asked.
    if (side !== this.dataset.for) this.board.face((this.dataset.for = side) === "black");
    find(this, ".ck-task strong").textContent = words("lines.task", {
      side: words(`side.${side}`),
    });
    const [given, lines] = [givenOf(repertoire, opening), repertoire.lines(opening)];
    this.#set = { repertoire, opening, given, lines };
    poseOnPaper(this.board, fen);
    this.#rest();
    if (this.#early) this.begin(this.#early);
  }

  /** @param {Mode} mode */
  begin(mode) {
    this.#early = this.#set ? undefined : mode;
    if (!this.#set) return;
    // At the end of a line, the mode's own button goes on too.
    const { session } = (this.dataset.result === "right" && this.state.judge) || {};
    this.#serve(session?.mode === mode && !session.isOver ? session : this.#session(mode));
  }

  get #opened() {
    if (!this.#set) throw new Error("checkers: the trainer has no lines");
    return this.#set;
  }

  /** @param {Mode} mode */
  #session(mode) {
    const { repertoire, opening } = this.#opened;
    return new LineSession(repertoire, mode, this.#standings, opening);
  }

  /**
   * @param {LineSession} session
   * @param {number} plies How many of its line are skipped.
   */
  #serve(session, plies = session.next()) {
    const judge = new LineJudge(this.board, session, (fen) => this.#recount(fen));
    const { line, ...scene } = judge.opening(plies);
    this.board.focusSquares();
    this.enter({ judge, line, phase: { name: "solving", ...scene } });
    this.board.reveal();
  }

  #rest() {
    this.enter(/** @type {never} */ ({}));
  }

  /** @param {Stage} stage */
  turnTo(stage) {
    this.enter({ ...this.state, ...stage });
  }

  recordHint() {
    this.state.judge.recordHint(this.state);
  }

  /** @param {string} [fen] The one card that has changed, if that is known. */
  #recount(fen) {
    if (!this.#set) return;
    const { repertoire, given, lines } = this.#set;
    if (fen) this.#standings.set(fen, standingOf(`${repertoire.cards.get(fen)}`));
    else this.#standings = repertoire.standings();
    for (const { from } of given) this.#standings.delete(from);
    find(this, ".ck-standings").replaceChildren(...tallyOf(lines, this.#standings));
    if (!this.state.judge) this.#showMap();
  }

  /**
   * @param {Trainer["state"]} state
   * @param {AbortSignal} signal
   */
  async show(state, signal) {
    const { judge, line, phase } = state;
    this.board.squares.arrows("advice", []);
    if (!judge) return this.#showRest();
    const { plan, repertoire } = judge.session;
    const ended = phase.name === "judged" && !!phase.verdict.right;
    const plies = ended ? plan.length : line.moves.length;
    this.#showControls(judge.session, ended);
    const annotated = judge.teaching || ended ? plan.slice(0, plies).slice(-2) : [];
    drawShapes(
      this.board,
      annotated.flatMap(({ shapes = [] }) => shapes),
    );
    this.#showLeft(Math.ceil((plan.length - plies) / 2));
    this.#view.replaceChildren(sheetOf(repertoire, plan, plies, judge.teaching || ended));
    this.#sheet.scrollTop = this.#sheet.scrollHeight;
    // What was said stays in sight after a hint or a move that is taken back.
    const silent = phase.name === "solving" && !phase.say;
    const turn = silent ? { ...state, phase: { ...phase, say: judge.reminder() } } : state;
    const shown = ended ? this.#showEnd(line, phase, signal) : this.solver.show(turn, signal);
    if (signal.aborted) return;
    if (ended || judge.corrected) this.dataset.result = ended ? "right" : "wrong";
    else delete this.dataset.result;
    await shown;
    if (ended || phase.name !== "judged") return;
    await pause(WRONG_MS, signal);
    this.solver.resume();
  }

  /**
   * @param {Line} line
   * @param {Judged} phase
   * @param {AbortSignal} signal
   */
  #showEnd(line, { move, verdict: { headline = "", say, sequel = [] } }, signal) {
    const [played, mode] = [extended(line, move), { onTap() {} }];
    this.lines.display(played, mode, false, [make("strong", {}, headline), " ", ...say]);
    this.board.judge("right");
    showPlace();
    // By keyboard, Enter then goes on.
    if (this.querySelector("[data-square]:focus-visible"))
      find(this, ".ck-actions .ck-main").focus({ preventScroll: true });
    return this.lines.playOut(played, sequel, mode, signal);
  }

  /** The map, and a board on which a move begins a line. */
  #showRest() {
    const { repertoire, given, lines } = this.#opened;
    const [first] = lines;
    this.#recount();
    const line = { fen: first[0].from, moves: given.map(({ move }) => move) };
    const onMove = (/** @type {Ply} */ move) => {
      const session = this.#session(this.#advised);
      const chosen = lines.find((each) => each[given.length]?.to === move.fen);
      this.#serve(session, session.take(chosen ?? first));
      this.turnTo({ line, phase: { name: "judging", move } });
    };
    const known = repertoire.cards.has(fenOf(line)) && lookUp(repertoire.known, fenOf(line));
    const asks = known && first[given.length];
    this.lines.display(line, asks ? { onMove } : { why: words("lines.choose") }, false, "");
    if (asks) this.board.offer(known);
    delete this.dataset.result;
    drawShapes(this.board);
    this.#showLeft(0);
    this.#sheet.scrollTop = 0;
  }

  #showMap() {
    const { repertoire, lines } = this.#opened;
    const choose = (/** @type {Branch[]} */ line) => {
      const fresh = line.some(({ from }) => this.#standings.get(from) === "new");
      const session = this.#session(fresh ? "learn" : "practise");
      this.#serve(session, session.take(line));
    };
    this.#view.replaceChildren(mapOf(repertoire, lines, this.#standings, choose));
    this.#showControls();
  }

  /** @returns {Mode} What is due comes before what is new. */
  get #advised() {
    return standingOver(this.#opened.lines.flat(), this.#standings) === "new"
      ? "learn"
      : "practise";
  }

  /**
   * @param {LineSession} [session]
   * @param {boolean} [ended] Whether its line is complete.
   */
  #showControls(session, ended) {
    const onward = ended && !session?.isOver;
    const main = onward ? "next-line" : (ended || !session) && this.#advised;
    showActions(this, { hint: !onward, "next-line": onward, map: session });
    enable(actionOf(this, "hint"), session?.mode === "practise" && !ended);
    for (const control of findAll(this, ".ck-actions [data-do]"))
      control.classList.toggle("ck-main", control.dataset.do === main);
    for (const mode of ["learn", "practise"])
      actionOf(this, mode).ariaCurrent = `${mode === session?.mode && mode !== main}`;
    // Those pages would give the move away.
    this.lines.showLinks(session?.mode !== "practise" || !!ended);
  }

  /** @param {number} count The reader's moves that are still to come in the line. */
  #showLeft(count) {
    find(this, ".ck-left").textContent = count ? words("lines.left", { count }) : "";
  }

  /** @param {unknown} error */
  fail(error) {
    this.lines.report(error);
  }
}

define("checkers-openings", Trainer);
