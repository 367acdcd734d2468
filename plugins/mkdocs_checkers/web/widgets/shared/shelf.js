import { confirmed } from "../../page/confirm.js";
import { button, find, make } from "../../page/dom.js";
import { words } from "../../page/words.js";

/** @import {Panel} from "./panel.js" */

/**
 * List stored games or studies, each to open or, once the reader is sure, to delete.
 * @param {Panel} panel
 * @param {{name: Node | string, details: string, open: () => void, erase: () => void,
 *   more?: Node}[]} entries
 * @param {() => void} relist
 */
export function showShelf(panel, entries, relist) {
  const shelf = find(panel.block, ".ck-shelf");
  const rows = entries.map(({ name, details, open, erase, more = "" }) => {
    const remove = button(words("shelf.delete"), async () => {
      const title = typeof name === "string" ? name : `${name.textContent}`;
      const question = words("shelf.sure", { name: title, details });
      if (!(await confirmed(remove, question, words("shelf.yes")))) return;
      await panel.attempt(erase);
      relist();
      const square = panel.block.querySelector("[data-square][tabindex='0']");
      const home = shelf.hidden ? square : find(shelf, "summary");
      /** @type {HTMLElement | null} */ (home)?.focus({ preventScroll: true });
    });
    const label = make("span", {}, name, make("small", {}, details));
    return make("li", {}, label, more, button(words("shelf.open"), open), remove);
  });
  shelf.hidden = !rows.length;
  find(shelf, "ul").replaceChildren(...rows);
}
