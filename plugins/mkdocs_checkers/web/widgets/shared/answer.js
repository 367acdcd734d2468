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
export function fieldsOf(question) {
  return /** @type {HTMLInputElement[]} */ (findAll(question, "[data-replies]"));
}

/** @param {HTMLInputElement} field */
function repliesOf({ dataset }) {
  return /** @type {string[][]} */ (JSON.parse(`${dataset.replies}`));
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
  const [fields, picker] = [fieldsOf(question), pickerOf(question)];
  const inputs = choicesOf(question).filter(({ checked }) => checked);
  const picked = [...fields.flatMap(typedIn), ...inputs.map(({ value }) => value)];
  const given = picker ? picker.state.map(String) : picked;
  if (!given.length || given.length < fields.length) return undefined;
  const right = rightOf(question);
  const sound = given.every((each) => right.includes(each));
  const short = sound && !fields.length && given.length < right.length;
  const texts = [...fields.map(({ value }) => value), ...textsOf(inputs).sort()];
  const chosen = picker?.state.join() ?? texts.join("\0");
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
export function typedIn(field) {
  const typed = field.value.normalize("NFKC").trim();
  const { kind } = field.dataset;
  const number = Number(bare(typed.replace(/^[\p{Pd}\u2212]/u, "-").replace(",", ".")));
  if (!bare(typed) || (kind === "move" && !/\d\D*\d/.test(typed))) return [];
  if (kind === "number" && (!Number.isFinite(number) || /\d\s+\d/.test(typed))) return [];
  const fits = (/** @type {string} */ form) =>
    kind === "move"
      ? namesSquares(typed.replace(/^\d+\.+\s*(?=\w+\D+\d)/, ""), form.split("-"))
      : kind === "number"
        ? Number(form) === number
        : !bare(form).localeCompare(bare(typed), "en", { sensitivity: "base" });
  return [`${repliesOf(field).findIndex((forms) => forms.some(fits))}`];
}

/**
 * Without spaces, quotes, the hyphens of words, and the punctuation around a sentence.
 * @param {string} text
 */
function bare(text) {
  return text.replace(/(\p{L})\p{Pd}|[\s\p{QMark}¿¡]|[\s\p{Term}\p{QMark}…]+$/gu, "$1");
}

/**
 * Put back what was stored. Of answers given in another language, only right ones can be known.
 * @param {HTMLElement} question
 * @param {{chosen: string, result: string}} mark
 */
export function restoreAnswer(question, { chosen, result }) {
  const texts = chosen.split("\0");
  fieldsOf(question).forEach((field, place) => (field.value = texts[place] ?? ""));
  pickerOf(question)?.choose(chosen);
  for (const input of choicesOf(question)) input.checked = texts.includes(textsOf([input])[0]);
  if (answerTo(question)?.result === result) return;
  for (const field of fieldsOf(question))
    field.value = result === "right" ? repliesOf(field)[0][0] : "";
  for (const input of choicesOf(question))
    input.checked = result === "right" && rightOf(question).includes(input.value);
}

/** @param {HTMLElement} question */
export function shuffleChoices(question) {
  const labels = choicesOf(question).map((input) => /** @type {Element} */ (input.parentElement));
  const end = labels.at(-1)?.nextSibling;
  while (labels.length) end?.before(...labels.splice(Math.random() * labels.length, 1));
}
