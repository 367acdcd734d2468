// Making and changing a tree, which a lesson's viewer never does, and so never loads.

import { ancestry, changed } from "./tree.js";

/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Tree} from "./tree.js" */

/**
 * @param {string} fen
 * @param {number} counted The plies before its first move.
 * @returns {Tree}
 */
export function treeFrom(fen, counted = 0) {
  return [{ after: -1, children: [], counted, start: fen }];
}

/**
 * With more moves after a place, as its last variation. They take the last indexes.
 * @param {Tree} tree
 * @param {number} at
 * @param {Ply[]} moves
 */
export function branched(tree, at, moves) {
  if (!moves.length) return tree;
  const places = moves.map((move, ply) => ({
    after: ply ? tree.length + ply - 1 : at,
    children: ply + 1 < moves.length ? [tree.length + ply + 1] : [],
    counted: tree[at].counted + ply + 1,
    move,
  }));
  return [...changed(tree, at, { children: [...tree[at].children, tree.length] }), ...places];
}

/**
 * The first move of the variation that holds a place. The main line has none.
 * @param {Tree} tree
 * @param {number} at
 */
export function forkOf(tree, at) {
  return ancestry(tree, at).find((each) => each && tree[tree[each].after].children[0] !== each);
}

/**
 * Without a place and all that follows it.
 * @param {Tree} tree
 * @param {number} at
 */
export function pruned(tree, at) {
  const { after } = tree[at];
  return changed(tree, after, { children: tree[after].children.filter((each) => each !== at) });
}

/**
 * With a place before its alternatives.
 * @param {Tree} tree
 * @param {number} at
 */
export function promoted(tree, at) {
  const { after } = tree[at];
  return changed(tree, after, { children: [at, ...pruned(tree, at)[after].children] });
}
