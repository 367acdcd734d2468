// Going over a finished game: a graph of who stood better, and each turning point to try again.

import { button, enable, find, findAll, make, makeSvg } from "../../page/dom.js";
import { told, words } from "../../page/words.js";
import { extended, recordOf, shortened } from "../../rules/line.js";
import { movers, plays } from "../../learner/match.js";

/** @import {Annotations, Ply, Remark} from "../../rules/protocol.js" */
/** @import {Play} from "./play.js" */

/**
 * With no `review`, it has yet to be made. At a `mistake`, the reader may have `tried` a move or
 * asked for the `better` one.
 * @typedef {{name: "reviewing", review?: Annotations, ply?: number, mistake?: Remark, tried?: Ply,
 *   better?: boolean}} Reviewing
 */

const [WIDTH, HEIGHT] = [300, 70];

/** @param {Play} play */
export function setUpPostMortem(play) {
  const phase = () => /** @type {Reviewing} */ (play.state.phase);
  play.panel.bind({
    review: () => play.turnTo({ name: "reviewing" }),
    leave: () => play.resume(),
    better: () => play.turnTo({ ...phase(), tried: undefined, better: true }),
    onward: () => visit(play, phase().review, following(phase())),
  });
}

/**
 * The turning point after the place shown.
 * @param {Reviewing} phase
 */
function following({ review, ply = 0, mistake }) {
  return review?.mistakes.find((each) => each.ply >= ply + Number(!!mistake));
}

/**
 * @param {Play} play
 * @param {Annotations | undefined} review
 * @param {Remark} [mistake] None goes to the end of the game.
 */
function visit(play, review, mistake) {
  play.turnTo({ name: "reviewing", review, mistake, ply: mistake?.ply ?? play.game.moves.length });
}

/**
 * @param {Play} play
 * @param {Reviewing} phase
 * @param {AbortSignal} signal
 */
export async function showPostMortem(play, phase, signal) {
  const { board, game, panel } = play;
  const { review, ply = 0, mistake, tried, better } = phase;
  enable(panel.action("better"), mistake);
  enable(panel.action("onward"), mistake ?? following(phase));
  if (!review) return makeReview(play, signal);
  const line = shortened(game, ply);
  find(play, ".ck-cursor").setAttribute(
    "d",
    `M${(ply * WIDTH) / (game.moves.length || 1)} 0V${HEIGHT}`,
  );
  findAll(play, ".ck-mistake").forEach(
    (each, at) => (each.ariaCurrent = `${review.mistakes[at] === mistake}`),
  );
  if (!mistake) {
    const last = ply === game.moves.length;
    play.lines.display(
      line,
      { why: words("play.review.closed") },
      false,
      last ? `${summary(review)} ${told(game.news)}` : undefined,
    );
    return last ? board.finish() : undefined;
  }

  const again = { onTouch: () => visit(play, review, mistake) };
  const best = words("play.review.best", { move: mistake.line[0].text });
  if (better) return play.lines.playOut(line, mistake.line, again, signal, best);
  if (!tried) {
    const onMove = (/** @type {Ply} */ move) => play.turnTo({ ...phase, tried: move });
    play.lines.display(
      line,
      { onMove },
      false,
      `${told(mistake.say)} ${words("play.review.find")}`,
    );
    board.squares.arrows("instead", [game.moves[ply].path]);
    return play.lines.offer(line, signal);
  }
  const attempt = extended(line, tried);
  play.lines.display(attempt, again, true);
  const same = tried.text === game.moves[ply].text ? mistake : null;
  const fault =
    tried.text === mistake.line[0].text
      ? null
      : (same ?? (await play.lines.ask({ op: "weigh", ...recordOf(attempt) }, signal)));
  const verdict = make("strong", {}, words(fault ? "verdict.wrong" : "verdict.right"));
  board.status.announce([
    verdict,
    " ",
    fault
      ? `${told(fault.say)} ${words("quiz.again")}`
      : words("play.review.holds", { move: tried.text }),
  ]);
  board.judge(fault ? "wrong" : "right");
}

/** @param {Annotations} review */
function summary({ mistakes: { length: count } }) {
  return words(count ? "play.review.mistakes" : "play.review.clean", { count });
}

/**
 * @param {Play} play
 * @param {AbortSignal} signal
 */
async function makeReview(play, signal) {
  const { game } = play;
  const panel = find(play, ".ck-review");
  const why = words("play.review.working");
  const progress = make("progress", { value: "0", "aria-label": why });
  play.lines.display(game, { why }, false, why);
  play.board.finish();
  play.board.status.news.append(progress);
  const request = /** @type {const} */ ({ op: "annotate", ...recordOf(game) });
  const whole = await play.lines.ask(request, signal, (done) => (progress.value = done));

  const sides = movers(game);
  const review = {
    ...whole,
    mistakes: whole.mistakes.filter(({ ply }) => plays(game, sides[ply])),
  };
  const graph = drawGraph(review);
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    play.view(Math.round(((clientX - left) / width) * game.moves.length));
  });
  const buttons = review.mistakes.map((mistake) => {
    const number = ((mistake.ply + Number(game.fen[0] === "W")) >> 1) + 1;
    const label = words("play.review.mistake", { number, remark: mistake.say });
    return button(label, () => visit(play, review, mistake), "ck-mistake");
  });
  panel.replaceChildren(make("p", { class: "ck-title" }, summary(review)), graph, ...buttons);
  visit(play, review, review.mistakes[0]);
  play.board.status.news.prepend(`${words("play.review.ready")} `);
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
