import { find } from "../../page/dom.js";

/** @import {Line} from "../../rules/line.js" */

/**
 * Name the last opening that a line reaches. The build lists them by position.
 * @param {HTMLElement} widget
 * @param {Line} line
 */
export function showOpening(widget, { fen, moves }) {
  const label = find(widget, ".ck-opening");
  const names = JSON.parse(`${label.dataset.names}`);
  const reached = [fen, ...moves.map((move) => move.fen)].map((each) => names[each]);
  label.textContent = reached.findLast(Boolean) ?? "";
}
