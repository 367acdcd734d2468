// A study's score sheet, as `html/sheet.py` writes a game's.

import { make, unbroken } from "../../page/dom.js";
import { told, words } from "../../page/words.js";
import { numberOf } from "../../rules/line.js";

/** @import {Tree} from "./tree.js" */

// The browser has no Markdown, so a study shows its commonest forms: code, links and emphasis.
const MARKUP =
  /`([^`]+)`|(?<!!)\[([^[\]]+)\]\((https?:[^\s()]+)\)|(?<![\w*])(\*\*?|__?)([^\s*_](?:[^*_]*[^\s*_])?)\4(?![\w*])/;

/**
 * @param {Tree} tree
 * @param {string} result
 */
export function sheetOf(tree, result) {
  const score = make("b", {}, result === "*" ? "" : result);
  return [...comment(tree[0].comment), ...line(tree, tree[0]), score];
}

/**
 * @param {Tree} tree
 * @param {Tree[0]} parent
 * @returns {Generator<Node | string>}
 */
function* line(tree, parent) {
  for (let numbered = false; parent.children.length;) {
    const [at, ...others] = parent.children;
    const { move, mark = "", signs = [], intro, comment: remark } = tree[at];
    const number = numbered && parent.counted % 2 ? "" : `${numberOf(parent.counted)} `;
    const signed = signs.filter(([, sign]) => sign);
    const worded = signs.flatMap(([, sign, said]) => (said && !sign ? [told(said)] : []));
    const label = [number + move?.text + mark, ...signed.map(([, sign]) => sign)].join(" ");
    const title = signed.map(([, , said]) => told(said)).join(" ");
    const attributes = {
      type: "button",
      tabindex: "-1",
      "data-id": `${at}`,
      ...(title && { title }),
    };
    yield* comment(intro);
    yield* [make("button", attributes, move ? label : words("game.new-position")), " "];
    yield* comment(remark, worded);
    for (const other of others) {
      yield make("div", { class: "ck-variation" }, ...line(tree, { ...parent, children: [other] }));
    }
    numbered = !!move && !others.length && !remark && !worded.length;
    parent = tree[at];
  }
}

/** @param {string[]} worded The marks that have no sign. */
function comment(text = "", worded = []) {
  const marks = worded.flatMap((said) => [make("i", {}, said), " "]);
  const parts = [...marks, ...styled(text.replace(/ ?\[#\]/g, "").trim())];
  return parts.length ? [make("span", { class: "ck-comment" }, ...parts), " "] : [];
}

/**
 * @param {string} text
 * @returns {Generator<Node | string>}
 */
function* styled(text) {
  for (let found; (found = MARKUP.exec(text)); text = text.slice(found.index + found[0].length)) {
    const [, code, label, href, stars, stressed] = found;
    yield* unbroken(text.slice(0, found.index));
    if (code) yield make("code", {}, ...unbroken(code));
    else if (href) yield make("a", { href }, ...styled(label));
    else yield make(stars.length > 1 ? "strong" : "em", {}, ...styled(stressed));
  }
  if (text) yield* unbroken(text);
}
