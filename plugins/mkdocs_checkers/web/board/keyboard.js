import { findAll } from "../page/dom.js";
import { squareOf } from "./squares.js";

/**
 * Let the arrow keys move focus among `items`, of which only the last focused is a tab stop.
 * @param {HTMLElement} group
 * @param {() => HTMLElement[]} items
 */
export function rove(group, items) {
  group.addEventListener("focusin", ({ target }) => {
    for (const item of items()) item.tabIndex = item === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const all = items();
    const from = all.indexOf(/** @type {HTMLElement} */ (event.target));
    const row = Number(all[0].parentElement?.children.length);
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - row,
      ArrowDown: from + row,
      Home: 0,
      End: all.length - 1,
    }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    all[to]?.focus();
    claim(event);
  });
}

/**
 * Play by keyboard: arrows and Enter, or a typed move and Enter.
 * @param {HTMLElement} grid
 * @param {object} board
 * @param {(square: number) => void} board.tap
 * @param {(text: string) => void} board.type
 * @param {(text: string) => void} board.echo
 * @param {() => void} board.cancel
 */
export function listenToKeys(grid, board) {
  const cells = () => findAll(grid, "[data-square]");
  const first = cells().find((cell) => cell.dataset.piece) ?? cells()[0];
  for (const cell of cells()) cell.tabIndex = cell === first ? 0 : -1;
  rove(grid, cells);

  let typed = "";
  const type = (/** @type {string} */ text) => board.echo((typed = text.slice(0, 40)));
  grid.addEventListener("focusout", () => typed && type(""));
  grid.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const named = cells().some((cell) => cell.dataset.square?.includes(key.toLowerCase()));
    if (named || /^\d$/.test(key) || (typed && /^[-x×:. –—−]$/i.test(key))) {
      type(typed + key);
    } else if (key === "Backspace" && typed) {
      type(typed.slice(0, -1));
    } else if (key === "Enter" || key === " ") {
      const text = typed;
      type("");
      if (text) board.type(text);
      else board.tap(squareOf(event.target));
    } else if (key === "Escape") {
      type("");
      board.cancel();
    } else {
      return;
    }
    claim(event);
  });
}

/**
 * Keep a key from the page, whose theme has shortcuts of its own.
 * @param {KeyboardEvent} event
 */
export function claim(event) {
  event.preventDefault();
  event.stopPropagation();
}
