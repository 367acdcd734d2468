// The pieces among which one chooses while setting up a position.

import { find, findAll } from "../../page/dom.js";

/** @param {ParentNode} widget */
export function setUpPalette(widget) {
  const palette = findAll(widget, ".ck-palette button");
  for (const button of palette) {
    button.addEventListener("click", () => {
      for (const each of palette) each.ariaPressed = `${each === button}`;
    });
  }
}

/**
 * The pieces after a tap, which puts the chosen one on a square, or takes it off again.
 * @param {ParentNode} widget
 * @param {Map<number, string>} pieces
 * @param {number} square
 */
export function afterTap(widget, pieces, square) {
  const chosen = `${find(widget, ".ck-palette [aria-pressed=true]").dataset.piece}`;
  const after = new Map(pieces).set(square, chosen);
  if (pieces.get(square) === chosen) after.delete(square);
  return after;
}
