// The play and analysis blocks can be opened on the game in their page's address.

import { rules } from "./client.js";

/** @import {Line} from "./line.js" */

/**
 * Make links that change only this page's query load it anew. Instant navigation ignores them.
 * @param {HTMLElement} tool The block that reads the query, for as long as it is in the page.
 */
export function followOwnLinks(tool) {
  /** @param {Event} event */
  const follow = ({ target }) => {
    if (!tool.isConnected) return removeEventListener("click", follow, true);
    const link = target instanceof Element && target.closest("a");
    if (link && link.pathname === location.pathname && link.search !== location.search) {
      link.target ||= "_self";
    }
  };
  addEventListener("click", follow, true);
}

/**
 * Have Python read a game. Meanwhile the board shows something else, so it and its buttons wait.
 * @param {Line} line
 * @param {object} record
 * @param {string} subject
 */
export async function loadGame(line, record, subject) {
  const { board } = line;
  const block = /** @type {HTMLElement} */ (board.parentElement);
  board.say((board.locked = `${subject} is loading.`));
  block.toggleAttribute("data-loading", true);
  line.wake();
  try {
    return await rules.ask({ op: "load", ...record });
  } finally {
    board.say((board.locked = ""));
    block.toggleAttribute("data-loading", false);
  }
}
