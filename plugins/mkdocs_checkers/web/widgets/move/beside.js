// A board that is far from the move that plays on it comes to the text, so the reader keeps their place.

import { button, make } from "../../page/dom.js";
import { addSheet } from "../../page/sheets.js";
import { words } from "../../page/words.js";

/** @import {Widget} from "../../page/widget.js" */

/** @type {{figure: HTMLElement, follow(move: HTMLElement): void, end(): void} | undefined} */
let shown;

/**
 * @param {HTMLElement} figure
 * @param {Widget} move
 */
export async function showBeside(figure, move) {
  await addSheet("beside.css");
  if (shown?.figure !== figure) {
    shown?.end();
    shown = lifted(figure, move.stay);
  }
  shown.follow(move);
}

/**
 * Float a figure over the page, until the reader closes it, comes to its place, leaves the move
 * or plays on another board.
 * @param {HTMLElement} figure
 * @param {AbortSignal} stay
 */
function lifted(figure, stay) {
  const life = new AbortController();
  /** @type {HTMLElement | undefined} */
  let asker;
  const gap = make("div", { class: "ck-gap" });
  const close = button(words("prose.close"), end, "ck-button ck-close");
  const returned = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && end(), {
    rootMargin: "-50% 0px",
  });
  const left = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || end(), {
    rootMargin: "100% 0px",
  });

  function end() {
    if (figure.contains(document.activeElement)) asker?.focus({ preventScroll: true });
    life.abort();
    for (const watcher of [returned, left]) watcher.disconnect();
    for (const added of [gap, close]) added.remove();
    figure.classList.remove("ck-beside");
    shown = undefined;
  }

  const { width, height, marginTop, marginBottom } = getComputedStyle(figure);
  Object.assign(gap.style, { width, height, marginTop, marginBottom });
  figure.before(gap);
  figure.classList.add("ck-beside");
  figure.append(close);
  returned.observe(gap);
  const { signal } = life;
  stay.addEventListener("abort", end, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal, capture: true });
  const other = (/** @type {CustomEventInit} */ { detail }) => detail === figure || end();
  addEventListener("checkers-reveal", other, { signal });
  addEventListener("beforeprint", end, { signal });

  /** @param {HTMLElement} move */
  function follow(move) {
    left.disconnect();
    (asker = move).scrollIntoView({ block: "nearest", behavior: "instant" });
    left.observe(move);
  }
  return { figure, follow, end };
}
