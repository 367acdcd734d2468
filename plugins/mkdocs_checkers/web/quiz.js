import { Widget, define, find, findAll, make } from "./dom.js";

class Quiz extends Widget {
  setUp() {
    for (const question of findAll(this, "fieldset")) {
      find(question, ".ck-check").addEventListener("click", () => this.check(question));
      question.addEventListener("change", () => this.mark(question));
      question.addEventListener("keydown", ({ key, target }) => {
        if (key === "Enter" && target instanceof HTMLInputElement) this.check(question);
      });
    }
  }

  /** @param {HTMLElement} question */
  check(question) {
    const chosen = question.querySelector("input:checked")?.getAttribute("value");
    if (!chosen) return this.mark(question, undefined, "Choose an answer first.");
    const right = chosen === question.dataset.answer;
    const why = question.querySelector(`template[data-why="${chosen}"]`);
    // A wrong choice gets its own reason where it has one, which keeps the retry worth making.
    const reasons = [
      why instanceof HTMLTemplateElement ? [...why.content.childNodes] : [],
      right || !why ? [...find(question, ".ck-explain").childNodes] : [],
    ].flatMap((nodes) => [" ", ...nodes.map((node) => node.cloneNode(true))]);
    const verdict = make("strong", {}, right ? "Right." : "Not quite.");
    this.mark(question, right ? "right" : "wrong", verdict, ...reasons, right ? "" : " Try again.");
  }

  /**
   * @param {HTMLElement} question
   * @param {"right" | "wrong"} [result]
   * @param {(Node | string)[]} message
   */
  mark(question, result, ...message) {
    if (result) question.dataset.result = result;
    else delete question.dataset.result;
    find(question, ":scope > [role=status]").replaceChildren(...message);
    const count = (/** @type {string} */ filter) => findAll(this, `fieldset${filter}`).length;
    const score = `Score: ${count("[data-result=right]")} of ${count("")}`;
    const shown = find(this, ".ck-score");
    if ((result || shown.textContent) && shown.textContent !== score) shown.textContent = score;
  }
}

define("checkers-quiz", Quiz);
