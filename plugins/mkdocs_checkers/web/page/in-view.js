// The answer to an action is seen without scrolling. A widget need only put it in a status or an alert.

const FIGURE = "figure.checkers";
/** A page that has moved further was scrolled on purpose. */
export const NUDGE_PX = 99;

/** @type {MutationObserver | undefined} */
let watch;

/** @param {Element} element The page scrolls no further than it must to show it. */
export function reveal(element) {
  if (!element.closest("[role=tooltip], .md-tooltip2"))
    element.scrollIntoView({ block: "nearest", behavior: "instant" });
}

/** @param {Event & {key?: string}} event It ends the wait for the last answer. Typing expects none. */
function expectAnswer({ target, type, key }) {
  const figure = /** @type {Element} */ (target).closest?.(FIGURE);
  const scrolled = scrollY;
  watch?.disconnect();
  if (!figure || (type !== "click" && key !== "Enter")) return;
  watch = new MutationObserver((changes) => {
    const answer = changes
      .map(({ target, attributeName }) =>
        /** @type {Element} */ (target).closest(
          attributeName ? "details[open]" : "[role=status], [role=alert]",
        ),
      )
      .findLast((each) => each?.textContent && each.closest(FIGURE) === figure);
    requestAnimationFrame(() => {
      // A holder with no box is hidden, or is a board taken apart for a list that matters more.
      if (!answer?.parentElement?.offsetHeight || Math.abs(scrollY - scrolled) > NUDGE_PX) return;
      // A screen may bring the answer to the reader instead, as `echo.js` does.
      if (answer.dispatchEvent(new Event("answer", { cancelable: true }))) reveal(answer);
    });
  });
  watch.observe(figure, { subtree: true, childList: true, attributeFilter: ["open"] });
}

for (const type of ["click", "keydown", "input"]) addEventListener(type, expectAnswer, true);
