// Attempts that come from an export or from another version of the site. No lesson loads this.

import { attemptId, updated } from "./attempts.js";
import { allAttempts, attemptsAt, mergeAttempt } from "./history.js";
import { attemptBehind } from "./old-marks.js";

/** @import {Attempt} from "./attempts.js" */

/** @returns {(id: string, attempt: Attempt) => boolean} Takes in attempts from elsewhere. */
export function attemptMerger() {
  // An old mark may already say all that an attempt does.
  const known = new Map(allAttempts().map((each) => [attemptId(each), each]));
  return (_, attempt) => !!updated(known.get(attemptId(attempt)), attempt) && mergeAttempt(attempt);
}

/**
 * Take in an old mark from elsewhere.
 * @param {string} item
 * @param {import("./old-marks.js").OldMark} mark
 * @returns {boolean} Whether it was news.
 */
export function mergeOldMark(item, mark) {
  const known = attemptsAt(item);
  const attempt = attemptBehind(item, mark, known);
  const ours = known.find(({ at }) => at === attempt.at);
  return !!updated(ours, attempt) && mergeAttempt(attempt);
}
