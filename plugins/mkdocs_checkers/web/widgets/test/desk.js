// The pupil's sitting, as every tab shares it. If storage fails, it lasts as long as the page.

import { handOn } from "../../page/tab.js";
import { SITTINGS } from "../../storage/sittings.js";
import { troubleOf } from "../../storage/store.js";

/** @import {Sitting} from "../../storage/sittings.js" */

/** Has a "change" event whenever this tab changes the sitting. */
export class Desk extends EventTarget {
  /** Why the last change is not stored, if it is not. */
  trouble = "";
  /** @type {Sitting | undefined} */
  #unstored;
  #store;
  #places;
  #seconds;
  /** To look at a test stores nothing, so until it is begun only the tab knows its order. */
  #untouched;

  /**
   * @param {{test: string, seconds: number}} terms
   * @param {number} places How many things there are to shuffle.
   * @param {AbortSignal} stay
   */
  constructor({ test, seconds }, places, stay) {
    super();
    this.#store = SITTINGS.store(test);
    this.#seconds = seconds;
    this.#places = places;
    const blank = (this.#untouched = this.#blank());
    blank.ranks = handOn(`ranks:${test}`, () => blank.ranks, stay) ?? blank.ranks;
  }

  /** It is read afresh each time, as another tab may have gone on. @returns {Sitting} */
  get sitting() {
    return this.#unstored ?? this.#store.readIfSound() ?? structuredClone(this.#untouched);
  }

  /** When the time runs out. */
  get deadline() {
    const { at } = this.sitting;
    return this.#seconds && at ? at + 1000 * this.#seconds : Infinity;
  }

  /** Whether answers are still taken. */
  get open() {
    return !this.sitting.ended && Date.now() < this.deadline;
  }

  /** @param {(sitting: Sitting) => unknown} edit Any change begins the sitting. */
  change(edit = () => {}) {
    const { sitting } = this;
    sitting.at ||= Date.now();
    edit(sitting);
    this.#keep(sitting);
    this.dispatchEvent(new Event("change"));
  }

  close() {
    const ended = Math.min(Date.now(), this.deadline);
    this.change((sitting) => (sitting.ended ??= Math.max(ended, sitting.at)));
  }

  /** Make way for a retake, unless another tab has. */
  clear() {
    if (this.sitting.ended) this.#keep(this.#blank());
  }

  /** @returns {Sitting} */
  #blank() {
    const ranks = [...crypto.getRandomValues(new Uint16Array(this.#places))];
    return { at: 0, ranks, chosen: {}, played: {} };
  }

  /** @param {Sitting} sitting */
  #keep(sitting) {
    this.trouble = troubleOf(() => this.#store.write(sitting));
    this.#unstored = this.trouble ? sitting : undefined;
  }
}
