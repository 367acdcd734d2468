// Asks before the reader's work is destroyed, right at the control that would do it.

import { button, make } from "./dom.js";
import { DOUBLE_TAP_MS, once } from "./taps.js";
import { words } from "./words.js";

const MARGIN_PX = 8;

/**
 * Whether the reader means it. Escape and a tap elsewhere say no, and focus goes back to `control`.
 * @param {HTMLElement} control The button that was pressed.
 * @param {string} question It names what would be lost.
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmed(control, question, yes) {
  const { box, no } = drawBox(question, yes);
  (control.closest("figure.checkers") ?? document.body).append(box);
  control.focus({ preventScroll: true }); // Safari does not focus a button that is clicked.
  const row = (control.closest("li") ?? control).getBoundingClientRect();
  box.showModal();
  place(box, row);
  no.focus();
  return new Promise((resolve) =>
    box.addEventListener("close", () => {
      box.remove();
      resolve(box.returnValue === "yes");
    }),
  );
}

/**
 * @param {string} question
 * @param {string} yes
 */
function drawBox(question, yes) {
  const no = button(words("confirm.no"), () => box.close());
  const go = button(yes, () => box.close("yes"), "ck-button ck-danger");
  const box = make(
    "dialog",
    { class: "ck-confirm", role: "alertdialog", "aria-label": question },
    make("div", {}, make("p", {}, question), make("div", { class: "ck-row" }, no, go)),
  );
  const opened = performance.now();
  box.addEventListener("click", (click) => {
    // The box never covers its control, so the second tap of a double tap falls outside it.
    if (click.target !== box) once(click);
    else if (click.detail < 2 && click.timeStamp - opened > DOUBLE_TAP_MS) box.close();
  });
  box.addEventListener("mousedown", (press) => press.target === box && press.preventDefault());
  box.addEventListener("keydown", (key) => {
    key.stopPropagation(); // Arrows would step through the game behind it.
    if (key.repeat) key.preventDefault();
  });
  return { box, no };
}

/**
 * Below the row, or above it if the screen ends there.
 * @param {HTMLElement} box
 * @param {DOMRect} row
 */
function place(box, row) {
  const { offsetWidth: width, offsetHeight: height } = box;
  const fits = row.bottom + height + 2 * MARGIN_PX <= innerHeight;
  const top = fits ? row.bottom + MARGIN_PX : row.top - height - MARGIN_PX;
  const furthest = document.documentElement.clientWidth - width - MARGIN_PX;
  const left = Math.min(row.left + (row.width - width) / 2, furthest);
  box.style.top = `${Math.max(MARGIN_PX, top)}px`;
  box.style.left = `${Math.max(MARGIN_PX, left)}px`;
}
