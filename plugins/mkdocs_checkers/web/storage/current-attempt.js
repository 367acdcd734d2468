import { ATTEMPTS, attemptStore, dayOf, mergeAttempt, worse } from "./attempts.js";
import { keepMark } from "./marks.js";
import { troubleOf } from "./store.js";

/** @import {Grade, Setting} from "./attempts.js" */

/**
 * One go at a question, exercise or puzzle, with all its retries. It is kept at every step, so a
 * reload wipes out no hint or miss. Each method returns words for the reader if it cannot be kept.
 */
export class CurrentAttempt {
  /** @type {Grade} */
  grade = "clean";
  solved = false;
  /** @type {number | undefined} When it was first kept, which names its attempt. */
  at;

  /**
   * @param {string} item
   * @param {Setting} setting
   */
  constructor(item, setting = {}) {
    this.item = item;
    this.setting = setting;
  }

  /** @param {number} [at] Go on with the attempt of that time, if it is still unsolved. */
  takeUp(at) {
    const kept = attemptStore(`${ATTEMPTS}${this.item}:${at}`).readIfSound();
    if (!kept || kept.solved) return;
    [this.at, this.grade] = [at, kept.grade];
    this.setting = { ...this.setting, rating: kept.rating };
  }

  /** Whether it has been judged right or wrong, after which the answer can spoil nothing. */
  get decided() {
    return this.solved || this.grade === "missed";
  }

  /** The reader has tried a move that is not the one asked for, and that nothing settles. */
  guess() {
    this.#note("guessed", false);
    return troubleOf(() => this.#keep());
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
    const [now, day] = [Date.now(), dayOf()];
    const at = (this.at ??= now);
    const last = day === dayOf(at) ? undefined : now;
    mergeAttempt({ item, at, last, day, grade, solved, ...setting });
  }
}
