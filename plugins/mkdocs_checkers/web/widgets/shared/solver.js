// Poses a position, takes the reader's move, gives hints and shows the verdict. What is right is
// for a judge to say, so every block that asks for a move differs only in its judge.

import { make } from "../../page/dom.js";
import { during, pause } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { extended } from "../../rules/line.js";
import { watch } from "./line-board.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Ply} from "../../rules/protocol.js" */
/** @import {LineBoard, Said} from "./line-board.js" */

/**
 * @typedef {object} Judge
 * @property {(turn: Turn, signal: AbortSignal) => unknown} offer Gives the board its moves.
 * @property {(turn: Turn, move: Ply, signal: AbortSignal) => Promise<Verdict> | Step[]} verdict
 *   A judge that plays on at once, whatever the move, gives the steps up to the next question.
 * @property {Hints} [hints]
 * @property {{say: string, path: number[]}} [mistake] The move to improve on, which an arrow shows.
 *
 * @typedef {object} Verdict
 * @property {boolean | null} right Null if nothing settles it.
 * @property {Said} say
 * @property {Line} [next] The line at the reader's next turn, if they go on. Otherwise:
 * @property {string} [headline]
 * @property {Ply[]} [sequel] The moves that show why.
 * @property {string} [again] What to say when a touch starts another try, if one may.
 * @property {boolean} [guessed] Whether the move shows that the reader was guessing.
 *
 * @typedef {object} Hints
 * @property {string[]} codes The sentences for the piece, the move and perhaps the whole line.
 * @property {(turn: Turn, signal: AbortSignal) => Promise<Pick<Ply, "path" | "text">[]>} solution
 * @property {() => Said} [authors] The author's own hint for the first move.
 * @property {string} [doubt] A warning that ends each hint, if the solution is not proved.
 *
 * @typedef {object} Scene
 * @property {string | Said} say
 * @property {boolean} [animate]
 * @property {boolean} [right] The sign on the last move.
 * @property {Ply} [tried] A move that is on the board only until the next step.
 * @typedef {Scene & {line: Line}} Step
 *
 * @typedef {Scene & {name: "solving", hint?: number, coming?: Step[]}} Solving
 * @typedef {{name: "judging", move: Ply}} Judging
 * @typedef {{name: "judged", move: Ply, verdict: Verdict}} Judged
 * @typedef {{name: "waiting", before: Solving | Judging | Judged}} Waiting
 * @typedef {{line: Line, phase: Solving | Judging | Judged | Waiting}} Stage `line` holds the
 *   moves that have been accepted.
 * @typedef {Stage & {judge: Judge, defence?: number}} Turn
 *
 * @typedef {object} Owner The widget, which holds the state.
 * @property {LineBoard} lines
 * @property {Turn} state
 * @property {AbortSignal} signal
 * @property {(stage: Stage) => void} turnTo
 * @property {(verdict: Verdict) => Verdict} [record] It may add to what is said.
 * @property {() => void} [recordHint]
 */

const ANSWER_MS = 450;
const TRIED_MS = 1100;
const HINTED_PLIES = 9;
const [AUTHORS, PIECE, MOVE, LINE] = [-1, 1, 2, 3];

export class Solver {
  /** @param {Owner} widget */
  constructor(widget) {
    this.widget = widget;
    this.lines = widget.lines;
  }

  /** @param {Step[]} steps Each is shown in turn, and at the last it is the reader's move. */
  pose(...[{ line, ...scene }, ...coming]) {
    this.widget.turnTo({ line, phase: { name: "solving", ...scene, coming } });
  }

  /** @param {Stage["phase"]} phase */
  #turnTo(phase) {
    this.widget.turnTo({ line: this.widget.state.line, phase });
  }

  /** Give the reader the move again. */
  resume(say = "", hint = 0) {
    this.#turnTo({ name: "solving", say, hint });
  }

  /** Take no moves, since another position is on its way. */
  wait() {
    const before = this.widget.state?.phase;
    if (before && before.name !== "waiting") this.#turnTo({ name: "waiting", before });
  }

  /** Go on as before `wait`, since no other position came. */
  stopWaiting() {
    const { phase } = this.widget.state;
    if (phase.name === "waiting") this.#turnTo(phase.before);
  }

  /** Whether the reader has yet to make a move that is accepted. */
  get atStart() {
    return this.widget.state.line.moves.length < 2;
  }

  /** Each hint says more than the last. */
  askHint() {
    const { state, signal } = this.widget;
    // Asked too early, it waits for the reply rather than take the reader's move back.
    if (state?.phase.name === "judging")
      signal.onabort = () => queueMicrotask(() => this.askHint());
    if (state?.phase.name !== "solving" || !state.judge.hints) return;
    const [{ hint = 0 }, { authors, codes }] = [state.phase, state.judge.hints];
    if (!hint && this.atStart && authors?.().length) this.resume("", AUTHORS);
    else this.resume("", Math.min(1 + (Math.max(0, hint) % LINE), codes.length));
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async show(turn, signal) {
    const { line, phase } = turn;
    if (phase.name === "waiting") return this.lines.display(line, { onTap() {} }, false, "");
    if (phase.name === "judging") return this.#judge(turn, phase, signal);
    if (phase.name === "judged") return this.#conclude(turn, phase, signal);
    return this.#ask(turn, phase, signal);
  }

  /** @param {unknown} error What `show` threw. */
  fail(error) {
    if (this.widget.state.phase.name !== "judging") return this.lines.report(error);
    this.resume(`${words("exercise.unjudged")} ${explained(error)}`);
  }

  /**
   * @param {Turn} turn
   * @param {Solving} phase
   * @param {AbortSignal} signal
   */
  async #ask(turn, { say, animate, right, tried, hint, coming = [] }, signal) {
    const [{ lines }, { line, judge }] = [this, turn];
    const onMove = (/** @type {Ply} */ move) => this.#turnTo({ name: "judging", move });
    // A second try, made in haste, must not be kept as the answer to the next question.
    if (tried) lines.display(extended(line, tried), { onTap() {} }, true, say);
    else lines.display(line, { onMove }, animate, say || (judge.mistake?.say ?? ""));
    lines.board.judge(signOf(right));
    if (judge.mistake) lines.board.squares.arrows("instead", [judge.mistake.path]);
    if (!coming.length)
      return Promise.all([judge.offer(turn, signal), hint && this.#hint(turn, hint, signal)]);
    // With no moves on offer, early input is kept for the next question.
    await (tried ? pause(TRIED_MS, signal) : watch(line.moves[line.moves.length - 1], signal));
    this.pose(...coming);
  }

  /**
   * @param {Turn} turn
   * @param {Judging} phase
   * @param {AbortSignal} signal
   */
  async #judge(turn, { move }, signal) {
    const { lines, widget } = this;
    const answer = turn.judge.verdict(turn, move, signal);
    if (Array.isArray(answer)) return this.pose(...answer);
    lines.display(extended(turn.line, move), { onMove() {} }, true); // This too keeps early input.
    const watched = pause(ANSWER_MS, signal);
    const given = await during(signal, answer);
    const verdict = widget.record?.(given) ?? given;
    const { right, next, say } = verdict;
    if (next) lines.board.judge(signOf(right));
    await watched;
    if (next) this.pose({ line: next, say, animate: next !== turn.line });
    else this.#turnTo({ name: "judged", move, verdict });
  }

  /**
   * @param {Turn} turn
   * @param {Judged} phase
   * @param {AbortSignal} signal
   */
  async #conclude(turn, { move, verdict }, signal) {
    const { right, headline = "", say, sequel = [], again } = verdict;
    const [{ lines }, line] = [this, extended(turn.line, move)];
    const news = () => [make("strong", {}, headline), " ", ...say.map(copyOf)];
    const mode =
      again === undefined
        ? { onTap: () => lines.board.say(...news(), ` ${words("exercise.over")}`) }
        : { onTouch: () => this.resume(again) };
    lines.display(line, mode, false, news());
    lines.board.judge(signOf(right));
    if (sequel.length) await pause(ANSWER_MS, signal);
    await lines.playOut(line, sequel, mode, signal);
  }

  /**
   * @param {Turn} turn
   * @param {number} hint
   * @param {AbortSignal} signal
   */
  async #hint(turn, hint, signal) {
    const { board } = this.lines;
    const { codes, solution, authors, doubt = "" } = /** @type {Hints} */ (turn.judge.hints);
    this.widget.recordHint?.();
    if (hint === AUTHORS) return board.say(...(authors?.() ?? []));
    const shown = (await during(signal, solution(turn, signal))).slice(0, HINTED_PLIES);
    const [{ path, text }] = shown;
    const moves = shown.map((move) => move.text).join(", ");
    const say = words(codes[hint - 1], { square: board.squares.name(path[0]), move: text, moves });
    if (hint < LINE) board.say(say, doubt);
    if (hint === PIECE) return board.squares.mark("lit", [path[0]]);
    if (hint === MOVE) return board.squares.arrows("hint", [path]);
    const mode = { onTouch: () => this.resume(say) };
    this.lines.display(turn.line, mode, false, say);
    await this.lines.playOut(turn.line, /** @type {Ply[]} */ (shown), mode, signal);
    this.resume(`${say} ${words("exercise.your-turn")}${doubt}`);
  }
}

/** @param {boolean | null} [right] */
export function signOf(right) {
  return right ? "right" : right === false ? "wrong" : undefined;
}

/** @param {Node | string} part */
export function copyOf(part) {
  return typeof part === "string" ? part : part.cloneNode(true);
}
