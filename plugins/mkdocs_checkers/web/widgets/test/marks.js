// How a mark is shown.

import { find, findAll } from "../../page/dom.js";
import { words } from "../../page/words.js";

/** @import {Mark} from "../../storage/test-results.js" */

export const SIGNS = { right: "✓", wrong: "✗", blank: "–", open: "?" };

/** @param {Mark} mark */
export function wordsFor(mark) {
  const codes = {
    right: "verdict.right",
    wrong: "verdict.wrong",
    blank: "test.blank",
    open: "test.open",
  };
  return words(codes[mark]);
}

/**
 * Give an item its mark and its answer, or with no mark take them away.
 * @param {HTMLElement} item
 * @param {Mark} [mark]
 */
export function reveal(item, mark) {
  item.querySelector(":scope > details")?.remove();
  if (mark && mark !== "open") item.dataset.result = mark === "right" ? mark : "wrong";
  else delete item.dataset.result;
  if (!mark) return;
  const told = /** @type {HTMLTemplateElement} */ (find(item, "template[data-told]"));
  told.before(told.content.cloneNode(true));
  find(item, ":scope > details").toggleAttribute("open", true);
  find(item, ":scope > details > summary").textContent = words("test.answer");
}

/**
 * Until the marks are in, show only the footnotes of what is in sight, as the others explain answers.
 * @param {HTMLElement} paper
 * @param {boolean} marked
 */
export function showFootnotes(paper, marked) {
  const cited = findAll(paper.parentElement ?? paper, "a.footnote-ref")
    .filter((link) => !link.closest("checkers-advice, .footnote"))
    .map((link) => link.getAttribute("href"));
  for (const list of findAll(paper, ".footnote")) {
    const notes = findAll(list, ":scope > ol > li");
    for (const [place, note] of notes.entries()) {
      note.setAttribute("value", `${place + 1}`);
      note.hidden = !marked && !cited.includes(`#${note.id}`);
    }
    list.hidden = notes.every(({ hidden }) => hidden);
  }
}
