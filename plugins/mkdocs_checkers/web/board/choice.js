// Matches taps against Python's lists of moves and refusals. It looks things up and knows no rules.

import { settings } from "../page/settings.js";
import { words } from "../page/words.js";
import { nameIn } from "./squares.js";

/** @import {Description, Ply} from "../rules/protocol.js" */

/**
 * @typedef {{name: string, say: string, squares: number[], instead: number[][]}} Refusal
 *   A refused tap: the reason's name, its sentence, and the squares and routes to light.
 */

/**
 * The ways to move that begin with the squares chosen so far. Those of one move share its `text`.
 * @param {Description} position
 * @param {number[]} path
 */
export function routes({ moves, routes = [] }, path) {
  const others = routes.map(([place, path, captures]) => ({ ...moves[place], path, captures }));
  return [...moves, ...others].filter((move) =>
    path.every((square, hop) => move.path[hop] === square),
  );
}

/**
 * What a tap on `square` (0 for a light one) leads to after `path` was chosen.
 * @param {Description} position
 * @param {number[]} path
 * @param {number} square
 * @param {Ply | undefined} last The move that led to the position.
 * @returns {{path: number[], move?: Ply, refusal?: Refusal}}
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

  // A tap may skip ahead in a chain, if only one route or one move leads there.
  const open = routes(position, path);
  const ending = open.filter((move) => move.path.at(-1) === square);
  const passing = open.filter((move) => move.path.includes(square, path.length));
  const leading = ending.length ? ending : passing;
  const ways = ending.length
    ? ending.map((move) => move.path)
    : passing.map((move) => move.path.slice(0, move.path.indexOf(square, path.length) + 1));
  const moves = leading.filter(
    ({ text }, at) => leading.findIndex((each) => each.text === text) === at,
  );
  if (moves.length === 1 || new Set(ways.map(String)).size === 1)
    return { path: ways[0], move: ending[0] };
  const ahead = (/** @type {Ply[]} */ moves) =>
    moves.map((move) => move.path.slice(path.length - 1));
  if (leading.length) return { path, refusal: explain(position, "two-routes", [], ahead(moves)) };
  const [letters, jumped] = position.hops[`${path}`] ?? [];
  const squares = [at, square, jumped?.[square]];
  if (path.length > 1) {
    return {
      path,
      refusal: explain(position, letters?.[square] ?? "unfinished", squares, ahead(open), open),
    };
  }

  const own = square in position.hops;
  if (!(at in position.hops)) {
    // What was picked up cannot move at all. If it was a piece, that stays the reason.
    if (own || reasonFor(touch(at)) === "no-piece") return pickUp();
    return { path: [], refusal: explain(position, touch(at), [at]) };
  }
  const refusal = explain(position, letters[square], squares);
  if (!own) return { path, refusal };
  // A tap on another of one's own pieces picks that up, but may also have been meant as a move.
  const meant = square in jumped || refusal.name === "occupied";
  const obeying = settings().reasons[touch(at)]?.duty && touch(square) === ".";
  return meant && !obeying ? { path: [square], refusal } : pickUp();
}

/** @param {string} reason A letter from a position, or a reason's name. */
function reasonFor(reason) {
  return reason.length > 1 ? reason : (settings().reasons[reason]?.name ?? "unlisted");
}

/**
 * Fill in the blanks of a reason's sentence.
 * @param {Description} position
 * @param {string} reason
 * @param {number[]} squares Where from, where to, and over what, as far as they apply.
 * @param {number[][]} instead The routes to take instead.
 * @param {Ply[]} duties The captures to name, if the reason is that one of them must be made.
 * @returns {Refusal}
 */
function explain(position, reason, squares, instead = [], duties = position.moves) {
  const name = reasonFor(reason);
  const named = (/** @type {number} */ square) => nameIn(position.fen, square);
  const [from, to, over] = squares.map(named);
  if (settings().reasons[reason]?.duty) instead = duties.map((move) => move.path);
  const jumpMark = `${position.moves[0]?.text.match(/[x:]/)}`;
  const moves = instead.map((path) => path.map(named).join(jumpMark));
  const next = instead.map((path) => named(path[1]));
  const side = words(position.fen[0] === "B" ? "side.black" : "side.white");
  const say = words(`refusal.${name}`, {
    from,
    to,
    over,
    next,
    side,
    moves,
    ...(position.takes && { takes: position.takes }),
  });
  return { name, say, squares: squares.filter(Boolean), instead };
}
