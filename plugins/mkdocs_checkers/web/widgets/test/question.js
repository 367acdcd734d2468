// A question in a test. Its answer may be changed until "Hand in", as on paper.

import { boardOf } from "../../board/board.js";
import { find, findAll, make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { answerTo, fieldsOf, pickerOf } from "../shared/answer.js";
import { reveal, wordsFor } from "./marks.js";

/** @import {Desk} from "./desk.js" */
/** @import {Mark} from "../../storage/test-results.js" */

export class Question {
  /**
   * @param {HTMLElement} element
   * @param {Desk} desk
   */
  constructor(element, desk) {
    this.element = element;
    this.desk = desk;
    this.id = `${element.dataset.item}`;
    this.choices = /** @type {HTMLInputElement[]} */ (findAll(element, "[data-choice]"));
    element.addEventListener("input", () => {
      if (desk.open) desk.change(({ chosen }) => (chosen[this.id] = this.#chosen()));
      else this.#restore();
    });
    for (const shown of findAll(element, ".ck-shown")) {
      const board = boardOf(shown);
      board.addViewTools();
      board.present(board.fen, { onTap() {} });
    }
  }

  /** Whether anything is filled in. */
  get answered() {
    return /[^\0\s]/.test(this.desk.sitting.chosen[this.id] ?? "");
  }

  #ticked() {
    return this.choices.filter(({ checked }) => checked);
  }

  /** Half an answer is kept too. */
  #chosen() {
    const typed = fieldsOf(this.element).map(({ value }) => value);
    const ticked = this.#ticked().map(({ dataset }) => `${dataset.choice}`);
    return pickerOf(this.element)?.state.join() ?? [...typed, ...ticked].join("\0");
  }

  #restore() {
    const chosen = this.desk.sitting.chosen[this.id] ?? "";
    const texts = chosen.split("\0");
    for (const [place, field] of fieldsOf(this.element).entries())
      if (field.value !== (texts[place] ?? "")) field.value = texts[place] ?? "";
    for (const input of this.choices) input.checked = texts.includes(`${input.dataset.choice}`);
    pickerOf(this.element)?.choose(chosen);
  }

  /** @param {Mark} [mark] It has one once the test is handed in. */
  show(mark) {
    const { element } = this;
    this.#restore();
    for (const input of findAll(element, "input")) input.toggleAttribute("disabled", !!mark);
    const board = pickerOf(element)?.board;
    board?.say();
    if (board) board.squares.grid.inert = !!mark;
    const picked = mark ? answerTo(element)?.picked : [];
    const reasons = findAll(element, "template[data-why]")
      .filter(({ dataset }) => picked?.includes(`${dataset.why}`))
      .flatMap((why) => [" ", /** @type {HTMLTemplateElement} */ (why).content.cloneNode(true)]);
    const typed = mark === "wrong" && !answerTo(element) ? [` ${words("test.part")}`] : [];
    const said = mark ? [make("strong", {}, wordsFor(mark)), ...typed, ...reasons] : [];
    find(element, ":scope > [role=status]").replaceChildren(...said);
    reveal(element, mark);
  }

  /** @returns {Promise<{mark: Mark, given: string}>} */
  async marked() {
    this.#restore();
    const picker = pickerOf(this.element);
    const given = picker?.state.map(picker.board.squares.name) ?? [
      ...fieldsOf(this.element).map(({ value }) => value.trim()),
      ...this.#ticked().map((input) => `${input.parentElement?.textContent}`.trim()),
    ];
    const mark = answerTo(this.element)?.result ?? (this.answered ? "wrong" : "blank");
    return { mark, given: given.filter(Boolean).join("; ") };
  }
}
