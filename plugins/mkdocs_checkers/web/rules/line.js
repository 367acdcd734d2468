// A line of play, as a value: where it starts, and the moves since.

import { nameIn } from "../board/squares.js";
import { listed, words } from "../page/words.js";

/** @import {Ply} from "./protocol.js" */

/** @typedef {{fen: string, moves: Ply[]}} Line Only one with no moves can leave the turn open. */

/**
 * The position at the end of a line.
 * @param {Line} line
 */
export function fenOf({ fen, moves }) {
  return moves.at(-1)?.fen ?? fen;
}

/** @param {string} fen Whether it leaves the turn open. */
export function isOpen(fen) {
  return fen[0] === "?";
}

/** @param {string} fen The same pieces with Black to move, and with White. */
export function eitherTurn(fen) {
  return ["B", "W"].map((turn) => turn + fen.slice(1));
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
  const settled = isOpen(line.fen) && more.length;
  const fen = settled ? eitherTurn(line.fen)[Number(more[0].fen[0] === "B")] : line.fen;
  return { ...line, fen, moves: [...line.moves, ...more] };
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
  const squares = listed(move.captures.map((square) => nameIn(move.fen, square)));
  const values = { side, move: move.text, squares };
  const played = words(move.captures.length ? "move.captures" : "move.steps", values);
  return move.touch ? `${played} ${words("move.crowns")}` : played;
}

/** @param {number} counted The plies before a move. */
export function numberOf(counted) {
  return `${(counted >> 1) + 1}${counted % 2 ? "..." : "."}`;
}

/**
 * Moves as a score sheet has them: `1. 11-15 23-19 2. 8-11`.
 * @param {Ply[]} moves
 * @param {number} counted The plies before the first.
 */
export function notation(moves, counted) {
  const numbered = moves.map(({ text }, ply) =>
    ply && (counted + ply) % 2 ? text : `${numberOf(counted + ply)}\u00a0${text}`,
  );
  return numbered.join(" ");
}
