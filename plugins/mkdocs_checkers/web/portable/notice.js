// In the place of `rules/notice.js`. While a board says that it cannot go on, it offers the site.

import { make } from "../page/dom.js";
import { settings } from "../page/settings.js";
import { words } from "../page/words.js";

/** @import {Board} from "../board/board.js" */

/** @param {Board} board */
export function wake(board) {
  const { site } = settings().links;
  if (!site || "rules" in board.dataset) return;
  board.dataset.rules = "absent";
  const href = site.includes("#") ? site : `${site}#${board.closest("figure")?.id}`;
  const link = make("a", { href, target: "_blank", rel: "noopener" }, words("single.go-on"));
  const { element, notice } = board.status;
  new MutationObserver(() => {
    const stuck = element.textContent?.includes(words("single.no-rules"));
    if (!stuck) link.remove();
    else if (!link.isConnected) notice.append(link);
  }).observe(element, { childList: true, subtree: true });
}
