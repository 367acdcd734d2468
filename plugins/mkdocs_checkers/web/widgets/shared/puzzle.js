// How a puzzle is posed, in its set or in review.

import { turnOf } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";

/** @import {Puzzle} from "../../learner/puzzle-set.js" */

/** @param {Puzzle} puzzle The solver plays up the board. */
export function isWhiteOnTop({ task }) {
  return (task.book?.side ?? turnOf(task.fen)) === "black";
}

/** @param {Puzzle} puzzle */
export function answersOf({ answers, file, key }) {
  return new Prepared(answers ?? null, file ?? null, key);
}
