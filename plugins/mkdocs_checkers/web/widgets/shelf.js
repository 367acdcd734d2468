import { button, find, make } from "../page/dom.js";
import { words } from "../page/words.js";

/** @import {Panel} from "./panel.js" */

/**
 * List stored games or studies, each to open or, once the reader is sure, to delete.
 * @param {Panel} panel
 * @param {{store: {erase(): void}, name: Node | string, details: string, open: () => void,
 *   more?: Node}[]} entries
 * @param {() => void} relist
 */
export function showShelf(panel, entries, relist) {
  const rows = entries.map(({ store, name, details, open, more = "" }) => {
    const erase = button(words("shelf.delete"), () => {
      const confirm = button(words("shelf.yes"), () => {
        store.erase();
        panel.alert();
        relist();
      });
      const keep = button(words("shelf.keep"), () => panel.alert());
      panel.alert(words("shelf.sure"), " ", confirm, keep);
      keep.focus();
    });
    const label = make("span", {}, name, make("small", {}, details));
    return make("li", {}, label, more, button(words("shelf.open"), open), erase);
  });
  const shelf = find(panel.block, ".ck-shelf");
  shelf.hidden = !rows.length;
  find(shelf, "ul").replaceChildren(...rows);
}
