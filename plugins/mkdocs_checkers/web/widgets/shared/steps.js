import { claim } from "../../board/keyboard.js";
import { findAll } from "../../page/dom.js";

/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};

/**
 * Step through moves by a widget's `data-step` buttons, and by the keys that no field needs.
 * @param {HTMLElement} widget
 * @param {(step: string) => void} step
 */
export function listenToSteps(widget, step) {
  for (const button of findAll(widget, "[data-step]")) {
    button.addEventListener("click", () => step(`${button.dataset.step}`));
  }
  widget.addEventListener("keydown", (event) => {
    const field =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (!KEYS[event.key] || event.altKey || field) return;
    claim(event);
    step(KEYS[event.key]);
  });
}
