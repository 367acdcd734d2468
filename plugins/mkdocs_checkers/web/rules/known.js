// What the build has worked out, unpacked when it is wanted. `protocol/packing.py` gives the form.
// Each move lists all that it changes, so nothing here knows a rule.

import { piecesOf } from "../board/squares.js";

/** @import {Description, Packed, Ply} from "./protocol.js" */

/**
 * @param {Packed | null | undefined} known
 * @param {string} fen
 * @returns {Description | undefined}
 */
export function lookUp(known, fen) {
  if (!known?.positions[fen]) return;
  const [moves, touch, hops] = known.positions[fen];
  return {
    fen,
    moves: parts(moves).map((move) => unpackMove(fen, move)),
    touch,
    hops: Object.fromEntries(hops.map((place) => unpackHops(known.hops[place]))),
    ...known.ends[fen],
  };
}

/**
 * @param {string} fen Where the line starts.
 * @param {string} line
 */
export function unpackLine(fen, line) {
  return parts(line).map((packed) => {
    const move = unpackMove(fen, packed);
    fen = move.fen;
    return move;
  });
}

/**
 * @param {string} fen
 * @param {string} packed
 * @returns {Ply}
 */
function unpackMove(fen, packed) {
  const [change, crowned] = packed.split("=");
  const [text, cleared = "", route = text] = change.split("/");
  const [path, captures] = [numbers(route), numbers(cleared)];
  const end = path[path.length - 1];
  return {
    text,
    path,
    captures,
    // Of a position's moves only one is played, so the others' are never written out.
    get fen() {
      const pieces = piecesOf(fen);
      const piece = `${pieces.get(path[0])}`;
      for (const square of [path[0], ...captures]) pieces.delete(square);
      pieces.set(end, crowned ? piece.toUpperCase() : piece);
      return fenFrom({ pieces, turn: fen[0] === "B" ? "W" : "B" }) + (fen.match(/:[a-z]+$/) ?? "");
    },
    ...(crowned && { touch: { [end]: crowned } }),
  };
}

/** @param {{pieces: Map<number, string>, turn: string}} position It need not be legal. */
export function fenFrom({ pieces, turn }) {
  const placed = [...pieces].sort(([one], [other]) => one - other);
  const army = (/** @type {string} */ side) =>
    placed
      .filter(([, piece]) => piece.toUpperCase() === side)
      .map(([square, piece]) => (piece === side ? `K${square}` : square));
  return `${turn}:W${army("W")}:B${army("B")}`;
}

/** @param {string} packed */
function unpackHops(packed) {
  const [origin, counted, ...jumps] = parts(packed);
  const letters = counted.replace(/(\D)(\d+)/g, (_, letter, count) => letter.repeat(count));
  return [origin, [letters, Object.fromEntries(jumps.map(numbers))]];
}

/** @param {string} text */
function parts(text) {
  return text ? text.split(" ") : [];
}

/** @param {string} text */
function numbers(text) {
  return (text.match(/\d+/g) ?? []).map(Number);
}
