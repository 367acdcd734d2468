import { boardOf } from "./board.js";
import { rules } from "./client.js";
import { Widget, define, find, make } from "./dom.js";
import { Line, pause } from "./line.js";
import { keepMark, readMark, tickMenu } from "./marks.js";
import { ICONS } from "./tools.js";

/** @import {Move, Task, Verdict} from "./types.js" */

const ANSWER_MS = 450;
const HINTED_PLIES = 9;

/** A position with a goal. Python judges each move, and the build has embedded the first verdicts. */
export class Exercise extends Widget {
  board = boardOf(this);
  /** @type {Record<string, Record<string, any>>} */
  answers = this.data("answers") ?? {};
  /** @type {Task} */
  task = this.data("task");
  line = new Line(this.board, this.answers.known);
  /** @type {Move[]} The right moves so far, with their replies. */
  moves = [];
  hints = 0;
  missed = false;
  hintButton = find(this, "[data-do=hint]");
  retryButton = find(this, "[data-do=retry]");

  setUp() {
    const { board } = this;
    board.onMove = (move) => this.attempt(move);
    board.tools.add("Reset", ICONS.reset, () => this.resume([]));
    board.addViewTools();
    this.line.addLinks("play", "analysis");
    this.hintButton.addEventListener("click", () => this.hint());
    this.retryButton.addEventListener("click", () => this.resume(this.moves));
    this.showTick();
    tickMenu();
  }

  showTick() {
    const solved = readMark(`${this.dataset.key}`)?.result === "right";
    find(this, ".ck-task").classList.toggle("ck-done", solved);
  }

  /**
   * Give the reader the move after `moves`.
   * @param {Move[]} moves
   */
  resume(moves, animate = false, say = moves.length ? "Try another move." : "") {
    this.moves = moves;
    this.hints = 0;
    this.board.onTap = undefined;
    this.board.locked = "";
    this.setResult();
    this.board.toggleAttribute("data-moved", moves.length > 0);
    this.line.go(this.task.fen, moves, animate, say);
  }

  /**
   * Python's answer about `moves`, or nothing if the board has moved on meanwhile.
   * @param {"judge" | "solve"} op
   * @param {Move[]} moves
   */
  async consult(op, moves) {
    const { board, line, task } = this;
    const texts = moves.map((move) => move.text);
    const shown = line.moves;
    let answer = this.answers[op]?.[texts.join(" ")];
    if (answer) return answer;
    board.locked = "One moment.";
    line.wake();
    try {
      answer = await rules.ask({ op, task, moves: texts });
    } catch (error) {
      this.resume(this.moves, false, `That cannot be judged: ${Object(error).message}.`);
    }
    if (line.moves !== shown) return undefined;
    board.locked = "";
    return answer;
  }

  /** @param {Move} move */
  async attempt(move) {
    const { board, line } = this;
    line.play(move);
    board.onTap = () => {};
    board.toggleAttribute("data-moved", true);
    const played = line.moves;
    /** @type {[Verdict | undefined, unknown]} */
    const [verdict] = await Promise.all([this.consult("judge", played), pause(ANSWER_MS)]);
    if (!verdict || line.moves !== played) return;
    const [reply] = verdict.line;
    if (verdict.right && !verdict.solved) {
      return this.resume([...played, reply], true, `Good. ${reply.say} ${verdict.say}`);
    }
    this.missed ||= !verdict.right;
    const result = verdict.right ? "right" : "wrong";
    const trouble = keepMark(`${this.dataset.key}`, { result, missed: this.missed, chosen: "" });
    this.setResult(result);
    this.showTick();
    this.dispatchEvent(new Event("judged", { bubbles: true }));
    if (verdict.right) {
      this.moves = [];
      const last = verdict.line.at(-1);
      if (!(await line.playOut(line.start, played, verdict.line.slice(0, -1)))) return;
      if (last) line.play(last);
      const explanation = this.querySelector(".ck-explain")?.cloneNode(true).childNodes ?? [];
      board.say("", make("strong", {}, "Solved!"), " ", ...explanation, trouble);
    } else {
      board.onTap = () => this.resume(this.moves);
      board.say(`Not quite. ${verdict.say}`);
      line.playOut(line.start, played, verdict.line, `Not quite. ${verdict.say}`);
    }
  }

  /** Each hint says more: the piece, then the move, then the whole line. */
  async hint() {
    const { board, line, moves } = this;
    const step = this.hints;
    this.resume(moves, false, "");
    /** @type {Move[] | undefined} */
    const solution = await this.consult("solve", moves);
    if (!solution) return;
    const [{ path, text }] = solution;
    this.hints = step + 1;
    if (step === 0) {
      board.say(`Look at the piece on ${path[0]}.`);
      board.squares.mark("lit", [path[0]]);
    } else if (step === 1) {
      board.say(`Play ${text}.`);
      board.squares.arrows("hint", [path]);
    } else {
      const shown = solution.slice(0, HINTED_PLIES);
      const say = `The line goes ${shown.map((move) => move.text).join(", ")}.`;
      this.missed = true;
      board.onTap = () => this.resume(moves, false, say);
      if (await line.playOut(line.start, moves, shown, say)) {
        this.resume(moves, false, `${say} Now you try.`);
      }
    }
  }

  /** @param {string} [result] */
  setResult(result) {
    const { hintButton, retryButton } = this;
    const [shown, hidden] = result ? [retryButton, hintButton] : [hintButton, retryButton];
    if (result) this.dataset.result = result;
    else delete this.dataset.result;
    shown.hidden = false;
    if (document.activeElement === hidden) shown.focus({ preventScroll: true });
    hidden.hidden = true;
  }
}

define("checkers-exercise", Exercise);
