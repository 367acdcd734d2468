import { find, make } from "../../page/dom.js";
import { words } from "../../page/words.js";

/** @import {Entry} from "../../learner/puzzle-set.js" */
/** @import {Results} from "../../learner/results.js" */

const SHOWN = 50;

/** The numbers of a set's puzzles, with what is solved. Only one range of them is ever drawn. */
export class PuzzleList {
  /** @type {{entries: Entry[], results: Results, current: number}} */
  #listed = { entries: [], results: new Map(), current: 0 };

  /**
   * @param {HTMLElement} block
   * @param {(number: number) => void} choose
   */
  constructor(block, choose) {
    this.element = find(block, ".ck-list");
    this.range = /** @type {HTMLSelectElement} */ (find(block, "[name=range]"));
    this.range.addEventListener("change", () => this.#draw());
    this.element.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) choose(Number(target.value));
    });
  }

  /**
   * @param {Entry[]} entries
   * @param {Results} results
   * @param {number} current The number of the puzzle on the board.
   */
  show(entries, results, current) {
    this.#listed = { entries, results, current };
    const starts = entries.flatMap((_, at) => (at % SHOWN ? [] : [at]));
    const options = starts.map((at) => {
      const last = entries[Math.min(at + SHOWN, entries.length) - 1].number;
      const label = words("puzzles.range", { first: entries[at].number, last });
      return make("option", { value: `${at}` }, label);
    });
    this.range.replaceChildren(...options);
    this.range.value = `${starts.filter((at) => entries[at].number <= current).at(-1) ?? 0}`;
    this.range.parentElement?.toggleAttribute("hidden", starts.length < 2);
    this.#draw();
  }

  #draw() {
    const { entries, results, current } = this.#listed;
    const start = Number(this.range.value);
    const focused = this.element.querySelector(":focus")?.getAttribute("value");
    const buttons = entries.slice(start, start + SHOWN).map(({ key, number }) => {
      const mark = results.get(key)?.result ?? "new";
      const attributes = {
        type: "button",
        value: `${number}`,
        "data-mark": mark,
        "aria-label": words(`puzzles.entry.${mark}`, { number }),
        "aria-current": `${number === current}`,
      };
      return make("button", attributes, `${number}`);
    });
    this.element.replaceChildren(...buttons);
    buttons.find(({ value }) => value === focused)?.focus({ preventScroll: true });
  }
}
