import { find, findAll, make } from "../../page/dom.js";
import { arrival } from "../../page/link.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { showPlace } from "../../learner/place.js";
import { readMark } from "../../learner/marks.js";
import { CurrentAttempt } from "../../storage/current-attempt.js";
import {
  answerTo,
  fieldsOf,
  pickerOf,
  restoreAnswer,
  shuffleChoices,
  typedIn,
} from "../shared/answer.js";

class Quiz extends Widget {
  setUp() {
    customElements.upgrade(this);
    // The questions of a test have no key, and are left to its own script.
    for (const question of findAll(this, "[data-key]")) {
      const attempt = new CurrentAttempt(`${question.dataset.key}`, this.data("setting") ?? {});
      find(question, ".ck-check").addEventListener("click", () => this.submit(question, attempt));
      // Only the review gives a quiz a setting.
      const [inReview, sent] = [this.dataset.setting, isSentTo(question)];
      find(question, ":scope > details > summary").addEventListener("click", () => {
        const mark = markOf(question);
        // To reread what one has got right is no hint, unless one has come to make up for a miss.
        if (inReview || mark?.result !== "right" || (sent && mark.missed)) attempt.hint();
      });
      question.addEventListener("input", () => this.mark(question));
      question.addEventListener("keydown", ({ key, target }) => {
        if (key === "Enter" && target instanceof HTMLInputElement) this.submit(question, attempt);
      });
      if ("shuffle" in question.dataset) shuffleChoices(question);
      if (!inReview && !sent) this.restore(question);
    }
  }

  /** @param {HTMLElement} question */
  restore(question) {
    const mark = markOf(question);
    if (!mark) return;
    restoreAnswer(question, mark);
    this.mark(question, mark.result);
    // It goes beside the button, so that the page does not shift once scripts have run.
    const verdict = words(`verdict.${mark.result}`);
    find(question, ".ck-check").after(make("strong", { class: "ck-earlier" }, verdict));
  }

  /**
   * @param {HTMLElement} question
   * @param {CurrentAttempt} attempt
   */
  submit(question, attempt) {
    const answer = answerTo(question);
    if (!answer) {
      const field = fieldsOf(question).find((each) => !typedIn(each).length);
      field?.focus();
      return this.mark(question, undefined, words(`quiz.give.${field?.dataset.kind ?? "choice"}`));
    }
    // An answer is judged once, so a double tap is no second miss.
    if (question.dataset.result && !question.querySelector(".ck-earlier")) return;
    const { result, chosen, picked, short } = answer;
    const right = result === "right";
    // With no short list to choose from, the explanation would give the answer away at once.
    const spoiler = !question.querySelector("[type=radio]") && attempt.grade !== "missed";
    const why = findAll(question, "template")
      .filter((each) => picked.includes(`${each.dataset.why}`))
      .map((each) => [.../** @type {HTMLTemplateElement} */ (each).content.childNodes]);
    // A wrong choice gets its own reason where it has one, which keeps the retry worth making.
    const reasons = [
      ...why,
      right || !(why.length || spoiler) ? [...find(question, ".ck-explain").childNodes] : [],
    ].flatMap((nodes) => [" ", ...nodes.map((node) => node.cloneNode(true))]);
    const verdict = make("strong", {}, words(`verdict.${result}`));
    const trouble = attempt.judge(result, chosen);
    const again = right ? "" : ` ${words(short ? "quiz.more" : "quiz.again")}`;
    this.mark(question, result, verdict, ...reasons, again, trouble);
    showPlace();
    question.dispatchEvent(new Event("judged", { bubbles: true }));
  }

  /**
   * @param {HTMLElement} question
   * @param {string} [result]
   * @param {(Node | string)[]} message
   */
  mark(question, result, ...message) {
    question.querySelector(".ck-earlier")?.remove();
    pickerOf(question)?.board.judge(/** @type {"right" | "wrong" | undefined} */ (result));
    // Of several blanks, the reader is shown which to mend.
    for (const field of fieldsOf(question))
      field.ariaInvalid = `${result === "wrong" && typedIn(field)[0] === "-1"}`;
    if (result) question.dataset.result = result;
    else delete question.dataset.result;
    find(question, ":scope > [role=status]").replaceChildren(...message);
    const count = (/** @type {string} */ filter) => findAll(this, `fieldset${filter}`).length;
    const score = words("quiz.score", { right: count("[data-result=right]"), all: count("") });
    const shown = find(this, ".ck-score");
    if ((result || shown.textContent) && shown.textContent !== score) shown.textContent = score;
  }
}

/** @param {HTMLElement} question */
function markOf({ dataset }) {
  return readMark(`${dataset.key}`, JSON.parse(dataset.translations ?? "[]"));
}

/**
 * A reader who follows a link to a question has come to answer it afresh. One who reloads has not.
 * @param {HTMLElement} question
 */
function isSentTo(question) {
  return location.hash === `#${question.id}` && arrival() === "navigate";
}

define("checkers-quiz", Quiz);
