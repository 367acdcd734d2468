// How a question is answered: by one choice or several, on a board, or by typing.

import { findAll } from "../../page/dom.js";
import { namesSquares } from "../../page/typing.js";

/** @import {SquarePicker} from "./pick.js" */

/**
 * `chosen` is what is stored: the choices' texts, which still fit when they are reordered.
 * `picked` numbers the choices, or the foreseen reply, whose reasons are to be told.
 * @typedef {{result: "right" | "wrong", chosen: string, picked: string[], short?: boolean}} Answer
 *   It is `short` if all that is chosen is right, but there is more.
 */

/** @param {HTMLElement} question */
export function pickerOf(question) {
  return /** @type {SquarePicker | null} */ (question.querySelector("checkers-pick"));
}

/** @param {HTMLElement} question */
function fieldOf(question) {
  return /** @type {HTMLInputElement | null} */ (question.querySelector("[data-replies]"));
}

/** @param {HTMLElement} question */
function choicesOf(question) {
  return /** @type {HTMLInputElement[]} */ (findAll(question, "[data-choice]"));
}

/** @param {HTMLElement} question */
function rightOf(question) {
  return `${question.dataset.answer}`.split(",");
}

/** @param {HTMLInputElement[]} inputs */
function textsOf(inputs) {
  return inputs.map((input) => `${JSON.parse(`${input.dataset.choice}`)}`);
}

/**
 * Nothing, if the reader has yet to give something that could be the answer.
 * @param {HTMLElement} question
 * @returns {Answer | undefined}
 */
export function answerTo(question) {
  const [field, picker] = [fieldOf(question), pickerOf(question)];
  const inputs = choicesOf(question).filter(({ checked }) => checked);
  const picked = field ? typedIn(field) : inputs.map(({ value }) => value);
  const given = picker ? picker.state.map(String) : picked;
  if (!given.length) return undefined;
  const right = rightOf(question);
  const sound = given.every((each) => right.includes(each));
  const short = sound && !field && given.length < right.length;
  const chosen = field?.value ?? picker?.state.join() ?? textsOf(inputs).sort().join("\0");
  const result = sound && !short ? "right" : "wrong";
  return { result, chosen, picked: short ? [] : picked.filter(worthTelling), short };

  /** @param {string} each A partly wrong answer is not told which of its choices were right. */
  function worthTelling(each) {
    return sound || !right.includes(each);
  }
}

/**
 * The number of the reply that was typed, which is -1 if the author did not foresee it.
 * @param {HTMLInputElement} field
 */
function typedIn({ value, dataset }) {
  const typed = value.normalize("NFKC").trim();
  const number = Number(typed.replace(/^[\p{Pd}\u2212]/u, "-").replace(",", "."));
  const isMove = dataset.kind === "move";
  if (isMove ? !/\d\D*\d/.test(typed) : !typed || !Number.isFinite(number)) return [];
  const fits = (/** @type {string} */ form) =>
    isMove
      ? namesSquares(typed.replace(/^\d+\.+\s*(?=\d+\D+\d)/, ""), form.split("-"))
      : Number(form) === number;
  const replies = /** @type {string[][]} */ (JSON.parse(`${dataset.replies}`));
  return [`${replies.findIndex((forms) => forms.some(fits))}`];
}

/**
 * Put back what was stored. Of choices made in another language, only right ones can be known.
 * @param {HTMLElement} question
 * @param {{chosen: string, result: string}} mark
 */
export function restoreAnswer(question, { chosen, result }) {
  const field = fieldOf(question);
  if (field) field.value = chosen;
  pickerOf(question)?.choose(chosen);
  for (const input of choicesOf(question))
    input.checked = chosen.split("\0").includes(textsOf([input])[0]);
  if (answerTo(question)?.result === result) return;
  for (const input of choicesOf(question))
    input.checked = result === "right" && rightOf(question).includes(input.value);
}

/** @param {HTMLElement} question */
export function shuffleChoices(question) {
  const labels = choicesOf(question).map((input) => /** @type {Element} */ (input.parentElement));
  const end = labels.at(-1)?.nextSibling;
  while (labels.length) end?.before(...labels.splice(Math.random() * labels.length, 1));
}
