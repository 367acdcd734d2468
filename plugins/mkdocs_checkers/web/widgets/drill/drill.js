import { boardOf } from "../../board/board.js";
import { find, findAll, make } from "../../page/dom.js";
import { DOUBLE_TAP_MS } from "../../page/taps.js";
import { namesSquares } from "../../page/typing.js";
import { nameForRecord, variantNamed } from "../../page/variants.js";
import { Widget, define, pause } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { bestDrill, keepDrill, lastDrill } from "../../storage/drills.js";
import { amendAddress, presentAddress, shareTop } from "../../page/address-bar.js";
import { askedTop } from "../../page/link.js";
import { Chooser } from "../shared/chooser.js";
import { Panel } from "../shared/panel.js";
import { ROUNDS, makeRounds } from "./rounds.js";

/** @import {Exercise} from "../../storage/drills.js" */
/** @import {Round} from "./rounds.js" */

/**
 * @typedef {{exercise: Exercise, began: number, rounds: Round[], results: boolean[],
 *   sides: string[], tapped: number[], missed?: boolean, over?: boolean}} Run
 *   `sides` says which side was at the bottom in each round. While `missed`, the board shows the
 *   answer to the last round.
 */

const SECONDS = 30;
/** The sentences above the board, without and with the clock. */
const TASKS = {
  ready: ["drill.ready", "drill.ready-timed"],
  round: ["drill.round", "drill.round-timed"],
  score: ["drill.score", "drill.score-timed"],
};

/**
 * Practice in finding squares, naming them, and reading and writing moves.
 * @extends {Widget<Run | undefined>}
 */
class Drill extends Widget {
  board = boardOf(this);
  panel = new Panel(this);
  /** @type {Chooser} */
  chooser = new Chooser(this, ({ name }) => {
    amendAddress({ variant: name });
    this.reset();
  });
  lamps = make("div", { class: "ck-rounds", "aria-hidden": "true" });
  clock = make("b", { class: "ck-clock", role: "timer" });
  choices = /** @type {HTMLFormElement} */ (find(this, ".ck-exercise-choice"));
  #tap = { square: 0, at: 0 };

  setUp() {
    const answer = this.panel.field("answer");
    this.board.addViewTools(true);
    shareTop(this.board);
    find(this, ".ck-bar").append(this.lamps, this.clock);
    find(this, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (answer.value.trim()) this.judge(answer.value.trim());
      answer.value = "";
    });
    const last = lastDrill();
    const asked = variantNamed(new URL(presentAddress()).searchParams.get("variant") ?? "");
    if (asked && asked.name in this.data("squares")) this.chooser.name(asked);
    this.choices.mode.value = last.mode;
    this.panel.field("timed").checked = last.timed;
    this.board.face(askedTop() ?? last.side === "black");
    const faced = () => {
      this.choices.side.value = this.board.flipped ? "black" : "white";
      this.showBests();
    };
    faced();
    this.board.addEventListener("flip", faced);
    this.choices.addEventListener("change", () => {
      this.board.face(this.exercise.side === "black");
      this.board.dispatchEvent(new Event("flip"));
      this.reset();
    });
    this.panel.bind({ start: () => this.start() });
    this.enter(undefined);
  }

  /** @returns {Exercise} As the reader has chosen. */
  get exercise() {
    const { mode, side } = this.choices;
    const timed = this.panel.field("timed").checked;
    return { mode: mode.value, side: side.value, timed, ...nameForRecord(this.chooser.chosen) };
  }

  /** @param {number[]} path A square or a move. */
  write = (path) => path.map((square) => this.board.squares.name(square)).join("-");

  /** @param {Round} [last] The round that they follow. */
  moreRounds(last) {
    const steps = this.data("squares")[this.chooser.chosen.name];
    return makeRounds(steps, this.write, this.exercise.mode, last);
  }

  reset() {
    this.board.say();
    this.board.judge();
    this.enter(undefined);
  }

  start() {
    const { exercise, state } = this;
    const rounds = this.moreRounds();
    const fresh = {
      exercise,
      began: performance.now(),
      rounds,
      results: [],
      sides: [],
      tapped: [],
    };
    this.board.say();
    this.board.judge();
    find(this, ".ck-task").scrollIntoView({ block: "nearest" });
    this.enter(state?.missed ? { ...state, missed: false } : fresh);
  }

  /**
   * Keep a run's score, under the side that most of it was seen from, as the board may be flipped
   * on the way. Returns what there is to say about it.
   * @param {Pick<Run, "exercise" | "results" | "sides">} run
   */
  keep({ exercise: begun, results, sides }) {
    const faced = this.exercise.side;
    const others = sides.filter((side) => side !== faced);
    const exercise = { ...begun, side: others.length > sides.length / 2 ? others[0] : faced };
    const [score, best] = [results.filter(Boolean).length, bestDrill(exercise) ?? 0];
    return keepDrill(exercise, score) || (score > best ? ` ${words("drill.record")}` : "");
  }

  /** @param {number} square */
  tap(square) {
    const run = this.state;
    const round = run?.rounds[run.results.length];
    const last = this.#tap;
    this.#tap = { square, at: performance.now() };
    const doubled = square === last.square && this.#tap.at - last.at < DOUBLE_TAP_MS;
    if (!round || run.missed || run.over)
      return this.panel.action("start").focus({ preventScroll: true });
    if (round.written) {
      if (!doubled) this.board.say(words("drill.type"));
      return this.panel.field("answer").focus({ preventScroll: true });
    }
    if (!square || (doubled && round.path[run.tapped.length] !== square)) return;
    const tapped = run.tapped.includes(square) ? [] : [...run.tapped, square];
    if (tapped.length === round.path.length) this.judge(this.write(tapped), square);
    else this.enter({ ...run, tapped });
  }

  /**
   * @param {string} given
   * @param {number} [square] The last one tapped, if the answer was not typed.
   */
  judge(given, square) {
    if (!this.state || this.state.over) return;
    const { exercise, rounds, results } = this.state;
    const { path } = rounds[results.length];
    const truth = this.write(path);
    const missed = !namesSquares(given, truth.split("-"));
    const judged = [...results, !missed];
    const sides = [...this.state.sides, this.exercise.side];
    const spent = judged.length === rounds.length;
    const over = spent && !exercise.timed;
    const more = spent && !over ? this.moreRounds(rounds.at(-1)) : [];
    const news = over ? this.keep({ exercise, results: judged, sides }) : "";
    this.board.judge(missed ? "wrong" : "right", square);
    this.board.say(words(missed ? "drill.wrong" : "drill.right", { given, truth }), news);
    const run = { rounds: [...rounds, ...more], results: judged, sides, tapped: [], missed, over };
    this.enter({ ...this.state, ...run });
  }

  /**
   * Count down, and end the run when its time is up.
   * @param {Run} run
   * @param {AbortSignal} signal
   */
  async countDown(run, signal) {
    let left;
    while ((left = run.began + SECONDS * 1000 - performance.now()) > 0) {
      this.clock.textContent = words("drill.seconds", { count: Math.ceil(left / 1000) });
      await pause(left % 1000 || 1000, signal);
    }
    this.panel.field("answer").value = "";
    this.board.judge();
    this.board.say(words("drill.time-up"), this.keep(run));
    this.enter({ ...run, tapped: [], missed: false, over: true });
  }

  showBests() {
    const { mode: chosen, side: faced, timed, variant } = this.exercise;
    for (const cell of findAll(this, ".ck-bests td")) {
      const { mode = "", from: side = "" } = cell.dataset;
      const best = bestDrill({ mode, side, timed, variant });
      const score = timed ? `${best}` : words("drill.best", { best: best ?? 0, all: ROUNDS });
      cell.textContent = best === undefined ? "–" : score;
      cell.ariaCurrent = `${mode === chosen && side === faced}`;
    }
  }

  /**
   * @param {Run | undefined} run
   * @param {AbortSignal} signal
   */
  async show(run, signal) {
    const { chosen } = this.chooser;
    const changing = this.chooser.changeBoard(chosen, signal);
    if (changing) await changing;
    this.removeAttribute("data-loading");
    this.board.present("", { onTap: (square) => this.tap(square) });
    this.panel.field("answer").inputMode = chosen.lettered ? "text" : "tel";
    const { timed } = run?.exercise ?? this.exercise;
    if (!run || run.over) {
      this.clock.textContent = timed ? words("drill.seconds", { count: run ? 0 : SECONDS }) : "";
      this.showBests();
    }
    this.showRound(run, timed);
    if (run && timed && !run.over) return this.countDown(run, signal);
  }

  /**
   * @param {Run | undefined} run
   * @param {boolean} timed
   */
  showRound(run, timed) {
    const { rounds = [], results = [], tapped = [], missed, over } = run ?? {};
    const [asked, right] = [results.length, results.filter(Boolean).length];
    const { board } = this;
    const round = missed || over ? undefined : rounds[asked];
    const lit = missed ? rounds[asked - 1].path : round?.written ? round.path : [];
    board.squares.select(...tapped);
    if (tapped.length) return board.judge();
    if (!missed) {
      const values = { number: asked + 1, all: rounds.length, right, ask: round?.ask ?? "" };
      const [from, to] = lit.map((square) => this.placeOf(square));
      const places = from ? words(to ? "drill.route" : "drill.spot", { from, to }) : "";
      const task = words(TASKS[round ? "round" : run ? "score" : "ready"][Number(timed)], values);
      find(this, ".ck-task").replaceChildren(
        task,
        make("span", { class: "ck-spoken" }, places && ` ${places}`),
      );
    }
    const recent = results.slice(-ROUNDS);
    const lamps = Array.from({ length: ROUNDS }, (_, at) =>
      make("span", at < asked ? { "data-verdict": recent[at] ? "right" : "wrong" } : {}),
    );
    this.lamps.replaceChildren(...lamps);
    board.squares.mark("lit", lit);
    board.squares.arrows("hint", [lit]);
    board.toggleAttribute("data-numbers", !round);
    find(this, "form").hidden = !round?.written;
    const onward = this.panel.action("start");
    onward.hidden = !!round;
    onward.textContent = words(missed ? "drill.on" : run ? "drill.again" : "drill.start");
    if (!run) return;
    if (!round) onward.focus({ preventScroll: true });
    else if (round.written) this.panel.field("answer").focus({ preventScroll: true });
    else board.focusSquares();
  }

  /**
   * Where a square is drawn, for those who cannot see it lit.
   * @param {number} square
   */
  placeOf(square) {
    const { squares } = this.board;
    const [grid, cell] = [squares.grid, squares.cell(square)].map((each) =>
      each.getBoundingClientRect(),
    );
    const count = (/** @type {number} */ pixels) => 1 + Math.round(pixels / cell.width);
    return words("drill.place", { row: count(cell.y - grid.y), column: count(cell.x - grid.x) });
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }
}

define("checkers-drill", Drill);
