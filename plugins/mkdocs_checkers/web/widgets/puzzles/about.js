// What the page says of the puzzle on its board.

import { make } from "../../page/dom.js";
import { dateOf, numeral } from "../../page/formats.js";
import { words } from "../../page/words.js";
import { allAttempts } from "../../storage/history.js";
import { readMark } from "../../learner/marks.js";
import { changeBy, isClean, ratedAttempts, ratingOf } from "../../learner/rating.js";
import { lessonOf } from "../shared/scoreboard.js";

/** @import {Attempt} from "../../storage/attempts.js" */
/** @import {CurrentAttempt} from "../../storage/current-attempt.js" */
/** @import {Entry, Puzzle} from "../../learner/puzzle-set.js" */

/**
 * The text for each part of the block.
 * @param {Puzzle} puzzle
 * @param {string} [daily] The date whose puzzle it is.
 */
export function describe(puzzle, daily) {
  const { rating = 0, computed } = puzzle;
  const rated = computed ? "puzzles.rating.computed" : "puzzles.rating.authors";
  const difficulty = rating ? words(rated, { rating: numeral(rating) }) : "";
  return {
    ".ck-task strong": puzzle.prompt,
    ".ck-basis": puzzle.retired ? words("puzzles.retired-label") : puzzle.basis,
    ".ck-hint": puzzle.hint,
    ".ck-explain": puzzle.explain,
    ".ck-credit": puzzle.credit,
    ".ck-title": daily ? words("puzzles.daily-title", { date: dateOf(daily) }) : nameOf(puzzle),
    ".ck-difficulty": puzzle.retired ? words("puzzles.retired") : difficulty,
  };
}

/** @param {Puzzle} puzzle */
export function nameOf({ number, title, difficulty }) {
  const name = [title, difficulty].filter(Boolean).join(" · ");
  return words(name ? "puzzles.title" : "puzzles.plain-title", { number, name });
}

/**
 * The theme is half of the answer, so it is named only after a verdict.
 * @param {Entry | undefined} entry
 * @param {CurrentAttempt} attempt
 */
export function drawAfterword(entry, { item, grade, solved, setting }) {
  const helped = solved && grade === "hinted" ? [words("puzzles.hinted"), " "] : [];
  if (!entry?.theme || (grade !== "missed" && readMark(item)?.result !== "right")) return helped;
  const href = lessonOf(entry.theme, setting.variant);
  const lesson = href ? [" ", make("a", { href }, words("puzzles.lesson"))] : [];
  return [...helped, words("puzzles.its-theme", { theme: entry.themeName }), ...lesson];
}

/**
 * Show what this go at a puzzle has done to the rating, once that is settled.
 * @param {HTMLElement} chip
 * @param {CurrentAttempt} attempt
 * @param {Attempt[]} attempts
 */
export function drawChange(chip, { item, setting, grade, solved }, attempts) {
  // Another tab may have had the first go, and then that one counts.
  const counted = ratedAttempts(attempts).find((attempt) => attempt.item === item);
  const rated = setting.rating && counted?.grade === grade && counted.solved === solved;
  const change = numeral(changeBy(attempts, item), {
    useGrouping: false,
    signDisplay: "exceptZero",
  });
  const rating = numeral(ratingOf(attempts).rating);
  const code = rated ? "puzzles.change" : "puzzles.unrated";
  const text =
    solved || ["hinted", "missed"].includes(grade) ? words(code, { rating, change }) : "";
  if (chip.textContent !== text) chip.textContent = text; // Or it would be read out again.
  chip.dataset.verdict = rated ? (grade === "clean" ? "right" : "wrong") : "";
}

/**
 * A sentence to share, which gives nothing away.
 * @param {Puzzle} puzzle
 * @param {string} [daily]
 */
export function invitation({ key, prompt }, daily) {
  const first = allAttempts().find(({ item }) => item === key);
  const date = daily ? dateOf(daily) : "";
  const asked = words(daily ? "puzzles.share.daily" : "puzzles.share.puzzle", { date, prompt });
  if (first && isClean(first)) return `${asked} ${words("puzzles.share.clean")}`;
  const guessed = first?.solved && first.grade === "guessed";
  return guessed ? `${asked} ${words("puzzles.share.guessed")}` : asked;
}
