import { notation } from "../../rules/line.js";

/** @import {Line} from "../../rules/line.js" */

/**
 * A game without notes as PDN, for Analyse to take along whole from any of its moves.
 * @param {Line} line
 * @param {number} counted The plies before its first move.
 */
export function gameText({ fen, moves }, counted) {
  const written = notation(moves, counted).replaceAll("\u00a0", " ");
  return written ? `[FEN "${fen}"] ${written} *` : undefined;
}
