import { poseOnPaper } from "../../board/paper.js";
import { button, find, make, showActions } from "../../page/dom.js";
import { once } from "../../page/taps.js";
import { define, during, pause } from "../../page/widget.js";
import { explained, told, words } from "../../page/words.js";
import { unpackLine } from "../../rules/known.js";
import { announce, extended, fenOf, recordOf } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";
import { showPlace } from "../../learner/course.js";
import { readMark } from "../../storage/marks.js";
import { CurrentAttempt } from "../../storage/current-attempt.js";
import { troubleOf } from "../../storage/store.js";
import { unfinishedStore } from "../../storage/unfinished.js";
import { BoardWidget } from "../shared/board-widget.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Judgement, Ply, Task} from "../../rules/protocol.js" */

/**
 * `line` holds the right moves so far, with their replies.
 * @typedef {{key: string, task: Task, line: Line, attempt: CurrentAttempt, book: Defences,
 *   defence: number}} Attempt
 * @typedef {{defences: number, leads: string[]}} Defences How many the author gives, and if the
 *   opponent moves first, its packed move in each.
 * @typedef {{name: "waiting", before: Solving | Judging | Judged}} Waiting
 * @typedef {{name: "solving", say: string, animate?: boolean, hints?: number,
 *   aside?: boolean}} Solving A move may just have been set `aside`, as neither right nor wrong.
 * @typedef {{name: "judging", move: Ply}} Judging
 * @typedef {{name: "judged", move: Ply, verdict: Judgement, trouble: string}} Judged
 */

const ANSWER_MS = 450;
const HINTED_PLIES = 9;
const LONG_PLIES = 3;
const AUTHORS_HINT = -1; // It comes before our three.
/** @type {Defences} */
const ONE_DEFENCE = { defences: 1, leads: [] };

/**
 * A position with a goal. The build has judged the likely moves, and Python judges the rest.
 * @extends {BoardWidget<Attempt & {phase: Solving | Judging | Judged | Waiting}>}
 */
export class Exercise extends BoardWidget {
  answers = new Prepared(this.data("answers"), this.data("file"));

  setUp() {
    this.board.toolbar.add("reset", () => this.state && this.reset());
    this.board.addViewTools(!this.dataset.key);
    this.addLinks("play", "analysis");
    this.showLinks(false);
    find(this, "[data-do=hint]").addEventListener("click", () => this.askHint());
    find(this, "[data-do=retry]").addEventListener("click", (click) => {
      once(click);
      this.retry();
    });
    this.querySelector("summary")?.addEventListener("click", () => this.help());
    if (!this.dataset.key) return;
    const [book, setting] = ["book", "setting"].map((name) => this.data(name) ?? undefined);
    this.pose(this.dataset.key, this.data("task"), this.answers, book, setting);
    const sight = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.answers.fetch(),
      { rootMargin: "100% 0px" },
    );
    sight.observe(this.board);
  }

  /**
   * @param {string} key
   * @param {Task} task
   * @param {import("../../storage/attempts.js").Setting} [setting]
   */
  pose(key, task, answers = this.answers, book = ONE_DEFENCE, setting) {
    this.answers = answers;
    const fresh = opened({
      key,
      task,
      book,
      defence: 0,
      attempt: new CurrentAttempt(key, setting),
    });
    const saved = storeOf(fresh)?.readIfSound();
    fresh.attempt.takeUp(saved?.at);
    this.enter(saved?.asked === askedIn(fresh) ? resumed(fresh, saved) : fresh);
    poseOnPaper(this.board, fenOf(fresh.line));
  }

  /**
   * Keep what a reload would lose: the moves that stand, or an attempt that a guess has left open.
   * @param {Line} [line]
   * @param {boolean} [ended] Whether it is solved or given up. Only that drops another tab's moves.
   * @returns {string} Why it is not kept, if it is not.
   */
  keep({ moves, fen } = this.state.line, ended = false) {
    const { attempt, defence } = this.state;
    const store = storeOf(this.state);
    const saved = store?.readIfSound();
    const begun = (!ended && moves.length > 1) || (attempt.grade === "guessed" && !attempt.solved);
    const unfinished = { asked: askedIn(this.state), fen, defence, moves, at: attempt.at };
    if (begun) return troubleOf(() => store?.write(unfinished));
    if (saved && (ended || saved.moves.length < 2)) store?.erase();
    return "";
  }

  /** The reader has asked for a hint, or opened the answer. */
  help() {
    this.state.attempt.hint();
    if (!this.state.attempt.solved) this.keep();
  }

  /** Take no moves, since another exercise is on its way. */
  wait() {
    this.toggleAttribute("data-loading", true);
    const before = this.state?.phase;
    if (before && before.name !== "waiting")
      this.enter({ ...this.state, phase: { name: "waiting", before } });
  }

  /** Go on as before `wait`, since no other exercise came. */
  stopWaiting() {
    const { phase } = this.state;
    if (phase.name === "waiting") this.enter({ ...this.state, phase: phase.before });
  }

  restart(defence = this.state.defence) {
    this.enter(opened({ ...this.state, defence }));
    this.keep(this.state.line, true);
  }

  /** Start again. One tap must not cost a long line, so the reader may have it back. */
  reset() {
    const { line, defence } = this.state;
    const long = line.moves.length > LONG_PLIES && this.dataset.result !== "right";
    this.restart();
    const undo = () => {
      this.enter(resumed(this.state, { defence, moves: line.moves }));
      this.keep();
    };
    if (long) this.board.status.news.append(button(words("tool.undo"), undo));
  }

  /** Give the reader the move again. */
  resume(say = "", hints = 0) {
    this.enter({ ...this.state, phase: { name: "solving", say, hints } });
  }

  /** Whether the reader has yet to make a move that stands. */
  get atStart() {
    return this.state.line.moves.length < 2;
  }

  askHint() {
    const phase = this.state?.phase;
    if (phase?.name === "solving") {
      const hints = phase.hints ?? 0;
      const authors = this.atStart && this.querySelector(".ck-hint")?.textContent;
      if (authors && !hints) this.resume("", AUTHORS_HINT);
      else this.resume("", 1 + (Math.max(0, hints) % 3));
    }
    // Asked too early, it waits for the reply rather than take the reader's move back.
    if (phase?.name === "judging") this.signal.onabort = () => queueMicrotask(() => this.askHint());
  }

  retry() {
    const { phase, task, book, defence } = this.state;
    if (phase.name === "judged" && phase.verdict.right) this.restart((defence + 1) % book.defences);
    // Against the engine, the mistake may lie well before the move that is refuted.
    else if (task.book?.basis === "open") this.restart();
    else this.resume(this.atStart ? "" : words("exercise.another"));
  }

  /**
   * @param {Exercise["state"]} state
   * @param {AbortSignal} signal
   */
  async show({ key, line, phase, attempt }, signal) {
    this.showLinks(attempt.decided);
    this.toggleAttribute("data-loading", phase.name === "waiting");
    if (phase.name === "waiting") return this.display(line, { onTap() {} }, false, "");
    const result = phase.name === "judged" && (phase.verdict.right ? "right" : "wrong");
    const solved = readMark((this.dataset.key = key))?.result === "right";
    if (result) this.dataset.result = result;
    else delete this.dataset.result;
    this.toggleAttribute("data-solved", solved);
    find(this, ".ck-task").classList.toggle("ck-done", solved);
    showActions(this, { hint: !result, retry: result });
    this.board.toggleAttribute("data-moved", !this.atStart || phase.name !== "solving");
    if (phase.name === "judging") return this.judge(phase, signal);
    if (phase.name === "judged") return this.conclude(phase, signal);
    const onMove = (/** @type {Ply} */ move) =>
      this.enter({ ...this.state, phase: { name: "judging", move } });
    this.display(line, { onMove }, phase.animate, phase.say);
    if (phase.aside)
      this.board.status.news.prepend(
        make("strong", { class: "ck-aside" }, words("exercise.aside")),
        " ",
      );
    await Promise.all([this.offer(line, signal), phase.hints && this.hint(phase.hints, signal)]);
  }

  /** @type {BoardWidget<unknown>["offer"]} */
  async offer(line, signal) {
    this.known = this.answers.known ?? this.known;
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
    const { attempt, task, defence } = this.state;
    const line = extended(this.state.line, move);
    const { moves } = recordOf(line);
    this.display(line, { onMove() {} }, true); // With no moves on offer, early input is kept.
    const watched = pause(ANSWER_MS, signal);
    const prepared = () => this.answers.verdict(this.state.line, move, defence);
    if (!prepared() && this.answers.coming) await during(signal, this.answers.fetch());
    const verdict = prepared() ?? (await this.ask({ op: "judge", task, moves, defence }, signal));
    const [reply] = verdict.line;
    if (verdict.right === null) {
      // A move that is played on, or that reaches the goal too, is no guess.
      const guessed = !reply && verdict.say?.code !== "exercise.slower";
      const unkept = guessed && attempt.guess();
      const trouble = this.keep(reply && extended(line, reply)) || unkept || "";
      await watched;
      if (reply) return this.goOn(line, reply, announce(reply) + trouble);
      const say = told(verdict.say) + trouble;
      return this.enter({ ...this.state, phase: { name: "solving", say, aside: true } });
    }
    const result = verdict.right ? "right" : "wrong";
    const over = verdict.solved || !verdict.right;
    const unkept = over && attempt.judge(result);
    const standing = over ? this.state.line : extended(line, reply);
    const trouble = this.keep(standing, verdict.solved) || unkept || "";
    if (over) showPlace();
    if (!over) this.board.judge(result);
    await watched;
    if (!over) {
      const say = `${words("exercise.good")} ${announce(reply)} ${told(verdict.say)}${trouble}`;
      return this.goOn(line, reply, say);
    }
    this.enter({ ...this.state, phase: { name: "judged", move, verdict, trouble } });
    this.dispatchEvent(new Event("judged", { bubbles: true }));
  }

  /**
   * @param {Line} line
   * @param {Ply} reply
   * @param {string} say
   */
  goOn(line, reply, say) {
    const next = extended(line, reply);
    this.enter({ ...this.state, line: next, phase: { name: "solving", say, animate: true } });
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
    const { task, book, defence, attempt } = this.state;
    const headline = make("strong", {}, words(right ? "exercise.solved" : "verdict.wrong"));
    if (!right) return [headline, " ", told(say), trouble];
    const end = task.book && say ? `${told(say)} ` : "";
    const more = defence + 1 < book.defences ? ` ${words("exercise.other-defence")}` : "";
    const tries = attempt.grade === "guessed" ? ` ${words("exercise.guessed")} ` : " ";
    return [headline, tries, end, ...this.copyOf(".ck-explain"), more, trouble];
  }

  /** @param {string} part A text of the author's. */
  copyOf(part) {
    return [...(this.querySelector(part)?.cloneNode(true).childNodes ?? [])];
  }

  /**
   * Each hint says more: the piece, then the move, then the whole line.
   * @param {number} hints
   * @param {AbortSignal} signal
   */
  async hint(hints, signal) {
    const { board } = this;
    const { task, line, defence } = this.state;
    this.help();
    if (hints === AUTHORS_HINT) return board.say(...this.copyOf(".ck-hint"));
    const { moves } = recordOf(line);
    const prepared = () => this.answers.solution(line, defence);
    if (!prepared() && this.answers.coming) {
      board.wake();
      await during(signal, this.answers.fetch());
    }
    const solution = await during(
      signal,
      prepared() ?? this.ask({ op: "solve", task, moves, defence }, signal),
    );
    const [{ path, text }] = solution;
    const doubt = task.book?.basis === "open" ? ` ${words("exercise.engine-hint")}` : "";
    if (hints === 1) {
      board.say(words("exercise.hint-piece", { square: path[0] }), doubt);
      board.squares.mark("lit", [path[0]]);
    } else if (hints === 2) {
      board.say(words("exercise.hint-move", { move: text }), doubt);
      board.squares.arrows("hint", [path]);
    } else {
      const shown = solution.slice(0, HINTED_PLIES);
      const say = words("exercise.hint-line", { moves: shown.map(({ text }) => text).join(", ") });
      await this.playOut(line, shown, { onTouch: () => this.resume(say) }, signal, say);
      this.resume(`${say} ${words("exercise.your-turn")}${doubt}`);
    }
  }
}

/**
 * An attempt at the solver's first turn.
 * @param {Omit<Attempt, "line">} attempt
 * @returns {Exercise["state"]}
 */
function opened(attempt) {
  const { task, book, defence } = attempt;
  const moves = unpackLine(task.fen, book.leads[defence] ?? "");
  const open = task.book?.basis === "open" && words("exercise.open");
  const say = [announce(moves[0]), open].filter(Boolean).join(" ");
  return { ...attempt, line: { fen: task.fen, moves }, phase: { name: "solving", say } };
}

/**
 * An attempt where it was left.
 * @param {Attempt} attempt
 * @param {{defence: number, moves: Ply[]}} left
 * @returns {Exercise["state"]}
 */
function resumed(attempt, { defence, moves }) {
  if (moves.length < 2) return opened({ ...attempt, defence });
  const say = `${words("exercise.resumed")} ${announce(moves.at(-1))}`;
  const line = { fen: attempt.task.fen, moves };
  return { ...attempt, defence, line, phase: { name: "solving", say } };
}

/** @param {Attempt} attempt A timed run ends with its page, so it has none. */
function storeOf({ key, attempt }) {
  const { mode = "lesson" } = attempt.setting;
  return mode === "run" ? undefined : unfinishedStore(`${mode}:${key}`);
}

/** @param {Attempt} attempt All that its verdicts depend on. */
function askedIn({ task, book }) {
  return JSON.stringify([task, book]);
}

define("checkers-exercise", Exercise);
