/** @import {Sitting} from "../../storage/sitting.js" */

/**
 * The analysis board shows the best move, so opening it before a verdict is taking a hint.
 * @param {HTMLElement} block
 * @param {() => Sitting | undefined} sitting The go at what is on the board.
 */
export function countAnalysisAsHint(block, sitting) {
  /** @param {MouseEvent} event */
  const opened = ({ target, button }) => {
    const link = target instanceof Element && target.closest("[data-tool=analysis]");
    if (link && button < 2 && !sitting()?.solved) sitting()?.hint();
  };
  block.addEventListener("click", opened);
  block.addEventListener("auxclick", opened); // The middle button opens it in another tab.
}
