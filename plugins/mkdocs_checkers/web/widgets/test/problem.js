// An exercise in a test. Whatever is played, the pupil is asked for as many moves as the solution
// has, and the opponent answers each in the same words and after the same pause.

import { poseOnPaper } from "../../board/paper.js";
import { find, make } from "../../page/dom.js";
import { during, pause } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { lookUp, unpackLine } from "../../rules/known.js";
import { announce, fenOf, recordOf, shortened } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";
import { reveal, wordsFor } from "./marks.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Judgement, Packed, Ply, Task} from "../../rules/protocol.js" */
/** @import {Played} from "../../storage/sittings.js" */
/** @import {Mark} from "../../storage/test-results.js" */
/** @import {Exercise} from "../shared/exercise.js" */
/** @import {Desk} from "./desk.js" */

const REPLY_MS = 700;
const MARKING_MS = 20_000; // How long "Hand in" waits for Python's verdict on a last move.

export class Problem {
  /** @type {HTMLInputElement[]} */
  choices = [];
  #showing = new AbortController();
  /** What is on the board, so that news of another item does not disturb a move. */
  #shown = "";

  /**
   * @param {HTMLElement} element
   * @param {Desk} desk
   */
  constructor(element, desk) {
    const exercise = (this.element = /** @type {Exercise} */ (element));
    this.desk = desk;
    this.id = `${element.dataset.item}`;
    this.lines = exercise.lines;
    /** @type {Task} */
    this.task = exercise.data("task");
    /** @type {{asked: number, known?: Packed, replies: Record<string, string>}} */
    this.detours = exercise.data("detours") ?? { asked: 1, replies: {} };
    this.answers = new Prepared(exercise.data("answers"), exercise.data("file"));
    this.opening = unpackLine(this.task.fen, exercise.data("book").starts?.[0] ?? "");
    find(element, ".ck-actions").replaceChildren();
    poseOnPaper(this.lines.board, fenOf(this.#line([])));
    this.answers.fetch();
  }

  /** @returns {Played} */
  get #played() {
    return this.desk.sitting.played[this.id] ?? { moves: [], judged: 0 };
  }

  get answered() {
    const { done, moves } = this.#played;
    return !!done || moves.length >= 2 * this.detours.asked - 1;
  }

  /** @param {Ply[]} moves */
  #line(moves) {
    return { fen: this.task.fen, moves: [...this.opening, ...moves] };
  }

  /**
   * @param {Mark} [mark] It has one once the test is handed in.
   * @param {boolean} animate
   */
  show(mark, animate = false) {
    const played = this.#played;
    const shown = JSON.stringify([mark, played.moves.map(({ text }) => text), played.done]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#showing.abort();
    const { signal } = (this.#showing = new AbortController());
    this.lines.showLinks(!!mark);
    reveal(this.element, mark);
    if (mark) return this.#showMark(played, mark);
    const step = played.moves.length % 2 ? this.#reply : this.#ask;
    if (played.done) this.#showKept(played, animate);
    else step.call(this, played, animate, signal).catch((error) => this.lines.report(error));
  }

  /**
   * Go on from `before`, unless another tab or the clock has come first.
   * @param {Played} before
   * @param {Partial<Played>} news
   */
  #advance(before, news) {
    const now = this.#played;
    if (this.desk.open && now.moves.length === before.moves.length && !now.done)
      this.desk.change(({ played }) => (played[this.id] = { ...now, ...news }));
    else this.#shown = "";
    if (this.desk.open) this.show(undefined, !!news.moves);
  }

  /** @type {(played: Played, animate: boolean, signal: AbortSignal) => Promise<void>} */
  async #ask(played, animate, signal) {
    const [{ lines, answers, detours }, line] = [this, this.#line(played.moves)];
    const [fen, { asked }] = [fenOf(line), detours];
    const number = played.moves.length / 2 + 1;
    const turn = words(asked > 1 ? "test.move" : "test.only-move", { number, all: asked });
    const onMove = (/** @type {Ply} */ move) =>
      this.#advance(played, { moves: [...played.moves, move] });
    lines.display(line, { onMove }, animate, `${announce(line.moves.at(-1))} ${turn}`.trim());
    const position =
      lookUp(detours.known, fen) ??
      lookUp(answers.known ?? lines.known, fen) ??
      (await lines.ask({ op: "describe", fen, moves: [] }, signal));
    if (position.moves.length) lines.board.offer(position);
    else this.#advance(played, { done: true });
  }

  /** @type {(played: Played, animate: boolean, signal: AbortSignal) => Promise<void>} */
  async #reply(played, animate, signal) {
    const [{ lines, detours }, line] = [this, this.#line(played.moves)];
    const last = played.moves.length >= 2 * detours.asked - 1;
    if (last) this.#showKept(played, animate);
    else lines.display(line, { onMove() {} }, animate); // This keeps early input.
    const watched = pause(REPLY_MS, signal);
    const verdict = played.mark ? undefined : await this.#verdict(line, signal);
    const news = verdict ? settled(played, verdict) : {};
    if (last) return this.#advance(played, { ...news, done: true });
    const prepared = detours.replies[recordOf(line).moves.join(" ")];
    const [reply] = verdict?.line.length
      ? verdict.line
      : prepared === undefined
        ? await lines.ask({ op: "play_on", ...recordOf(line) }, signal)
        : unpackLine(fenOf(line), prepared);
    await watched;
    this.#advance(played, { ...news, ...(reply ? { moves: [...played.moves, reply] } : DONE) });
  }

  /**
   * On the last move of a line.
   * @param {Line} line
   * @param {AbortSignal} [signal]
   */
  async #verdict(line, signal) {
    const { answers, task } = this;
    const move = line.moves[line.moves.length - 1];
    const prepared = () => answers.verdict(shortened(line, -1), move, 0);
    if (!prepared() && answers.coming) await during(signal, answers.fetch());
    const { moves } = recordOf(line);
    return prepared() ?? this.lines.ask({ op: "judge", task, moves, defence: 0 }, signal);
  }

  /** @type {(played: Played, animate: boolean) => void} */
  #showKept({ moves }, animate) {
    const why = words("test.kept", { moves: textOf(moves) });
    this.lines.display(this.#line(moves), { why }, animate, why);
  }

  /** @type {(played: Played, mark: Mark) => void} The solution is read from the first position. */
  #showMark({ moves, why }, mark) {
    const yours = moves.length ? words("test.yours", { moves: textOf(moves) }) : "";
    const reason = told(why) || (mark === "wrong" ? words("test.part") : "");
    const said = [make("strong", {}, wordsFor(mark)), ` ${yours} ${reason}`];
    this.lines.display(this.#line([]), { onTap() {} }, false, said);
  }

  /** @returns {Promise<{mark: Mark, given: string}>} */
  async marked() {
    let played = this.#played;
    const given = textOf(played.moves);
    if (!given) return { mark: "blank", given };
    if (!played.mark && 2 * played.judged < played.moves.length) {
      const verdict = await Promise.race([
        this.#verdict(this.#line(played.moves)).catch((error) => this.lines.report(error)),
        new Promise((resolve) => setTimeout(resolve, MARKING_MS)),
      ]);
      played = { ...played, ...(verdict ? settled(played, verdict) : { mark: "open" }) };
      this.desk.change((sitting) => (sitting.played[this.id] = played));
    }
    return { mark: played.mark ?? (played.judged < this.detours.asked ? "wrong" : "right"), given };
  }
}

const DONE = { done: true };

/** @param {Ply[]} moves */
function textOf(moves) {
  return moves.map(({ text }) => text).join(" ");
}

/**
 * What the verdict on the last move adds to what is known.
 * @param {Played} played
 * @param {Judgement} verdict
 * @returns {Partial<Played>}
 */
function settled({ moves }, { right, solved, line, say }) {
  const judged = (moves.length + 1) / 2;
  if (right === false) return { judged, mark: "wrong", why: say };
  if (right && solved) return { judged, mark: "right" };
  return right && line.length ? { judged } : { judged, mark: "open", why: say };
}
