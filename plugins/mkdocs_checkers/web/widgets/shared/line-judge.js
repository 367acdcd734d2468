// Judges the reader's moves against a set of opening lines, and keeps an attempt for each card.

import { standingOf } from "../../learner/repertoire.js";
import { make, unbroken } from "../../page/dom.js";
import { listed, words } from "../../page/words.js";
import { lookUp, unpackLine } from "../../rules/known.js";
import { announce, fenOf, notation } from "../../rules/line.js";
import { dayOf } from "../../storage/attempts.js";
import { CurrentAttempt } from "../../storage/current-attempt.js";
import { attemptsAt } from "../../storage/history.js";
import { copyOf } from "./solver.js";

/** @import {Board} from "../../board/board.js" */
/** @import {LineSession} from "../../learner/line-session.js" */
/** @import {Branch} from "../../learner/repertoire.js" */
/** @import {Description, Ply} from "../../rules/protocol.js" */
/** @import {Said} from "./line-board.js" */
/** @import {Hints, Step, Turn, Verdict} from "./solver.js" */

/** It lasts for one line. */
export class LineJudge {
  /** @type {CurrentAttempt | undefined} At the card that is asked, once there is anything to keep. */
  #attempt;
  /** Whether the reader has missed the move that is asked, and been told it. */
  corrected = false;
  /** @type {Said} The question, or its correction. */
  #said = [];
  #slipped = false;

  /**
   * @param {Board} board
   * @param {LineSession} session
   * @param {(fen: string) => void} onKept Hears of each card that has a new attempt.
   */
  constructor(board, session, onKept) {
    this.board = board;
    this.session = session;
    this.repertoire = session.repertoire;
    this.onKept = onKept;
    this.teaching = session.mode === "learn";
    /** @type {Hints} */
    this.hints = {
      codes: ["exercise.hint-piece", "exercise.hint-move"],
      solution: async ({ line }) => [session.plan[line.moves.length].move],
    };
  }

  /** @param {number} plies */
  #lineTo(plies) {
    const { plan } = this.session;
    return { fen: plan[0].from, moves: plan.slice(0, plies).map(({ move }) => move) };
  }

  /**
   * The first question of a line.
   * @param {number} plies How many are skipped.
   * @returns {Step}
   */
  opening(plies) {
    const line = this.#lineTo(plies);
    const { counted, comment } = this.repertoire.startOf(line.fen);
    const skipped = words("lines.skipped", { moves: notation(line.moves, counted) });
    const lead = plies > 1 ? [make("span", { class: "ck-spoken" }, skipped)] : this.#note(comment);
    return { line, animate: plies > 0, say: [...lead, " ", ...this.#question(plies)] };
  }

  /** @param {string} [comment] Practise keeps these back, as they may give the next move away. */
  #note(comment, shown = this.teaching) {
    return comment && shown ? [" ", this.repertoire.shown(comment), " "] : [];
  }

  /**
   * @param {number} plies
   * @returns {Said}
   */
  #question(plies) {
    const [last, { from, move, comment }] = [
      this.session.plan[plies - 1],
      this.session.plan[plies],
    ];
    const news = [announce(last?.move), ...this.#note(last?.comment), " "];
    if (!this.teaching) return (this.#said = [...news, words("lines.ask")]);
    const traps = this.repertoire.branches(from).filter(({ sequel }) => sequel);
    return (this.#said = [
      ...news,
      make("b", {}, words("lines.play", { move: move.text })),
      ...this.#note(comment),
      ...traps.flatMap((trap) => [" ", avoid(trap), ...this.#note(trap.comment)]),
    ]);
  }

  /** What was last said, for the eye alone. */
  reminder() {
    return [make("span", { "aria-hidden": "true" }, ...this.#said.map(copyOf).flatMap(unbroken))];
  }

  /** @param {Turn} turn */
  offer({ line }) {
    const { move } = this.session.plan[line.moves.length];
    if (this.teaching || this.corrected) this.board.squares.arrows("advice", [move.path]);
    this.board.offer(/** @type {Description} */ (lookUp(this.repertoire.known, fenOf(line))));
  }

  /**
   * @param {Turn} turn
   * @param {Ply} move
   * @returns {Promise<Verdict>}
   */
  async verdict({ line }, move) {
    const [fen, ply] = [fenOf(line), line.moves.length];
    const branch = this.repertoire.branches(fen).find(({ to }) => to === move.fen);
    return branch && !branch.sequel ? this.#accept(ply, branch) : this.#refuse(ply, move, branch);
  }

  /**
   * @param {number} ply
   * @param {Branch} branch
   * @returns {Verdict}
   */
  #accept(ply, branch) {
    const { session, teaching } = this;
    const solve = (/** @type {CurrentAttempt} */ attempt) => {
      if (teaching) attempt.hint();
      return attempt.judge("right");
    };
    const trouble =
      !this.#attempt && this.#isFresh(branch.from) ? "" : this.#keep(branch.from, solve);
    const settled = teaching || (this.#attempt?.grade ?? "clean") === "clean";
    session.play(ply, branch, settled);
    [this.#attempt, this.corrected, this.#slipped] = [undefined, false, this.#slipped || !settled];
    if (ply + 2 < session.plan.length) {
      const praise = teaching ? [] : [make("strong", {}, words("lines.right")), " "];
      const say = [...praise, ...this.#question(ply + 2), trouble];
      return { right: true, next: this.#lineTo(ply + 2), say };
    }
    const reply = session.plan[ply + 1];
    const outlook = this.#slipped ? "lines.again" : `lines.last.${session.mode}`;
    const say = [
      ...this.#note(branch.comment, true),
      ...this.#note(reply?.comment, true),
      this.#slipped || session.isOver ? words(outlook) : "",
      trouble,
    ];
    return { right: true, headline: words("lines.ended"), say, sequel: reply ? [reply.move] : [] };
  }

  /**
   * @param {number} ply
   * @param {Ply} move
   * @param {Branch} [trap] The move as the author gives it, with a bad mark.
   * @returns {Verdict}
   */
  #refuse(ply, move, trap) {
    const planned = this.session.plan[ply];
    const trouble = this.teaching ? "" : this.#keep(planned.from, (each) => each.judge("wrong"));
    const right = [planned, ...(this.teaching ? [] : this.repertoire.played(planned.from))];
    const moves = listed(
      right.map((each) => each.move.text),
      "disjunction",
    );
    const sequel = trap?.sequel ?? [];
    const why = [trap?.comment, ...sequel.map(([, comment]) => comment)];
    const headline = words("lines.other", { move: move.text });
    const say = [
      ...(trap ? [avoid(trap), ...why.flatMap((comment) => this.#note(comment, true)), " "] : []),
      make("b", {}, words("lines.play", { move: moves })),
      ...this.#note(planned.comment, !trap),
      trouble,
    ];
    [this.corrected, this.#said] = [true, [make("strong", {}, headline), " ", ...say]];
    const shown = unpackLine(move.fen, sequel.map(([packed]) => packed).join(" "));
    return { right: false, headline, say, sequel: shown, again: "" };
  }

  /** @param {string} fen Whether it was played unaided today, so that once more would add nothing. */
  #isFresh(fen) {
    const last = attemptsAt(`${this.repertoire.cards.get(fen)}`).at(-1);
    return last?.day === dayOf() && last.grade === "clean";
  }

  /** @param {Turn} turn */
  recordHint({ line }) {
    this.#keep(fenOf(line), (attempt) => attempt.hint());
  }

  /**
   * @param {string} fen
   * @param {(attempt: CurrentAttempt) => string} change
   * @returns {string} Why it is not kept, if it is not.
   */
  #keep(fen, change) {
    const key = `${this.repertoire.cards.get(fen)}`;
    // To be shown a move again is no lapse.
    if (this.teaching && standingOf(key) !== "new") return "";
    const variant = fen.split(":")[3];
    this.#attempt ??= new CurrentAttempt(key, { mode: "openings", ...(variant && { variant }) });
    const trouble = change(this.#attempt);
    this.onKept(fen);
    return trouble;
  }
}

/** @param {Branch} trap */
function avoid({ move, mark }) {
  return words("lines.avoid", { move: move.text + mark });
}
