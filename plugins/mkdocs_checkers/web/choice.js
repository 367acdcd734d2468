// Matches taps against Python's lists of moves and refusals. It looks things up and knows no rules.

import { either, settings } from "./dom.js";

/** @import {Choice, Move, Position} from "./types.js" */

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
  const [from] = path;
  const at = path.at(-1);
  const open = routes(position, path);
  const onward = routes(position, [...path, square]);
  if (onward.length) {
    const move = onward.find((each) => each.path.length === path.length + 1);
    return { path: [...path, square], move };
  }
  if (square === at) return { path: path.length > 1 ? path : [] };

  const ending = at ? open.filter((move) => move.path.at(-1) === square) : [];
  if (ending.length === 1) return { path: ending[0].path, move: ending[0] };

  /**
   * @param {string} reason A letter from the position, or a reason's name.
   * @param {number[]} kept
   * @param {number[]} tried
   * @returns {Choice}
   */
  const refuse = (reason, kept, tried, over = 0) => {
    const { reasons } = settings();
    const named = Object.values(reasons).find(({ name }) => name === reason);
    const { name, say } = reasons[reason] ?? named ?? UNLISTED;
    const texts = (/** @type {Move[]} */ moves) => either(moves.map((move) => move.text));
    /** @type {Record<string, unknown>} */
    const blanks = {
      from: tried[0],
      to: tried[1],
      over,
      turn: position.turn,
      captures: texts(position.moves),
      routes: texts(ending),
      next: either(open.map((move) => move.path[path.length])),
    };
    const shown = say.includes("{captures}") ? position.moves : path.length > 1 ? open : ending;
    const refusal = {
      name,
      say: say.replace(/\{(\w+)\}/g, (_, blank) => `${blanks[blank]}`),
      squares: [...tried, over].filter(Boolean),
      instead: shown.map((move) => move.path.slice(Math.max(0, path.length - 1))),
    };
    return { path: kept, refusal };
  };
  const touch = (/** @type {number} */ piece) => last?.touch?.[piece] ?? position.touch[piece];
  const pickUp = () =>
    touch(square) === "." ? { path: [square] } : refuse(touch(square), [square], [square]);

  if (!at) return pickUp();
  if (ending.length) return refuse("two-routes", path, []);
  if (path.length > 1) return refuse("unfinished", path, [at, square]);

  const hops = position.hops[from];
  if (!hops) {
    // What was picked up cannot move at all. If it was a piece, that stays the reason.
    const empty = ["no-piece", "light-square"].includes(settings().reasons[touch(from)]?.name);
    return empty || square in position.hops ? pickUp() : refuse(touch(from), [], [from]);
  }
  const [letters, jumped] = hops;
  if (!(square in position.hops))
    return refuse(letters[square], path, [from, square], jumped[square]);
  // A tap on another of one's own pieces picks that up, but may also have been meant as a move.
  const meant = square in jumped || settings().reasons[letters[square]]?.name === "occupied";
  return meant ? refuse(letters[square], [square], [from, square], jumped[square]) : pickUp();
}
