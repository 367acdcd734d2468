// "Print the exercises": the page's title, what it asks, and the answers. Nothing else is printed.

import { findAll } from "../../page/dom.js";
import { addSheet } from "../../page/sheets.js";

const PRINTED = "h1, figure.checkers:has([data-number]), .ck-answers";

/** @param {Element} button Its box stands beside the page's text. */
export async function printExercises(button) {
  await addSheet("print.css");
  const text = button.parentElement?.parentElement ?? document.body;
  const kept = findAll(text, PRINTED);
  const boxes = findAll(text, ":has(figure.ck-exercise)");
  markUntilPrinted(around(document.body, kept), "screen-only");
  markUntilPrinted(boxes, "ck-unboxed");
  markUntilPrinted([document.body], "ck-cell");
  print();
}

/**
 * @param {Element[]} elements
 * @param {string} name A class.
 */
function markUntilPrinted(elements, name) {
  for (const each of elements) each.classList.add(name);
  const restore = () => elements.forEach((each) => each.classList.remove(name));
  addEventListener("afterprint", restore, { once: true });
}

/**
 * What `parent` would print besides the `kept` elements and the boxes that hold them.
 * @param {Element} parent
 * @param {Element[]} kept
 * @returns {Element[]}
 */
function around(parent, kept) {
  return [...parent.children].flatMap((child) => {
    if (kept.includes(child) || child.matches(".screen-only")) return [];
    return kept.some((each) => child.contains(each)) ? around(child, kept) : [child];
  });
}
