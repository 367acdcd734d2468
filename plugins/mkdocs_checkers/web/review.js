import { button, find, make, makeSvg, named } from "./dom.js";

/** @import {Play} from "./play.js" */
/** @import {Move} from "./types.js" */

/** @typedef {{ply: number, say: string, better: Move[]}} Mistake */

const [WIDTH, HEIGHT] = [300, 90];

/**
 * Go over a finished game: a graph of who stood better, and each mistake with its better line.
 * @param {Play} play
 */
export async function showReview(play) {
  const { board, line } = play;
  const { fen, moves } = play.game;
  const panel = find(play, ".ck-review");
  const progress = make("progress", { value: "0" });
  panel.replaceChildren(make("label", {}, "Reviewing the game", progress));
  /** @type {{scores: number[], mistakes: Mistake[]}} */
  const { scores, mistakes } = await play.ask({ op: "review", ...play.record }, ({ done }) => {
    progress.value = done;
  });

  const { graph, cursor, across } = drawGraph(scores, mistakes);
  const slider = make("input", { type: "range", max: `${moves.length}`, "aria-label": "Move" });
  /** @param {number} ply */
  const visit = (ply) => {
    slider.value = `${ply}`;
    cursor.setAttribute("d", `M${across(ply)} 0V${HEIGHT}`);
    line.go(fen, moves.slice(0, ply));
  };
  /** @param {Mistake} mistake */
  const showMistake = ({ ply, say, better }) => {
    visit(ply);
    const show = play.choice("Play the better line", () =>
      line.playOut(fen, moves.slice(0, ply), better),
    );
    board.say(say, show);
    board.squares.arrows("instead", [moves[ply].path]);
    board.squares.arrows("hint", [better[0].path]);
    board.scrollIntoView({ block: "nearest" });
  };
  slider.addEventListener("input", () => visit(slider.valueAsNumber));
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    visit(Math.round(((clientX - left) / width) * moves.length));
  });

  const number = (/** @type {number} */ ply) => ((ply + Number(fen[0] === "W")) >> 1) + 1;
  const count = mistakes.length;
  const summary = `The engine found ${count || "no"} mistake${count === 1 ? "" : "s"}.`;
  panel.replaceChildren(
    make("p", { class: "ck-title" }, summary),
    graph,
    slider,
    ...mistakes.map((mistake) => {
      const label = named(`Move ${number(mistake.ply)}: ${mistake.say}`);
      return button(label, () => showMistake(mistake), "ck-mistake");
    }),
  );
  board.locked = "This is the review. Choose Analyse to try your own moves.";
  visit(moves.length);
  board.say(`The review is ready.${count ? " Choose a mistake to see it." : ""}`);
}

/**
 * @param {number[]} scores From -1 when White is winning to 1 when Black is.
 * @param {Mistake[]} mistakes
 */
function drawGraph(scores, mistakes) {
  const across = (/** @type {number} */ ply) => (ply * WIDTH) / Math.max(1, scores.length - 1);
  const down = (/** @type {number} */ ply) => HEIGHT * (0.5 - 0.45 * scores[ply]);
  const graph = makeSvg("svg", {
    class: "ck-graph",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": named("Evaluation graph: the higher the line, the better for Black"),
  });
  const points = scores.map((_, ply) => `${across(ply)},${down(ply)}`);
  const cursor = makeSvg("path", { class: "ck-cursor" });
  graph.append(
    makeSvg("polygon", { points: `0,${HEIGHT} ${points.join(" ")} ${WIDTH},${HEIGHT}` }),
    makeSvg("path", { d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    cursor,
    ...mistakes.map(({ ply }) =>
      makeSvg("circle", { cx: across(ply + 1), cy: down(ply + 1), r: 4 }),
    ),
  );
  return { graph, cursor, across };
}
