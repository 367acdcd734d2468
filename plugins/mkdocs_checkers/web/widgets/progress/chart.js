// The reader's rating after each puzzle, as a line.

import { make, makeSvg } from "../../page/dom.js";
import { dateOf, numeral } from "../../page/formats.js";
import { words } from "../../page/words.js";

const STEP = 100; // The scale ends on round numbers.
const WIDTH = 600; // Chromium smears a drawing that is stretched far more one way than the other.

/**
 * The labels are HTML, so that they keep their size while the line stretches.
 * @param {number[]} ratings The first is from before any puzzle.
 * @param {string[]} days The date of each puzzle.
 */
export function drawChart(ratings, days) {
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const [floor, top] = [Math.floor(lowest / STEP) * STEP, (Math.floor(highest / STEP) + 1) * STEP];
  const points = ratings
    .map((rating, place) => `${(place * WIDTH) / days.length},${top - rating}`)
    .join(" ");
  const height = top - floor;
  const plot = makeSvg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, preserveAspectRatio: "none" });
  plot.append(
    makeSvg("polygon", { points: `0,${height} ${points} ${WIDTH},${height}` }),
    makeSvg("line", { x2: WIDTH, y1: height / 2, y2: height / 2 }),
    makeSvg("polyline", { points }),
  );
  const ends = [days[0], days[days.length - 1]];
  const [from, to] = ends.map((day) => dateOf(day, { dateStyle: "medium" }));
  const label = words("progress.chart", {
    count: days.length,
    from,
    to,
    rating: numeral(ratings[days.length]),
    lowest: numeral(lowest),
    highest: numeral(highest),
  });
  const axis = (/** @type {string[]} */ labels) =>
    make("div", {}, ...labels.map((text) => make("span", {}, text)));
  return make(
    "div",
    { class: "ck-chart", role: "img", "aria-label": label },
    axis([top, (top + floor) / 2, floor].map((value) => numeral(value))),
    plot,
    axis([from, words("progress.rated", { count: days.length }), to]),
  );
}
