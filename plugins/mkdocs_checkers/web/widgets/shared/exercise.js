import { poseOnPaper } from "../../board/paper.js";
import { showPlace } from "../../learner/place.js";
import { button, find, showActions } from "../../page/dom.js";
import { bindActions } from "../../page/taps.js";
import { Widget, define, whenNear } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { announce, fenOf } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";
import { CurrentAttempt } from "../../storage/current-attempt.js";
import { readMark } from "../../learner/marks.js";
import { troubleOf } from "../../storage/store.js";
import { UNFINISHED } from "../../storage/unfinished.js";
import { LineBoard } from "./line-board.js";
import { Solver, signOf } from "./solver.js";
import { TaskJudge } from "./task-judge.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Judge, Stage, Step, Verdict} from "./solver.js" */

/**
 * @typedef {object} Problem
 * @property {(defence: number) => Step} opening The reader's first turn.
 * @property {number} defences
 * @property {string} [asked] Its task, as text. Moves survive a reload while this is the same.
 * @property {boolean} [unproved] Whether the reader plays it out against the engine.
 *
 * @typedef {{key: string, judge: Judge & Problem, attempt: CurrentAttempt, defence: number}} Posed
 */

const LONG_PLIES = 3;

/**
 * The solver with its buttons, and the record of the reader's attempt. In a lesson it poses its own
 * task. Elsewhere the block around it calls `pose`.
 * @extends {Widget<Posed & Stage>}
 */
export class Exercise extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  /** @type {Solver} */
  solver = new Solver(this);

  setUp() {
    const { key, oneMove } = this.dataset;
    if (!oneMove) this.board.toolbar.add("reset", () => this.state && this.reset());
    this.board.addViewTools(!key && !oneMove);
    this.lines.addLinks("play", "analysis", "games");
    this.lines.showLinks(false);
    bindActions(this, { hint: () => this.solver.askHint(), retry: () => this.retry() }, ["hint"]);
    this.querySelector("summary")?.addEventListener("click", () => this.recordHint());
    if (!key) return;
    const [book, setting] = ["book", "setting"].map((name) => this.data(name) ?? undefined);
    const answers = new Prepared(this.data("answers"), this.data("file"));
    this.pose(key, new TaskJudge(this, this.data("task"), book, answers), setting);
    whenNear(this.board, () => answers.fetch());
  }

  /**
   * @param {string} key
   * @param {Posed["judge"]} judge
   * @param {import("../../storage/attempts.js").Setting} [setting]
   */
  pose(key, judge, setting) {
    const posed = { key, judge, attempt: new CurrentAttempt(key, setting) };
    const saved = storeOf(posed)?.readIfSound();
    posed.attempt.takeUp(saved?.at);
    this.#begin(posed, saved && saved.asked === judge.asked ? saved : { defence: 0 });
    poseOnPaper(this.board, fenOf(judge.opening(0).line));
  }

  /**
   * Start against a defence, or go on from the moves that were left on the board.
   * @param {Omit<Posed, "defence">} posed
   * @param {{defence: number, moves?: Ply[]}} left
   */
  #begin(posed, { defence, moves = [] }) {
    let { line, say } = posed.judge.opening(defence);
    if (moves.length > 1) {
      line = { ...line, moves };
      say = `${words("exercise.resumed")} ${announce(moves.at(-1))}`;
    }
    this.enter({ ...posed, defence, line, phase: { name: "solving", say } });
  }

  /** @param {Stage} stage */
  turnTo(stage) {
    this.enter({ ...this.state, ...stage });
    if (stage.phase.name === "judged") this.dispatchEvent(new Event("judged", { bubbles: true }));
  }

  /** Take no moves, since another exercise is on its way. */
  wait() {
    this.toggleAttribute("data-loading", true);
    this.solver.wait();
  }

  restart(defence = this.state.defence) {
    this.#begin(this.state, { defence });
    this.#keep(this.state.line, true);
  }

  /** Start again. One tap must not cost a long line, so the reader may have it back. */
  reset() {
    const { line, defence } = this.state;
    const long = line.moves.length > LONG_PLIES && this.dataset.result !== "right";
    this.restart();
    const undo = () => {
      this.#begin(this.state, { defence, moves: line.moves });
      this.#keep();
    };
    if (long) this.board.status.news.append(button(words("tool.undo"), undo));
  }

  retry() {
    const { phase, judge, defence } = this.state;
    if (phase.name === "judged" && phase.verdict.right)
      this.restart((defence + 1) % judge.defences);
    // Against the engine, the mistake may lie well before the move that is refuted.
    else if (judge.unproved) this.restart();
    else this.solver.resume(this.solver.atStart ? "" : words("exercise.another"));
  }

  /**
   * @param {Exercise["state"]} state
   * @param {AbortSignal} signal
   */
  show(state, signal) {
    const { key, phase, attempt } = state;
    this.lines.showLinks(attempt.decided);
    this.toggleAttribute("data-loading", phase.name === "waiting");
    if (phase.name === "waiting") return this.solver.show(state, signal);
    const result = phase.name === "judged" && signOf(phase.verdict.right);
    const solved = readMark(key)?.result === "right";
    this.dataset.key = key;
    if (result) this.dataset.result = result;
    else delete this.dataset.result;
    this.toggleAttribute("data-solved", solved);
    find(this, ".ck-task").classList.toggle("ck-done", solved && !this.dataset.oneMove);
    showActions(this, { hint: !result, retry: result });
    this.board.toggleAttribute("data-moved", !this.solver.atStart || phase.name !== "solving");
    return this.solver.show(state, signal);
  }

  /** @param {unknown} error */
  fail(error) {
    this.solver.fail(error);
  }

  /** The reader has asked for a hint, or opened the answer. */
  recordHint() {
    this.state.attempt.hint();
    if (!this.state.attempt.solved) this.#keep();
  }

  /**
   * @param {Verdict} verdict
   * @returns {Verdict}
   */
  record(verdict) {
    const [{ attempt }, { right, next, guessed }] = [this.state, verdict];
    const solved = !next && !!right;
    const unkept = next ? guessed && attempt.guess() : attempt.judge(solved ? "right" : "wrong");
    const trouble = this.#keep(next, solved) || unkept || "";
    if (!next) showPlace();
    const tries = solved && attempt.grade === "guessed" ? `${words("exercise.guessed")} ` : "";
    return { ...verdict, say: [tries, ...verdict.say, trouble] };
  }

  /**
   * Keep what a reload would lose: the accepted moves, or an attempt that a guess has left open.
   * @param {Line} [line]
   * @param {boolean} [ended] Whether it is solved or restarted. Until then another tab's moves stay.
   * @returns {string} Why it is not kept, if it is not.
   */
  #keep({ moves, fen } = this.state.line, ended = false) {
    const { attempt, defence, judge } = this.state;
    const store = storeOf(this.state);
    const saved = store?.readIfSound();
    const begun = (!ended && moves.length > 1) || (attempt.grade === "guessed" && !attempt.solved);
    const unfinished = { asked: `${judge.asked}`, fen, defence, moves, at: attempt.at };
    if (begun) return troubleOf(() => store?.write(unfinished));
    if (saved && (ended || saved.moves.length < 2)) store?.erase();
    return "";
  }
}

/** @param {Omit<Posed, "defence">} posed A timed run ends with its page, so it has none. */
function storeOf({ key, judge, attempt }) {
  const { mode = "lesson" } = attempt.setting;
  return judge.asked && mode !== "run" ? UNFINISHED.store(`${mode}:${key}`) : undefined;
}

define("checkers-exercise", Exercise);
