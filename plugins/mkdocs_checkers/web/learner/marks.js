// Whether an item is right or wrong, by all the reader's attempts at it.

import { isDecided, lastChange } from "../storage/attempts.js";
import { attemptsAt } from "../storage/history.js";

/**
 * @typedef {{result: "right" | "wrong", missed: boolean, chosen: string, at: number}} Mark
 *   What is solved stays right, so that trying other answers costs no tick. It is `missed` until a
 *   later attempt is clean. `at` is when it was last judged.
 */

/**
 * @param {import("../storage/attempts.js").Attempt[]} attempts
 * @returns {Mark | undefined} Nothing, until one of them has been judged.
 */
export function markOf(attempts) {
  const judged = attempts.filter(isDecided);
  const [latest] = judged.sort((one, other) => lastChange(other) - lastChange(one));
  if (!latest) return;
  const right = judged.some(({ solved }) => solved);
  return {
    result: right ? "right" : "wrong",
    missed: latest.grade !== "clean",
    chosen: judged.find(({ solved, chosen }) => chosen && solved === right)?.chosen ?? "",
    at: lastChange(latest),
  };
}

/**
 * @param {string} key What the build called a question or exercise, after its content.
 * @param {string[]} translations The keys of a question's other languages, whose attempts count for it.
 */
export function readMark(key, translations = []) {
  return markOf([key, ...translations].flatMap(attemptsAt));
}
