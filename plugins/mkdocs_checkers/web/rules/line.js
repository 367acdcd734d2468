// A line of play, as a value: where it starts, and the moves since.

import { listed, words } from "../page/words.js";

/** @import {Ply} from "./protocol.js" */

/** @typedef {{fen: string, moves: Ply[]}} Line */

/**
 * The position at the end of a line.
 * @param {Line} line
 */
export function fenOf({ fen, moves }) {
  return moves.at(-1)?.fen ?? fen;
}

/** @param {string} fen */
export function turnOf(fen) {
  return fen[0] === "B" ? "black" : "white";
}

/**
 * A line as Python takes it.
 * @param {Line} line
 */
export function recordOf({ fen, moves }) {
  return { fen, moves: moves.map((move) => move.text) };
}

/**
 * @template {Line} Any
 * @param {Any} line
 * @param {Ply[]} more
 * @returns {Any}
 */
export function extended(line, ...more) {
  return { ...line, moves: [...line.moves, ...more] };
}

/**
 * @param {Line} line
 * @param {number} plies How many to keep, or if negative how many to take back.
 */
export function shortened({ fen, moves }, plies) {
  return { fen, moves: moves.slice(0, plies) };
}

/**
 * What a move did, in a sentence or two.
 * @param {Ply} [move]
 */
export function announce(move) {
  if (!move) return "";
  const side = words(move.fen[0] === "B" ? "side.white" : "side.black");
  const values = { side, move: move.text, squares: listed(move.captures) };
  const played = words(move.captures.length ? "move.captures" : "move.steps", values);
  return move.touch ? `${played} ${words("move.crowns")}` : played;
}

/**
 * Moves as a score sheet has them: `1. 11-15 23-19 2. 8-11`.
 * @param {Line} line
 * @param {number} from How many of the moves to leave out.
 */
export function notation({ fen, moves }, from = 0) {
  const skipped = Number(fen[0] === "W");
  const numbered = moves.slice(from).map(({ text }, index) => {
    const ply = from + index + skipped;
    const number = (ply >> 1) + 1;
    return ply % 2 ? `${index ? "" : number + "...\u00a0"}${text}` : `${number}.\u00a0${text}`;
  });
  return numbered.join(" ");
}
