// A game's moves and variations, as a value. A place keeps its index through every change.

/** @import {Line} from "../../rules/line.js" */
/** @import {Place, Ply} from "../../rules/protocol.js" */

/** @typedef {Place[]} Tree */

/**
 * A place and those before it, back to the start.
 * @param {Tree} tree
 * @param {number} at
 */
export function ancestry(tree, at) {
  const places = [];
  for (; at >= 0; at = tree[at].after) places.push(at);
  return places;
}

/**
 * The start, and the place after each ply of the main line.
 * @param {Tree} tree
 */
export function mainLine(tree) {
  return ancestry(tree, Number(stepped(tree, 0, "last"))).reverse();
}

/**
 * The moves that lead to a place from the last position that was set up.
 * @param {Tree} tree
 * @param {number} at
 * @returns {Line}
 */
export function lineTo(tree, at) {
  const moves = [];
  for (let move; (move = tree[at].move); at = tree[at].after) moves.push(move);
  return { fen: `${tree[at].start}`, moves: moves.reverse() };
}

/**
 * The place that a button or key leads to, if there is one.
 * @param {Tree} tree
 * @param {number} at
 * @param {string} step
 * @returns {number | undefined}
 */
export function stepped(tree, at, step) {
  const { after, children } = tree[at];
  const siblings = tree[after]?.children ?? [];
  let last = at;
  while (tree[last].children.length) last = tree[last].children[0];
  return {
    first: 0,
    back: at ? after : undefined,
    next: children[0],
    last,
    above: siblings[siblings.indexOf(at) - 1],
    below: siblings[siblings.indexOf(at) + 1],
  }[step];
}

/**
 * The last place that a line passes through, after `shared` of its moves. Two variations may open
 * with the same move, and only a place `near` it tells them apart.
 * @param {Tree} tree
 * @param {string} fen
 * @param {string[]} moves
 */
export function locate(tree, fen, moves, near = 0) {
  const way = new Set(ancestry(tree, near));
  const start = [...way].find((at) => tree[at].start === fen);
  if (start === undefined) return undefined;
  let [at, shared] = [start, 0];
  for (const text of moves) {
    const fits = tree[at].children.filter((child) => tree[child].move?.text === text);
    if (!fits.length) break;
    at = fits.find((child) => way.has(child)) ?? fits[0];
    shared += 1;
  }
  return { at, shared };
}

/**
 * @param {Tree} tree
 * @param {number} at
 * @param {Partial<Place>} change
 */
export function changed(tree, at, change) {
  return tree.with(at, { ...tree[at], ...change });
}
