// "Print the exercises": the page's title, what it asks, and the answers. Nothing else is printed.

import { findAll } from "../../page/dom.js";

const PRINTED = "h1, figure.checkers:has([data-number]), .ck-answers";

/** @param {Element} button Its box stands beside the page's text. */
export function printExercises(button) {
  const kept = findAll(button.parentElement?.parentElement ?? document, PRINTED);
  const dropped = around(document.body, kept);
  for (const each of dropped) each.classList.add("screen-only");
  const restore = () => {
    for (const each of dropped) each.classList.remove("screen-only");
  };
  addEventListener("afterprint", restore, { once: true });
  print();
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
