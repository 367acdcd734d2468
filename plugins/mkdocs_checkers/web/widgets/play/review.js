import { button, find, make, makeSvg } from "../../page/dom.js";
import { told, words } from "../../page/words.js";
import { recordOf, shortened } from "../../rules/line.js";

/** @import {Remark, Review} from "../../rules/protocol.js" */
/** @import {Play} from "./play.js" */

/** @typedef {{name: "reviewing", ply?: number, mistake?: Remark, better?: boolean}} Reviewing */

const [WIDTH, HEIGHT] = [300, 90];

/**
 * Go over a finished game: a graph of who stood better, and each mistake with its better line.
 * @param {Play} play
 * @param {Reviewing} phase With no `ply`, the review has yet to be made.
 * @param {AbortSignal} signal
 */
export async function showReview(play, phase, signal) {
  const { board, game } = play;
  const { ply, mistake, better } = phase;
  if (ply === undefined) return makeReview(play, signal);
  const [line, mode] = [shortened(game, ply), { why: words("play.review.closed") }];
  play.panel.field("ply").value = `${ply}`;
  find(play, ".ck-cursor").setAttribute(
    "d",
    `M${(ply * WIDTH) / (game.moves.length || 1)} 0V${HEIGHT}`,
  );
  play.display(line, mode);
  if (!mistake) return;
  if (better) return play.playOut(line, mistake.line, mode, signal);
  const show = play.choice(words("play.review.better"), () =>
    play.turnTo({ ...phase, better: true }),
  );
  board.say(told(mistake.say), show);
  board.squares.arrows("instead", [game.moves[ply].path]);
  board.squares.arrows("hint", [mistake.line[0].path]);
  board.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Play} play
 * @param {AbortSignal} signal
 */
async function makeReview(play, signal) {
  const { fen, moves } = play.game;
  const panel = find(play, ".ck-review");
  const progress = make("progress", { value: "0" });
  panel.replaceChildren(make("label", {}, words("play.review.working"), progress));
  const request = /** @type {const} */ ({ op: "review", ...recordOf(play.game) });
  const review = await play.ask(request, signal, (done) => (progress.value = done));

  /** @type {(ply: number, mistake?: Remark) => void} */
  const visit = (ply, mistake) => play.turnTo({ name: "reviewing", ply, mistake });
  const graph = drawGraph(review);
  const slider = make("input", { type: "range", name: "ply", max: `${moves.length}` });
  slider.ariaLabel = words("play.review.move");
  slider.addEventListener("input", () => visit(slider.valueAsNumber));
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    visit(Math.round(((clientX - left) / width) * moves.length));
  });

  const count = review.mistakes.length;
  const summary = words(count ? "play.review.mistakes" : "play.review.clean", { count });
  const buttons = review.mistakes.map((mistake) => {
    const number = ((mistake.ply + Number(fen[0] === "W")) >> 1) + 1;
    const label = words("play.review.mistake", { number, remark: mistake.say });
    return button(label, () => visit(mistake.ply, mistake), "ck-mistake");
  });
  panel.replaceChildren(make("p", { class: "ck-title" }, summary), graph, slider, ...buttons);
  visit(moves.length);
  play.board.say(words("play.review.ready"), count ? ` ${words("play.review.choose")}` : "");
}

/** @param {Review} review */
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
