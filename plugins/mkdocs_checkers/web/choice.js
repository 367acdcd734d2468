// Matches taps against Python's lists of moves and refusals. It looks things up and knows no rules.

import { either, settings } from "./dom.js";

/** @import {Choice, Move, Position, Refusal} from "./types.js" */

const UNLISTED = { name: "unlisted", say: "That is not one of the moves here." };

/**
 * The moves that begin with the squares chosen so far.
 * @param {Position} position
 * @param {number[]} path
 */
export function routes(position, path) {
  return position.moves.filter((move) => path.every((square, hop) => move.path[hop] === square));
}

/**
 * What a tap on `square` (0 for a light one) leads to after `path` was chosen.
 * @param {Position} position
 * @param {number[]} path
 * @param {number} square
 * @param {Move | undefined} last The move that led to the position.
 * @returns {Choice}
 */
export function choose(position, path, square, last) {
  const onward = routes(position, [...path, square]);
  if (onward.length) {
    const move = onward.find((each) => each.path.length === path.length + 1);
    return { path: [...path, square], move };
  }
  const touch = (/** @type {number} */ piece) => last?.touch?.[piece] ?? position.touch[piece];
  const pickUp = () => ({
    path: [square],
    refusal: touch(square) === "." ? undefined : explain(position, touch(square), [square]),
  });
  const at = path.at(-1);
  if (!at) return pickUp();
  if (square === at) return { path: path.length > 1 ? path : [] };

  // A tap may skip ahead in a chain, if only one route leads there.
  const open = routes(position, path);
  const ending = open.filter((move) => move.path.at(-1) === square);
  const passing = open.filter((move) => move.path.includes(square, path.length));
  const leading = ending.length ? ending : passing;
  const ways = ending.length
    ? ending.map((move) => move.path)
    : passing.map((move) => move.path.slice(0, move.path.indexOf(square, path.length) + 1));
  if (new Set(ways.map(String)).size === 1) return { path: ways[0], move: ending[0] };
  const ahead = (/** @type {Move[]} */ moves) =>
    moves.map((move) => move.path.slice(path.length - 1));
  if (leading.length) return { path, refusal: explain(position, "two-routes", [], ahead(leading)) };
  if (path.length > 1) {
    return { path, refusal: explain(position, "unfinished", [at, square], ahead(open)) };
  }

  const own = square in position.hops;
  if (!(at in position.hops)) {
    // What was picked up cannot move at all. If it was a piece, that stays the reason.
    if (own || reasonFor(touch(at)).name === "no-piece") return pickUp();
    return { path: [], refusal: explain(position, touch(at), [at]) };
  }
  const [letters, jumped] = position.hops[at];
  const refusal = explain(position, letters[square], [at, square, jumped[square]]);
  if (!own) return { path, refusal };
  // A tap on another of one's own pieces picks that up, but may also have been meant as a move.
  const meant = square in jumped || refusal.name === "occupied";
  const obeying = reasonFor(touch(at)).name === "must-capture" && touch(square) === ".";
  return meant && !obeying ? { path: [square], refusal } : pickUp();
}

/** @param {string} reason A letter from a position, or a reason's name. */
function reasonFor(reason) {
  const { reasons } = settings();
  return reasons[reason] ?? Object.values(reasons).find(({ name }) => name === reason) ?? UNLISTED;
}

/**
 * Fill in the blanks of one of Python's sentences.
 * @param {Position} position
 * @param {string} reason
 * @param {number[]} squares Where from, where to, and over what, as far as they apply.
 * @param {number[][]} instead The routes to take instead.
 * @returns {Refusal}
 */
function explain(position, reason, squares, instead = []) {
  const { name, say } = reasonFor(reason);
  const [from, to, over] = squares;
  if (name === "must-capture") instead = position.moves.map((move) => move.path);
  const written = either(instead.map((path) => path.join("x")));
  const next = either(instead.map((path) => path[1]));
  /** @type {Record<string, unknown>} */
  const blanks = { from, to, over, next, turn: position.turn, captures: written, routes: written };
  const filled = say.replace(/\{(\w+)\}/g, (_, blank) => `${blanks[blank]}`);
  return { name, say: filled, squares: squares.filter(Boolean), instead };
}
