// Each kind of card as the widget that asks it.

import { find, make } from "../../page/dom.js";
import { during } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { rules } from "../../rules/client.js";
import { turnOf } from "../../rules/line.js";
import { Prepared } from "../../rules/prepared.js";
import { UNFINISHED } from "../../storage/unfinished.js";
import { dateOf } from "../shared/scoreboard.js";
import { TaskJudge } from "../shared/task-judge.js";
import { elementOf, fetchItem } from "./lessons.js";
import { isSwapped } from "./swap.js";
import { turningPointJudge } from "./turning-point.js";

/** @import {Task} from "../../rules/protocol.js" */
/** @import {Exercise} from "../shared/exercise.js" */
/** @import {Card, FromGame, FromLesson, FromSet} from "../../learner/review-queue.js" */

/**
 * `place` puts a widget on the stage, and `blank` makes one from the review's templates.
 * @typedef {{place: (widget: HTMLElement) => void, blank: (name: string) => HTMLElement,
 *   signal: AbortSignal}} Stage
 * @typedef {{origin: Node | string, swapped: boolean}} Posed
 */

const SETTING = { mode: "review" };

/** @param {string} key Of an exercise or puzzle that the reader may have left in mid-review. */
export function unfinishedOf(key) {
  return UNFINISHED.store(`${SETTING.mode}:${key}`);
}

/**
 * @param {Card} card
 * @param {Stage} stage
 * @returns {Promise<Posed>}
 */
export function pose(card, stage) {
  if (card.kind === "lesson") return poseLesson(card, stage);
  return card.kind === "puzzle" ? posePuzzle(card, stage) : poseTurningPoint(card, stage);
}

/**
 * @param {Card & FromLesson} card
 * @param {Stage} stage
 */
async function poseLesson(card, stage) {
  const { key, page } = card;
  const item = await during(stage.signal, fetchItem(page, key));
  const origin = make("a", { href: `${page.href}#q-${key}` }, page.title);
  const isExercise = "task" in item;
  const swapped = isExercise && (await swapTask(card, item.task, item.captioned, stage));
  if (swapped) {
    // The author's words and arrows are left out, as they would no longer be true.
    const exercise = blankExercise(stage, told(swapped.prompt), { ".ck-basis": [item.basis] });
    find(exercise, "checkers-board").toggleAttribute("data-numbers", item.numbers);
    stage.place(exercise);
    exercise.board.face(!item.flipped);
    const book = { defences: item.book?.defences ?? 1, leads: swapped.leads };
    exercise.pose(key, new TaskJudge(exercise, swapped.task, book), SETTING);
    return { origin, swapped: true };
  }
  const element = elementOf(item, page.href);
  const widget = isExercise ? element : stage.blank("quiz");
  if (!isExercise) widget.prepend(element);
  widget.dataset.setting = JSON.stringify(SETTING);
  stage.place(widget);
  return { origin, swapped: false };
}

/**
 * @param {Card & FromSet} card
 * @param {Stage} stage
 */
async function posePuzzle(card, stage) {
  const { key, page, puzzleSet, entry } = card;
  const puzzle = await during(stage.signal, puzzleSet.puzzle(entry));
  const { title = "", hint = "", explain = "", credit = "", basis, book, number } = puzzle;
  const swapped = await swapTask(card, puzzle.task, !!title.trim(), stage);
  const { task } = swapped ?? puzzle;
  const credits = make("span", { class: "ck-credit" }, [title, credit].filter(Boolean).join(" · "));
  const said = { ".ck-task span": [credits], ".ck-hint": [hint], ".ck-explain": [explain] };
  const exercise = blankExercise(stage, swapped ? told(swapped.prompt) : puzzle.prompt, {
    ".ck-basis": [basis],
    ...(swapped ? {} : said),
  });
  stage.place(exercise);
  exercise.board.face((task.book?.side ?? turnOf(task.fen)) === "black");
  const answers = swapped
    ? undefined
    : new Prepared(puzzle.answers ?? null, puzzle.file ?? null, key);
  const defences = book && { ...book, leads: swapped?.leads ?? book.leads };
  exercise.pose(key, new TaskJudge(exercise, task, defences, answers), SETTING);
  void answers?.fetch();
  const name = words("review.puzzle", { title: page.title, number });
  return { origin: make("a", { href: `${page.href}?puzzle=${key}` }, name), swapped: !!swapped };
}

/**
 * @param {Card & FromGame} card
 * @param {Stage} stage
 */
async function poseTurningPoint(card, stage) {
  let { point } = card;
  const swapped = await isSwapped(card, stage.signal);
  if (swapped) point = await rules.ask({ op: "swap_point", point }, stage.signal);
  const side = turnOf(point.fen);
  const prompt = words("review.find", { side: words(`side.${side}`) });
  const exercise = blankExercise(stage, prompt);
  exercise.dataset.oneMove = "true";
  stage.place(exercise);
  exercise.board.face(side === "black");
  exercise.pose(card.key, turningPointJudge(exercise.lines, point), SETTING);
  exercise.board.wake(); // No build knew this position, so Python must give its moves.
  const date = dateOf(card.played, "long");
  return { origin: words("review.game", { date }), swapped };
}

/**
 * @param {Card} card
 * @param {Task} task
 * @param {boolean} captioned
 * @param {Stage} stage
 */
async function swapTask(card, task, captioned, { signal }) {
  const begun = unfinishedOf(card.key).readIfSound();
  if (!(begun ? begun.fen !== task.fen : await isSwapped(card, signal))) return null;
  const swapped = await rules.ask({ op: "swap_task", task }, signal);
  // Only its caption says which move an exercise has in mind, if it asks for one.
  return swapped?.particular && captioned ? null : swapped;
}

/**
 * Unless `parts` say otherwise, its label calls the verdicts the engine's estimate.
 * @param {Stage} stage
 * @param {string} prompt
 * @param {Record<string, (Node | string)[]>} parts
 */
function blankExercise(stage, prompt, parts = {}) {
  const exercise = stage.blank("exercise");
  find(exercise, ".ck-task strong").append(prompt);
  for (const [part, content] of Object.entries(parts))
    find(exercise, part).replaceChildren(...content);
  return /** @type {Exercise} */ (exercise);
}
