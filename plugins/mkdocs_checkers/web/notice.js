// Tells the reader, on the boards that they have touched, how Python is getting on.

import { rules } from "./client.js";
import { button, find, findAll, make } from "./dom.js";

/** @import {Board} from "./board.js" */

/**
 * Start Python for a board.
 * @param {Board} board
 */
export function wake(board) {
  board.dataset.rules ??= "";
  rules.start();
  update(board);
}

rules.addEventListener("change", () => {
  for (const board of findAll(document, "checkers-board[data-rules]")) {
    update(/** @type {Board} */ (board));
  }
});

/** @param {Board} board */
function update(board) {
  const { notice } = board;
  const { state } = rules;
  if (board.dataset.rules !== state) {
    board.dataset.rules = state;
    board.querySelector("progress")?.remove();
    notice.replaceChildren();
    if (state === "loading") {
      find(board, ".ck-frame").append(make("progress", { "aria-label": "Loading the rules" }));
    } else if (state === "failed") {
      const retry = button("Retry", () => {
        board.focusSquares();
        rules.retry();
      });
      notice.append(`The full rules are not available: ${rules.fault}. `, retry);
    }
  }
  if (state !== "loading") return;
  find(board, "progress").setAttribute("value", `${rules.progress}`);
  const text = board.waiting || board.locked ? "Loading the rules. Play goes on in a moment." : "";
  if (notice.textContent !== text) notice.textContent = text;
}
