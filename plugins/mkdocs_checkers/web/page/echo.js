// A screen's controls go on far below its board. To scroll back for a few words would lose the
// reader's place, so they are repeated by the control. A screen reader has heard them already.

import { make } from "./dom.js";
import { NUDGE_PX } from "./in-view.js";

const HEADER_PX = 48;

const echo = make("p", { class: "ck-echo", "aria-hidden": "true" });
/** Where the control was, as its action may take it away. */
let place = { top: 0, scrolled: 0 };

/** @param {Event} action */
function aim({ target }) {
  echo.remove();
  if (!(target instanceof Element)) return;
  place = { top: Math.max(target.getBoundingClientRect().top, 2 * HEADER_PX), scrolled: scrollY };
}

/** @param {Event} event */
function repeat(event) {
  const answer = /** @type {Element} */ (event.target);
  const said = answer.querySelector(".ck-screen :is(.ck-message:not(:empty), .ck-news)");
  echo.remove();
  if (!said?.textContent || said.querySelector("button, a")) return;
  if (answer.getBoundingClientRect().top >= HEADER_PX) return;
  event.preventDefault();
  echo.dataset.said = said.textContent;
  echo.style.top = `${place.top}px`;
  document.body.append(echo);
}

for (const type of ["click", "keydown"]) addEventListener(type, aim, true);
addEventListener("answer", repeat, true);
addEventListener("scroll", () => Math.abs(scrollY - place.scrolled) > NUDGE_PX && echo.remove());
