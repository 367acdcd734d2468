// An exercise in a test. Whatever is played, the opponent answers in the same words and after the
// same pause, and nothing is judged until "Hand in".

import { poseOnPaper } from "../../board/paper.js";
import { find, make } from "../../page/dom.js";
import { SERVED } from "../../page/served.js";
import { during, pause } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { lookUp, unpackLine } from "../../rules/known.js";
import { announce, fenOf, recordOf } from "../../rules/line.js";
import { reveal, wordsFor } from "./marks.js";

/** @import {Ply, Script, Task} from "../../rules/protocol.js" */
/** @import {Played} from "../../storage/sittings.js" */
/** @import {Mark} from "../../storage/test-results.js" */
/** @import {Exercise} from "../shared/exercise.js" */
/** @import {Desk} from "./desk.js" */

const REPLY_MS = 700;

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
    /** @type {Script | null} A page that is shown before its proofs are done has none. */
    this.script = exercise.data("script");
    this.opening = unpackLine(this.task.fen, exercise.data("book").starts?.[0] ?? "");
    find(element, ".ck-actions").replaceChildren();
    poseOnPaper(this.lines.board, fenOf(this.#line([])));
  }

  /** @returns {Played} */
  get #played() {
    return this.desk.sitting.played[this.id] ?? { moves: [] };
  }

  get answered() {
    return !!this.#played.done;
  }

  /** @param {Ply[]} moves */
  #line(moves) {
    return { fen: this.task.fen, moves: [...this.opening, ...moves] };
  }

  /** @param {Ply[]} moves As Python takes them. */
  #request(moves) {
    return { task: this.task, moves: recordOf(this.#line(moves)).moves };
  }

  /** @param {AbortSignal} signal How many moves are asked for, or 0 for the rest of the game. */
  #asked(signal) {
    const { script, task } = this;
    if (!script) return this.lines.ask({ op: "moves_asked", task }, signal);
    return during(signal, SERVED ? script.asked : script.prepared);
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
    const [{ lines, script }, line] = [this, this.#line(played.moves)];
    const [fen, number, all] = [
      fenOf(line),
      played.moves.length / 2 + 1,
      await this.#asked(signal),
    ];
    const code = all > 1 ? "test.move" : all ? "test.only-move" : "test.play-out";
    const said = `${announce(line.moves.at(-1))} ${words(code, { number, all })}`.trim();
    const onMove = (/** @type {Ply} */ move) =>
      this.#advance(played, { moves: [...played.moves, move], done: !!all && number >= all });
    lines.display(line, { onMove }, animate, said);
    // A position that some other line has prepared would come sooner than the rest.
    const known = script && number <= script.prepared && lookUp(script.known, fen);
    const position = known || (await lines.ask({ op: "describe", fen, moves: [] }, signal));
    if (position.moves.length) lines.board.offer(position);
    else this.#advance(played, { done: true });
  }

  /** @type {(played: Played, animate: boolean, signal: AbortSignal) => Promise<void>} */
  async #reply(played, animate, signal) {
    const [line, request] = [this.#line(played.moves), this.#request(played.moves)];
    this.lines.display(line, { onMove() {} }, animate); // This keeps early input.
    const watched = pause(REPLY_MS, signal);
    const prepared = this.script?.replies[request.moves.join(" ")];
    const [reply] =
      prepared === undefined
        ? await this.lines.ask({ op: "play_on", ...request }, signal)
        : unpackLine(fenOf(line), prepared);
    await watched;
    this.#advance(played, reply ? { moves: [...played.moves, reply] } : { done: true });
  }

  /** @type {(played: Played, animate: boolean) => void} */
  #showKept({ moves }, animate) {
    const why = words("test.kept", { moves: textOf(moves) });
    this.lines.display(this.#line(moves), { why }, animate, why);
  }

  /** @type {(played: Played, mark: Mark) => void} The solution is read from the first position. */
  #showMark({ moves, why }, mark) {
    const yours = moves.length ? words("test.yours", { moves: textOf(moves) }) : "";
    const said = [make("strong", {}, wordsFor(mark)), ` ${yours} ${told(why)}`];
    this.lines.display(this.#line([]), { onTap() {} }, false, said);
  }

  /** @returns {Promise<{mark: Mark, given: string}>} */
  async marked() {
    const played = this.#played;
    const given = textOf(played.moves);
    if (!given) return { mark: "blank", given };
    const { mark, say, settled } = await this.#worth(played.moves);
    const whole = settled || played.done;
    const why = whole ? say : { code: "test.part", values: {} };
    this.desk.change((sitting) => (sitting.played[this.id] = { ...played, why }));
    return { mark: whole ? mark : "wrong", given };
  }

  /** @param {Ply[]} moves By the first of the pupil's that settles it, or else by the last. */
  async #worth(moves) {
    for (let plies = 1; ; plies += 2) {
      const request = this.#request(moves.slice(0, plies));
      const prepared = this.script?.marks[request.moves.join(" ")];
      const [mark, say, settled] = prepared ?? (await this.lines.ask({ op: "mark", ...request }));
      if (settled || plies + 2 > moves.length) return { mark, say, settled };
    }
  }
}

/** @param {Ply[]} moves */
function textOf(moves) {
  return moves.map(({ text }) => text).join(" ");
}
