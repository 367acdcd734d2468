// What the drill asks.

import { words } from "../../page/words.js";

/**
 * @typedef {{ask: string, path: number[], written?: boolean}} Round
 * @typedef {Record<number, {black: number[], white: number[]}>} Steps Python's, for each square.
 */

export const ROUNDS = 12;

/**
 * A set of rounds, none of which repeats the one before.
 * @param {Steps} steps
 * @param {(path: number[]) => string} write A square or a move, in the game's notation.
 * @param {string} mode
 * @param {Round} [last] The round that they follow.
 * @returns {Round[]}
 */
export function makeRounds(steps, write, mode, last) {
  const squares = Object.keys(steps).map((square) => [Number(square)]);
  const moves = squares.flatMap(([from]) =>
    [...steps[from].black, ...steps[from].white].map((to) => [from, to]),
  );
  /** @param {number[][]} paths Each is drawn at most once. */
  const lottery = (paths) => {
    const left = paths.filter((path) => `${path}` !== `${last?.path}`);
    return () => left.splice(Math.floor(Math.random() * left.length), 1)[0];
  };
  const [square, move] = [lottery(squares), lottery(moves)];
  /** @type {Record<string, () => Round>} */
  const kinds = {
    find: (path = square()) => ({ path, ask: words("drill.tap-square", { square: write(path) }) }),
    move: (path = move()) => ({ path, ask: words("drill.tap-move", { move: write(path) }) }),
    name: () => ({ path: square(), ask: words("drill.name-square"), written: true }),
    write: () => ({ path: move(), ask: words("drill.name-move"), written: true }),
  };
  const asked = mode === "mixed" ? Object.values(kinds) : [kinds[mode]];
  return asked.flatMap((kind) => Array.from({ length: ROUNDS / asked.length }, () => kind()));
}
