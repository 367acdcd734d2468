// The second tap of a double tap must not act again, nor hit what the first one brought there.

import { actionOf } from "./dom.js";

export const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PX = 24;

/** @type {MouseEvent | undefined} */
let first;
let touched = false;

/** @param {MouseEvent} click One that should not be repeated. */
export function once(click) {
  first = click.detail ? click : undefined; // A key's click has no place.
}

/**
 * Give a widget's `data-do` buttons their actions, which a double tap runs once unless `repeated`.
 * @param {ParentNode} widget
 * @param {Record<string, () => unknown>} actions
 * @param {string[]} repeated
 */
export function bindActions(widget, actions, repeated = []) {
  for (const [name, action] of Object.entries(actions)) {
    actionOf(widget, name).addEventListener("click", (click) => {
      if (!repeated.includes(name)) once(click);
      action();
    });
  }
}

/** @param {MouseEvent} event */
function swallowSecond(event) {
  if (!first || event.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return;
  if (event.detail < 2 && !touched) return; // A mouse counts its own clicks, but a finger may not.
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  if (distance > SAME_PLACE_PX) return void (first = undefined);
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", swallowSecond, true);
addEventListener("keydown", () => (first = undefined), true);
addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"), true);
