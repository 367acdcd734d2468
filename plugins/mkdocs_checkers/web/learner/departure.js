// Where a game left the lines that the reader learns.

/** @import {Line} from "../rules/line.js" */
/** @import {Repertoire} from "./repertoire.js" */

/**
 * The last position of a game that the sets know, so a transposition back into them is no
 * departure. Nothing, if they know none. They give no `moves` there if their line has ended.
 * @template {{lines: Repertoire}} Learnt
 * @param {Line} game
 * @param {Learnt[]} sets
 * @returns {{ply: number, set: Learnt, moves: import("./repertoire.js").Branch[]} | undefined}
 */
export function departure(game, sets) {
  const fens = [game, ...game.moves].map(({ fen }) => fen);
  for (let ply = fens.length - 1; ply >= 0; ply--) {
    const fen = fens[ply];
    const set =
      sets.find(({ lines }) => lines.played(fen).length) ??
      sets.find(({ lines }) => lines.route(fen).length);
    if (set) return { ply, set, moves: sets.flatMap(({ lines }) => lines.played(fen)) };
  }
}
