import { ATTEMPTS, attemptId, dayOf, isDecided, worse } from "./attempts.js";
import { mergeAttempt } from "./history.js";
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
  #last = 0;
  /** @type {string | undefined} */
  #chosen;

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
    const kept = ATTEMPTS.store(attemptId({ item: this.item, at })).readIfSound();
    if (!kept || kept.solved) return;
    [this.at, this.grade] = [at, kept.grade];
    this.setting = { ...this.setting, rating: kept.rating };
  }

  /** Whether it has been judged right or wrong, after which the answer can spoil nothing. */
  get decided() {
    return isDecided(this);
  }

  /** The reader has tried a move that is not the one asked for, and that nothing settles. */
  guess() {
    return this.#keep("guessed");
  }

  /** The reader has asked for a hint, or opened the answer. */
  hint() {
    return this.#keep("hinted");
  }

  /**
   * @param {"right" | "wrong"} result
   * @param {string} [chosen] The answer to a question.
   */
  judge(result, chosen) {
    return this.#keep(result === "right" ? "clean" : "missed", result === "right", chosen);
  }

  /** @param {Grade} earned */
  #keep(earned, right = false, answer = this.#chosen) {
    // What the reader tries after solving it is only curiosity.
    if (!this.solved) {
      [this.grade, this.solved, this.#chosen] = [worse(this.grade, earned), right, answer];
      this.#last = Math.max(Date.now(), this.#last + 1); // Even if the clock is set back.
    }
    const { item, grade, solved, setting } = this;
    const at = (this.at ??= this.#last);
    const times = { at, last: this.#last === at ? undefined : this.#last, day: dayOf() };
    return troubleOf(() =>
      mergeAttempt({ item, ...times, grade, solved, chosen: this.#chosen, ...setting }),
    );
  }
}
