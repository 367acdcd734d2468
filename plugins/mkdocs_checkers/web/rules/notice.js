// Tells the reader, on the boards that they have touched, how Python is getting on.

import { button, find, findAll, make } from "../page/dom.js";
import { words } from "../page/words.js";
import { rules } from "./client.js";

/** @import {Board} from "../board/board.js" */

const SILENCE = { cause: "", cure: "retry" };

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
  const { notice } = board.status;
  const state = rules.silent ? "silent" : rules.state;
  if (board.dataset.rules !== state) {
    board.dataset.rules = state;
    board.querySelector("progress")?.remove();
    notice.replaceChildren();
    if (state === "loading") {
      find(board, ".ck-frame").append(make("progress", { "aria-label": words("python.loading") }));
    } else if (state === "failed" || rules.silent) {
      const { cause, cure } = rules.silent ? SILENCE : rules.fault;
      const retry = button(words(cure === "reload" ? "python.reload" : "board.retry"), () => {
        board.focusSquares();
        if (cure === "reload") location.reload();
        else rules.retry();
      });
      notice.append(words(rules.silent ? "python.silent" : "python.failed", { cause }), " ", retry);
    }
  }
  if (state !== "loading") return;
  find(board, "progress").setAttribute("value", `${rules.progress}`);
  const text = board.waiting ? words("python.waiting") : "";
  if (notice.textContent !== text) notice.textContent = text;
}
