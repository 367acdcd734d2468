// Going over a finished game: a graph of who stood better, and each turning point to try again.

import { button, find, findAll, make, makeSvg, unbroken } from "../../page/dom.js";
import { enable } from "../../page/enable.js";
import { pliesBefore } from "../../page/variants.js";
import { told, words } from "../../page/words.js";
import { extended, notation, recordOf, shortened } from "../../rules/line.js";
import { movers, plays } from "../../learner/match.js";
import { showBook } from "../shared/book.js";
import { Solver } from "../shared/solver.js";
import { drawLeftLines } from "./left-lines.js";

/** @import {Annotations, Remark} from "../../rules/protocol.js" */
/** @import {Judge, Stage, Turn} from "../shared/solver.js" */
/** @import {Play} from "./play.js" */

/**
 * With no `review`, it has yet to be made. At a `mistake`, the solver has its `turn` unless the
 * reader has asked for the better move.
 * @typedef {{name: "reviewing", review?: Annotations, ply?: number, mistake?: Remark,
 *   turn?: Turn}} Reviewing
 */

const [WIDTH, HEIGHT] = [300, 70];

export class PostMortem {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.lines = play.lines;
    /** @type {Solver} */
    this.solver = new Solver(this);
    play.panel.bind({
      review: () => play.turnTo({ name: "reviewing" }),
      leave: () => play.resume(),
      better: () => play.turnTo({ ...this.#phase, turn: undefined }),
      onward: () => this.#visit(following(this.#phase)),
    });
  }

  get #phase() {
    return /** @type {Reviewing} */ (this.play.state.phase);
  }

  get state() {
    return /** @type {Turn} */ (this.#phase.turn);
  }

  get signal() {
    return this.play.signal;
  }

  /** @param {Stage} stage */
  turnTo(stage) {
    this.play.turnTo({ ...this.#phase, turn: { ...this.state, ...stage } });
  }

  /** @param {Remark} [mistake] None goes to the end of the game. */
  #visit(mistake, review = this.#phase.review) {
    const { game } = this.play;
    const ply = mistake?.ply ?? game.moves.length;
    /** @type {Turn | undefined} */
    const turn = mistake && {
      line: shortened(game, ply),
      phase: { name: "solving", say: "" },
      judge: this.#judgeOf(mistake),
    };
    this.play.turnTo({ name: "reviewing", review, ply, mistake, turn });
  }

  /**
   * @param {Remark} mistake
   * @returns {Judge}
   */
  #judgeOf(mistake) {
    const { lines, game } = this.play;
    const [played, [best]] = [game.moves[mistake.ply], mistake.line];
    return {
      mistake: { say: `${told(mistake.say)} ${words("play.review.find")}`, path: played.path },
      offer: ({ line }, signal) => lines.offer(line, signal),
      async verdict({ line }, tried, signal) {
        const move = tried.text;
        const weigh = () => lines.ask({ op: "weigh", ...recordOf(extended(line, tried)) }, signal);
        const fault = move !== best.text && (move === played.text ? mistake : await weigh());
        const headline = words(fault ? "verdict.wrong" : "verdict.right");
        const say = fault
          ? `${told(fault.say)} ${words("quiz.again")}`
          : words("play.review.holds", { move });
        return { right: !fault, headline, say: [say], again: "" };
      },
    };
  }

  /**
   * @param {Reviewing} phase
   * @param {AbortSignal} signal
   */
  async show(phase, signal) {
    const { play, lines, solver } = this;
    const { board, game, panel } = play;
    const { review, ply = 0, mistake, turn } = phase;
    enable(panel.action("better"), mistake);
    enable(panel.action("onward"), mistake ?? following(phase));
    if (!review) return this.#makeReview(signal);
    const across = (ply * WIDTH) / (game.moves.length || 1);
    find(play, ".ck-cursor").setAttribute("d", `M${across} 0V${HEIGHT}`);
    for (const [at, each] of findAll(play, ".ck-mistake").entries())
      each.ariaCurrent = `${review.mistakes[at] === mistake}`;
    // The book would give away the move that the reader is looking for.
    showBook(play, turn ? [] : review.book[ply], unbroken(this.#leavingOfBook(review)));
    if (turn) return solver.show(turn, signal).catch((error) => solver.fail(error));
    const line = shortened(game, ply);
    if (mistake) {
      const again = { onTouch: () => this.#visit(mistake) };
      lines.display(line, again, false, words("play.review.best", { move: mistake.line[0].text }));
      return lines.playOut(line, mistake.line, again, signal);
    }
    const last = ply === game.moves.length;
    const say = last ? `${summary(review)} ${told(game.news)}` : undefined;
    lines.display(line, { why: words("play.review.closed") }, false, say);
    if (last) board.finish();
  }

  /** @param {Annotations} review Which move was the first that the opening book does not list. */
  #leavingOfBook({ book }) {
    const { fen, moves } = this.play.game;
    const ply = moves.findIndex(({ text }, at) => !book[at].some(({ move }) => move === text));
    if (ply < 0 || !book[0].length) return "";
    return words("play.review.left-book", { move: notation([moves[ply]], pliesBefore(fen) + ply) });
  }

  /** @param {AbortSignal} signal */
  async #makeReview(signal) {
    const { play, lines } = this;
    const { game, board } = play;
    const why = words("play.review.working");
    const progress = make("progress", { value: "0", "aria-label": why });
    lines.display(game, { why }, false, why);
    board.finish();
    board.status.news.append(progress);
    find(play, ".ck-review").replaceChildren(drawLeftLines(play));
    const request = /** @type {const} */ ({ op: "annotate", ...recordOf(game) });
    const whole = await lines.ask(request, signal, (done) => (progress.value = done));

    const sides = movers(game);
    const mistakes = whole.mistakes.filter(({ ply }) => plays(game, sides[ply]));
    const review = { ...whole, mistakes };
    const graph = drawGraph(review);
    graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      play.view(Math.round(((clientX - left) / width) * game.moves.length));
    });
    const buttons = mistakes.map((mistake) => {
      const number = ((mistake.ply + pliesBefore(game.fen)) >> 1) + 1;
      const label = words("play.review.mistake", { number, remark: mistake.say });
      const visit = button("", () => this.#visit(mistake, review), "ck-mistake");
      visit.append(make("span", {}, ...unbroken(label)));
      return visit;
    });
    const title = make("p", { class: "ck-title" }, summary(review));
    const book = make("p", { class: "ck-booked" });
    find(play, ".ck-review").append(title, graph, ...buttons, book);
    this.#visit(mistakes[0], review);
    board.status.news.prepend(`${words("play.review.ready")} `);
  }
}

/**
 * The turning point after the place shown.
 * @param {Reviewing} phase
 */
function following({ review, ply = 0, mistake }) {
  return review?.mistakes.find((each) => each.ply >= ply + Number(!!mistake));
}

/** @param {Annotations} review */
function summary({ mistakes: { length: count } }) {
  return words(count ? "play.review.mistakes" : "play.review.clean", { count });
}

/** @param {Annotations} review */
function drawGraph({ scores, mistakes }) {
  const across = (/** @type {number} */ ply) => (ply * WIDTH) / Math.max(1, scores.length - 1);
  const down = (/** @type {number} */ ply) => HEIGHT * (0.5 - 0.45 * scores[ply]);
  const graph = makeSvg("svg", {
    class: "ck-graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": words("play.review.graph", { side: words("side.black") }),
  });
  const points = scores.map((_, ply) => `${across(ply)},${down(ply)}`);
  graph.append(
    makeSvg("polygon", { points: `0,${HEIGHT} ${points.join(" ")} ${WIDTH},${HEIGHT}` }),
    makeSvg("path", { d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    makeSvg("path", { class: "ck-cursor" }),
    ...mistakes.map(({ ply }) =>
      makeSvg("circle", { cx: across(ply + 1), cy: down(ply + 1), r: 4 }),
    ),
  );
  return graph;
}
