import { find, make } from "../../page/dom.js";
import { told, words } from "../../page/words.js";

/** @import {BookValue} from "../../rules/protocol.js" */

/**
 * List the opening book's moves in a widget's `.ck-booked`.
 * @param {ParentNode} widget
 * @param {BookValue[]} values
 * @param {(Node | string)[]} otherwise What stands there if there are none.
 */
export function showBook(widget, values, otherwise = []) {
  const listed = values.flatMap(({ move, value }) => [
    " ",
    make("span", { class: "ck-unbroken" }, `${move} `, make("b", {}, told(value))),
  ]);
  const parts = values.length ? [words("lines.book"), ...listed] : otherwise;
  find(widget, ".ck-booked").replaceChildren(...parts);
}
