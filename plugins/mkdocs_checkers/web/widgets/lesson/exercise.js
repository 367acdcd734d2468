import { find, make, showActions } from "../../page/dom.js";
import { once } from "../../page/taps.js";
import { define, during, pause } from "../../page/widget.js";
import { explained, told, words } from "../../page/words.js";
import { announce, extended, fenOf, recordOf } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";
import { showPlace } from "../../storage/course.js";
import { keepMark, readMark } from "../../storage/marks.js";
import { BoardWidget } from "../board-widget.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Judgement, Ply, Task} from "../../rules/protocol.js" */

/**
 * `line` holds the right moves so far, with their replies.
 * @typedef {{key: string, task: Task, line: Line, missed: boolean}} Attempt
 * @typedef {{name: "solving", say: string, animate?: boolean, hints?: number}} Solving
 * @typedef {{name: "judging", move: Ply}} Judging
 * @typedef {{name: "judged", move: Ply, verdict: Judgement, trouble: string}} Judged
 */

const ANSWER_MS = 450;
const HINTED_PLIES = 9;

/**
 * A position with a goal. The build has judged the likely moves, and Python judges the rest.
 * @extends {BoardWidget<Attempt & {phase: Solving | Judging | Judged}>}
 */
export class Exercise extends BoardWidget {
  answers = new Prepared(this.data("answers"), this.data("file"));

  setUp() {
    this.board.toolbar.add("reset", () => this.resume("", 0, []));
    this.board.addViewTools(!this.dataset.key);
    this.addLinks("play", "analysis");
    find(this, "[data-do=hint]").addEventListener("click", () => this.askHint());
    find(this, "[data-do=retry]").addEventListener("click", (click) => {
      once(click);
      this.retry();
    });
    if (!this.dataset.key) return;
    this.pose(this.dataset.key, this.data("task"));
    const sight = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.answers.fetch(),
      { rootMargin: "100% 0px" },
    );
    sight.observe(this.board);
  }

  /**
   * @param {string} key
   * @param {Task} task
   */
  pose(key, task, answers = this.answers) {
    this.answers = answers;
    const line = { fen: task.fen, moves: [] };
    this.enter({ key, task, line, missed: false, phase: { name: "solving", say: "" } });
  }

  /** Give the reader the move again. */
  resume(say = "", hints = 0, moves = this.state.line.moves) {
    const line = { fen: this.state.line.fen, moves };
    this.enter({ ...this.state, line, phase: { name: "solving", say, hints } });
  }

  askHint() {
    const { phase } = this.state;
    if (phase.name === "solving") this.resume("", 1 + ((phase.hints ?? 0) % 3));
    // Asked too early, it waits for the reply rather than take the reader's move back.
    if (phase.name === "judging") this.signal.onabort = () => queueMicrotask(() => this.askHint());
  }

  retry() {
    const { phase, line } = this.state;
    if (phase.name === "judged" && phase.verdict.right) this.resume("", 0, []);
    else this.resume(line.moves.length ? words("exercise.another") : "");
  }

  /**
   * @param {Exercise["state"]} state
   * @param {AbortSignal} signal
   */
  async show({ key, line, phase }, signal) {
    const result = phase.name === "judged" && (phase.verdict.right ? "right" : "wrong");
    const solved = readMark((this.dataset.key = key))?.result === "right";
    if (result) this.dataset.result = result;
    else delete this.dataset.result;
    this.toggleAttribute("data-solved", solved);
    find(this, ".ck-task").classList.toggle("ck-done", solved);
    showActions(this, { hint: !result, retry: result });
    this.board.toggleAttribute("data-moved", line.moves.length > 0 || phase.name !== "solving");
    if (phase.name === "judging") return this.judge(phase, signal);
    if (phase.name === "judged") return this.conclude(phase, signal);
    const onMove = (/** @type {Ply} */ move) =>
      this.enter({ ...this.state, phase: { name: "judging", move } });
    this.display(line, { onMove }, phase.animate, phase.say);
    await Promise.all([this.offer(line, signal), phase.hints && this.hint(phase.hints, signal)]);
  }

  /** @type {BoardWidget<unknown>["offer"]} */
  async offer(line, signal) {
    if (this.answers.coming && !this.known?.positions[fenOf(line)])
      await during(signal, this.answers.fetch());
    this.known = this.answers.known ?? this.known;
    return super.offer(line, signal);
  }

  /** @param {unknown} error */
  fail(error) {
    if (this.state.phase.name !== "judging") return super.fail(error);
    this.resume(`${words("exercise.unjudged")} ${explained(error)}`);
  }

  /**
   * @param {Judging} phase
   * @param {AbortSignal} signal
   */
  async judge({ move }, signal) {
    const { key, task } = this.state;
    const line = extended(this.state.line, move);
    const { moves } = recordOf(line);
    this.display(line, { onMove() {} }, true); // With no moves on offer, early input is kept.
    const watched = pause(ANSWER_MS, signal);
    if (this.answers.coming) await during(signal, this.answers.fetch());
    const verdict =
      this.answers.verdict(this.state.line, move) ??
      (await this.ask({ op: "judge", task, moves }, signal));
    const missed = this.state.missed || !verdict.right;
    const result = verdict.right ? "right" : "wrong";
    const over = verdict.solved || !verdict.right;
    const trouble = over ? keepMark(key, { result, missed, chosen: "" }) : "";
    if (over) showPlace();
    if (!over) this.board.judge(result);
    await watched;
    const [reply] = verdict.line;
    if (!over) {
      const say = `${words("exercise.good")} ${announce(reply)} ${told(verdict.say)}`;
      const next = extended(line, reply);
      return this.enter({
        ...this.state,
        line: next,
        phase: { name: "solving", say, animate: true },
      });
    }
    this.enter({ ...this.state, missed, phase: { name: "judged", move, verdict, trouble } });
    this.dispatchEvent(new Event("judged", { bubbles: true }));
  }

  /**
   * @param {Judged} phase
   * @param {AbortSignal} signal
   */
  async conclude({ move, verdict, trouble }, signal) {
    const line = extended(this.state.line, move);
    const { board } = this;
    const news = () => this.tell(verdict, trouble);
    const mode = verdict.right
      ? { onTap: () => board.say(...news(), ` ${words("exercise.over")}`) }
      : { onTouch: () => this.resume(told(verdict.say)) };
    this.display(line, mode);
    board.status.announce(news());
    board.judge(verdict.right ? "right" : "wrong");
    if (verdict.line.length) await pause(ANSWER_MS, signal);
    await this.playOut(line, verdict.line, mode, signal, "");
  }

  /**
   * @param {Judgement} verdict
   * @param {string} trouble Why the result is not kept, if it is not.
   */
  tell({ right, say }, trouble) {
    const explanation = this.querySelector(".ck-explain")?.cloneNode(true).childNodes ?? [];
    const headline = make("strong", {}, words(right ? "exercise.solved" : "verdict.wrong"));
    return [headline, " ", ...(right ? explanation : [told(say)]), trouble];
  }

  /**
   * Each hint says more: the piece, then the move, then the whole line.
   * @param {number} hints
   * @param {AbortSignal} signal
   */
  async hint(hints, signal) {
    const { board } = this;
    const { task, line, missed } = this.state;
    const { moves } = recordOf(line);
    if (hints > 2 && !missed) return this.enter({ ...this.state, missed: true });
    if (this.answers.coming) {
      board.wake();
      await during(signal, this.answers.fetch());
    }
    const solution = await during(
      signal,
      this.answers.solution(line) ?? this.ask({ op: "solve", task, moves }, signal),
    );
    const [{ path, text }] = solution;
    if (hints === 1) {
      board.say(words("exercise.hint-piece", { square: path[0] }));
      board.squares.mark("lit", [path[0]]);
    } else if (hints === 2) {
      board.say(words("exercise.hint-move", { move: text }));
      board.squares.arrows("hint", [path]);
    } else {
      const shown = solution.slice(0, HINTED_PLIES);
      const say = words("exercise.hint-line", { moves: shown.map(({ text }) => text).join(", ") });
      await this.playOut(line, shown, { onTouch: () => this.resume(say) }, signal, say);
      this.resume(`${say} ${words("exercise.your-turn")}`);
    }
  }
}

define("checkers-exercise", Exercise);
