// Each kind of card as the widget that asks it.

import { find, make, unbroken } from "../../page/dom.js";
import { fetchFile } from "../../page/fetch.js";
import { dateOf } from "../../page/formats.js";
import { variantOf } from "../../page/variants.js";
import { during } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { rules } from "../../rules/client.js";
import { turnOf } from "../../rules/line.js";
import { UNFINISHED } from "../../storage/unfinished.js";
import { answersOf, isWhiteOnTop } from "../shared/puzzle.js";
import { TaskJudge } from "../shared/task-judge.js";
import { elementOf } from "./lessons.js";
import { lineJudge, movesBefore } from "./line-card.js";
import { isSwapped } from "./swap.js";
import { turningPointJudge } from "./turning-point.js";

/** @import {Task} from "../../rules/protocol.js" */
/** @import {Exercise} from "../shared/exercise.js" */
/** @import {Defences} from "../../learner/puzzle-set.js" */
/** @import {Card, FromGame, FromLesson, FromLines, FromSet} from "../../learner/review-queue.js" */
/** @import {LessonItem} from "./lessons.js" */
/** @import {Review} from "./review.js" */

const SETTING = { mode: "review" };

/** @param {string} key Of an exercise or puzzle that the reader may have left in mid-review. */
export function unfinishedOf(key) {
  return UNFINISHED.store(`${SETTING.mode}:${key}`);
}

/**
 * Put a card on the review's stage.
 * @param {Card} card
 * @param {Review} review
 * @param {AbortSignal} signal
 * @returns {Promise<{origin: Node | string, swapped: boolean}>}
 */
export function pose(card, review, signal) {
  if (card.kind === "lesson") return poseLesson(card, review, signal);
  if (card.kind === "puzzle") return posePuzzle(card, review, signal);
  if (card.kind === "line") return poseLine(card, review, signal);
  return poseTurningPoint(card, review, signal);
}

/**
 * @param {Card & FromLesson} card
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function poseLesson(card, review, signal) {
  const { key, page } = card;
  /** @type {Record<string, LessonItem>} */
  const items = await during(signal, fetchFile(page.cards, { failure: "review.no-lesson" }));
  const item = items[key];
  const origin = make("a", { href: `${page.href}#q-${key}` }, page.title);
  const isExercise = "task" in item;
  if (isExercise && (await poseSwapped(card, item, review, signal)))
    return { origin, swapped: true };
  const element = elementOf(item, page.href);
  if (element.querySelector("checkers-board[data-variant]"))
    await during(signal, (await import("../../board/become.js")).addStyles());
  const widget = isExercise ? element : review.blank("quiz");
  if (!isExercise) widget.prepend(element);
  widget.dataset.setting = JSON.stringify(SETTING);
  review.place(widget);
  return { origin, swapped: false };
}

/**
 * @param {Card & FromSet} card
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function posePuzzle(card, review, signal) {
  const { key, page, puzzleSet, entry } = card;
  const puzzle = await during(signal, puzzleSet.puzzle(entry));
  const { task, title = "", hint = "", explain = "", credit, basis, book, number } = puzzle;
  const name = words("review.puzzle", { title: page.title, number });
  const origin = make("a", { href: `${page.href}?puzzle=${key}` }, name);
  const flipped = isWhiteOnTop(puzzle);
  const item = { task, basis, book, flipped, captioned: !!title.trim() };
  if (await poseSwapped(card, item, review, signal)) return { origin, swapped: true };
  const credits = make("span", { class: "ck-credit" }, [title, credit].filter(Boolean).join(" · "));
  const parts = { ".ck-task span": credits, ".ck-hint": hint, ".ck-explain": explain };
  const exercise = blankExercise(review, puzzle.prompt, { ...parts, ".ck-basis": basis });
  const answers = answersOf(puzzle);
  await place(exercise, task.fen, review, signal);
  exercise.board.face(flipped);
  exercise.pose(key, new TaskJudge(exercise, task, book, answers), SETTING);
  void answers.fetch();
  return { origin, swapped: false };
}

/**
 * @param {Card & FromGame} card
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function poseTurningPoint(card, review, signal) {
  let { point } = card;
  const swapped = await isSwapped(card, signal);
  if (swapped) point = await rules.ask({ op: "swap_point", point }, signal);
  const side = turnOf(point.fen);
  const exercise = blankExercise(review, words("review.find", { side: words(`side.${side}`) }));
  exercise.dataset.oneMove = "true";
  await place(exercise, point.fen, review, signal);
  exercise.board.face(side === "black");
  exercise.pose(card.key, turningPointJudge(exercise.lines, point), SETTING);
  exercise.board.wake(); // No build knew this position, so Python must give its moves.
  return { origin: words("review.game", { date: dateOf(card.played) }), swapped };
}

/**
 * An opening keeps its colours, as it is learnt for one side.
 * @param {Card & FromLines} card
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function poseLine(card, review, signal) {
  const [{ title, href, lines }] = card.sets;
  const prompt = words("review.line.ask", { side: words(`side.${lines.side}`) });
  const exercise = blankExercise(review, prompt, { ".ck-task span": movesBefore(card) });
  find(exercise, ".ck-basis").remove(); // The lines say what is right, and no engine does.
  exercise.dataset.oneMove = "true";
  await place(exercise, card.fen, review, signal);
  exercise.board.face(lines.side === "black");
  exercise.pose(card.key, lineJudge(exercise, card), SETTING);
  return { origin: href ? make("a", { href }, title) : title, swapped: false };
}

/**
 * Pose an exercise or puzzle with its colours swapped, if it is the turn for that. The author's
 * words and arrows are left out, as they would no longer be true.
 * @param {Card} card
 * @param {{task: Task, basis: string, book?: Defences | null, captioned: boolean,
 *   flipped: boolean, numbers?: boolean}} item
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function poseSwapped(card, item, review, signal) {
  const { task, basis, book, captioned, flipped, numbers } = item;
  const begun = unfinishedOf(card.key).readIfSound();
  if (!(begun ? begun.fen !== task.fen : await isSwapped(card, signal))) return false;
  const swapped = await rules.ask({ op: "swap_task", task }, signal);
  // Only its caption says which move an exercise has in mind, if it asks for one.
  if (!swapped || (swapped.names_moves && captioned)) return false;
  const exercise = blankExercise(review, told(swapped.prompt), { ".ck-basis": basis });
  if (numbers !== undefined)
    find(exercise, "checkers-board").toggleAttribute("data-numbers", numbers);
  await place(exercise, task.fen, review, signal);
  exercise.board.face(!flipped);
  const defences = { defences: book?.defences ?? 1, starts: swapped.starts };
  exercise.pose(card.key, new TaskJudge(exercise, swapped.task, defences), SETTING);
  return true;
}

/**
 * Put a blank exercise on the stage, unseen until its board is that of the position's game.
 * @param {Exercise} exercise
 * @param {string} fen
 * @param {Review} review
 * @param {AbortSignal} signal
 */
async function place(exercise, fen, review, signal) {
  exercise.style.visibility = "hidden";
  review.place(exercise);
  await during(signal, exercise.board.become(variantOf(fen).name));
  exercise.style.visibility = "";
}

/**
 * Unless `parts` say otherwise, its label calls the verdicts the engine's estimate.
 * @param {Review} review
 * @param {string} prompt
 * @param {Record<string, Node | string>} parts By their selectors.
 */
function blankExercise(review, prompt, parts = {}) {
  const exercise = review.blank("exercise");
  find(exercise, ".ck-task strong").append(...unbroken(prompt));
  for (const [part, content] of Object.entries(parts))
    find(exercise, part).replaceChildren(...unbroken(content));
  return /** @type {Exercise} */ (exercise);
}
