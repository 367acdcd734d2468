import { dayOf, mergeAttempt, worse } from "./attempts.js";
import { keepMark } from "./marks.js";
import { troubleOf } from "./store.js";

/** @import {Grade, Setting} from "./attempts.js" */

/**
 * One go at a question, exercise or puzzle, with all its retries. It is kept at every step, so a
 * reload wipes out no hint or miss. Each method returns words for the reader if it cannot be kept.
 */
export class Sitting {
  /** @type {Grade} */
  grade = "clean";
  solved = false;
  /** @type {{at: number, day: string} | undefined} */
  #began;

  /**
   * @param {string} item
   * @param {Setting} setting
   */
  constructor(item, setting = {}) {
    this.item = item;
    this.setting = setting;
  }

  /** The reader has asked for a hint, or opened the answer. */
  hint() {
    this.#note("hinted", false);
    return troubleOf(() => this.#keep());
  }

  /**
   * @param {"right" | "wrong"} result
   * @param {string} chosen
   */
  judge(result, chosen = "") {
    this.#note(result === "right" ? "clean" : "missed", result === "right");
    return troubleOf(() => {
      keepMark(this.item, { result, missed: this.grade !== "clean", chosen });
      this.#keep();
    });
  }

  /**
   * @param {Grade} grade
   * @param {boolean} solved
   */
  #note(grade, solved) {
    if (this.solved) return; // What the reader tries afterwards is only curiosity.
    this.grade = worse(this.grade, grade);
    this.solved = solved;
  }

  #keep() {
    const { item, grade, solved, setting } = this;
    this.#began ??= { at: Date.now(), day: dayOf() };
    mergeAttempt({ item, ...this.#began, grade, solved, ...setting });
  }
}
