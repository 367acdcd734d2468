// All that a test asks: its items in their shuffled order, and the advice that their marks earn.

import { find, findAll } from "../../page/dom.js";
import { Problem } from "./problem.js";
import { Question } from "./question.js";

/** @import {MarkedItem} from "../../storage/test-results.js" */
/** @import {Desk} from "./desk.js" */

const LONGEST_LABEL = 80;
/** A section is weak if less than this share of it is right. */
const SOUND_SHARE = 2 / 3;

export class Paper {
  /**
   * @param {HTMLElement} element
   * @param {Desk} desk
   */
  constructor(element, desk) {
    customElements.upgrade(element);
    this.element = element;
    /** In the author's order. */
    this.items = findAll(element, "[data-item]").map((each) =>
      each.matches("fieldset") ? new Question(each, desk) : new Problem(each, desk),
    );
    /** Each with the number of items above it. */
    this.advice = findAll(element.parentElement ?? element, "checkers-advice").map((each) => ({
      element: each,
      when: JSON.parse(`${each.dataset.when}`),
      above: this.items.filter(
        (item) => each.compareDocumentPosition(item.element) & Node.DOCUMENT_POSITION_PRECEDING,
      ).length,
    }));
  }

  /**
   * Items change places only with their neighbours, so that headings and text stay with theirs.
   * @param {number[]} ranks
   * @param {boolean} shuffle Whether the items are shuffled as well as their choices.
   */
  arrange(ranks, shuffle) {
    const elements = this.items.map(({ element }) => element);
    const labels = this.items.flatMap(({ choices }) =>
      choices.map((input) => /** @type {HTMLElement} */ (input.parentElement)),
    );
    const rank = new Map([...elements, ...labels].map((each, place) => [each, ranks[place] ?? 0]));
    for (const each of elements) rank.set(figureOf(each), rank.get(each) ?? 0);
    sortNeighbours(labels, rank);
    if (shuffle) {
      sortNeighbours(elements, rank);
      sortNeighbours(elements.map(figureOf), rank);
    }
    findAll(this.element, "[data-item]").forEach((item, place) => {
      find(item, "legend, .ck-task").dataset.place = `${place + 1}`;
    });
  }

  /** @returns {Promise<MarkedItem[]>} */
  marked() {
    const marked = this.items.map(async (item) => {
      const letters = [...JSON.parse(`${item.element.dataset.label}`).replace(/\s+/g, " ")];
      if (letters.length > LONGEST_LABEL) letters.splice(LONGEST_LABEL - 1, Infinity, "…");
      const { mark, given } = await item.marked();
      return { id: item.id, label: letters.join(""), mark, ...(given && { given }) };
    });
    return Promise.all(marked);
  }

  /** @param {MarkedItem[]} marked */
  adviceFor(marked) {
    const rights = new Set(marked.filter(({ mark }) => mark === "right").map(({ id }) => id));
    const scores = this.items.map(({ id }) => rights.has(id));
    // A section runs from the advice on the last one to its own.
    const weak = this.advice
      .filter(({ when }) => when.section === "weak")
      .find(({ above }, place, sections) => {
        const section = scores.slice(sections[place - 1]?.above ?? 0, above);
        return section.filter(Boolean).length / section.length < SOUND_SHARE;
      });
    const right = scores.filter(Boolean).length;
    const earned = this.advice.filter((advice) => {
      const { section, least = 0, most = Infinity, percent } = advice.when;
      if (section) return section === "weak" ? advice === weak : !weak;
      const score = percent ? Math.floor((100 * right) / scores.length) : right;
      return least <= score && score <= most;
    });
    return earned.map(({ element }) => element);
  }
}

/** @param {HTMLElement} item */
function figureOf(item) {
  return /** @type {HTMLElement} */ (item.closest("figure.checkers"));
}

/**
 * Sort each run of these elements that has nothing else in it.
 * @param {HTMLElement[]} elements
 * @param {Map<HTMLElement, number>} rank
 */
function sortNeighbours(elements, rank) {
  const all = new Set(/** @type {(Element | null)[]} */ (elements));
  for (const first of new Set(elements.filter((each) => !all.has(each.previousElementSibling)))) {
    const run = [first];
    for (let next = first.nextElementSibling; next && all.has(next); next = next.nextElementSibling)
      run.push(/** @type {HTMLElement} */ (next));
    const sorted = [...run].sort((one, other) => Number(rank.get(one)) - Number(rank.get(other)));
    // To move an element takes the focus from it, so an order that is right is left alone.
    if (sorted.every((each, place) => each === run[place])) continue;
    const place = document.createTextNode("");
    first.before(place);
    place.replaceWith(...sorted);
  }
}
