import { make } from "../../page/dom.js";
import { during } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { unpackLine } from "../../rules/known.js";
import { announce, extended, fenOf, recordOf } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";
import { copyOf } from "./solver.js";

/** @import {Defences} from "../../learner/puzzle-set.js" */
/** @import {Ply, Task} from "../../rules/protocol.js" */
/** @import {Exercise} from "./exercise.js" */
/** @import {Hints, Turn, Verdict} from "./solver.js" */

/** These are about the reader's move. After the reply, they would seem to be about that. */
const PRAISE = ["exercise.authors-move", "exercise.as-good"];

/** Judges a position with a goal. The build has judged the likely moves, and Python does the rest. */
export class TaskJudge {
  /**
   * @param {Exercise} exercise It holds the author's hint and explanation.
   * @param {Task} task
   * @param {Defences} book
   */
  constructor(
    exercise,
    task,
    book = { defences: 1, starts: [] },
    answers = new Prepared(null, null),
  ) {
    this.exercise = exercise;
    this.task = task;
    this.book = book;
    this.answers = answers;
    this.defences = book.defences;
    this.asked = JSON.stringify([task, book]);
    this.unproved = task.book?.basis === "open";
    /** @type {Hints} */
    this.hints = {
      codes: ["exercise.hint-piece", "exercise.hint-move", "exercise.hint-line"],
      solution: (turn, signal) => this.#solution(turn, signal),
      authors: () => this.#authors("p.ck-hint"),
      doubt: this.unproved ? ` ${words("exercise.engine-hint")}` : "",
    };
  }

  /** @param {number} defence */
  opening(defence) {
    const { fen } = this.task;
    const moves = unpackLine(fen, this.book.starts[defence] ?? "");
    const said = [announce(moves[0]), this.unproved && words("exercise.open")];
    return { line: { fen, moves }, say: said.filter(Boolean).join(" ") };
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async offer({ line }, signal) {
    const [{ answers }, { lines }] = [this, this.exercise];
    if (answers.coming && !(answers.known ?? lines.known)?.positions[fenOf(line)])
      await during(signal, answers.fetch());
    lines.known = answers.known ?? lines.known;
    return lines.offer(line, signal);
  }

  /**
   * @param {Turn} turn
   * @param {Ply} move
   * @param {AbortSignal} signal
   * @returns {Promise<Verdict>}
   */
  async verdict({ line, defence = 0 }, move, signal) {
    const { task, answers } = this;
    const prepared = () => answers.verdict(line, move, defence);
    if (!prepared() && answers.coming) await during(signal, answers.fetch());
    const { moves } = recordOf(extended(line, move));
    const judged =
      prepared() ?? (await this.exercise.lines.ask({ op: "judge", task, moves, defence }, signal));
    const { right, solved, line: sequel } = judged;
    const [[reply], why] = [sequel, told(judged.say)];
    if (right === false)
      return { right, headline: words("verdict.wrong"), say: [why], sequel, again: why };
    if (right && solved) {
      const end = task.book && why ? `${why} ` : "";
      const more = defence + 1 < this.defences ? ` ${words("exercise.other-defence")}` : "";
      const say = [end, ...this.#authors(".ck-explain"), more];
      return { right, headline: words("exercise.solved"), say, sequel };
    }
    if (!reply) {
      const aside = make("strong", { class: "ck-aside" }, words("exercise.aside"));
      const guessed = judged.say?.code !== "exercise.slower"; // That one reaches the goal too.
      return { right, next: line, say: [aside, " ", why], guessed };
    }
    const isPraise = PRAISE.includes(`${judged.say?.code}`);
    const said = isPraise ? [why, announce(reply)] : [announce(reply), why];
    const say = right
      ? [words("exercise.good"), ...said].filter(Boolean).join(" ")
      : announce(reply);
    return { right, next: extended(line, move, reply), say: [say] };
  }

  /**
   * @param {Turn} turn
   * @param {AbortSignal} signal
   */
  async #solution({ line, defence = 0 }, signal) {
    const [{ task, answers }, { lines }] = [this, this.exercise];
    const prepared = () => answers.solution(line, defence);
    if (!prepared() && answers.coming) {
      lines.board.wake();
      await during(signal, answers.fetch());
    }
    const { moves } = recordOf(line);
    return prepared() ?? lines.ask({ op: "solve", task, moves, defence }, signal);
  }

  /** @param {string} part A selector for the author's hint or explanation. */
  #authors(part) {
    const text = this.exercise.querySelector(part);
    return text?.innerHTML ? [...text.childNodes].map(copyOf) : [];
  }
}
