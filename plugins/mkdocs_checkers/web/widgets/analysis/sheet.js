// A study's score sheet, as `render/game.py` writes a game's.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { numberOf } from "../../rules/line.js";

/** @import {Tree} from "../tree/tree.js" */

const EMPHASIS = /(?<![\w*])(\*\*?)([^\s*](?:[^*]*[^\s*])?)\1(?![\w*])/;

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
    const label = [number + move?.text + mark, ...signs.map(([, sign]) => sign)].join(" ");
    const attributes = { type: "button", tabindex: "-1", "data-id": `${at}` };
    yield* comment(intro);
    yield* [make("button", attributes, move ? label : words("game.new-position")), " "];
    yield* comment(remark);
    for (const other of others) {
      yield make("div", { class: "ck-variation" }, ...line(tree, { ...parent, children: [other] }));
    }
    numbered = !!move && !others.length && !remark;
    parent = tree[at];
  }
}

function comment(text = "") {
  const parts = text.split(EMPHASIS).flatMap((part, index, all) => {
    if (index % 3 < 2) return index % 3 ? [] : /** @type {(Node | string)[]} */ ([part]);
    return [make(all[index - 1] === "*" ? "em" : "strong", {}, part)];
  });
  return text ? [make("span", { class: "ck-comment" }, ...parts), " "] : [];
}
