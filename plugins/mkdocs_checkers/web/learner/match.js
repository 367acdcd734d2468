// A game on the play page, as a value. It keeps its own side, level, ballot and names.

import { variantOf } from "../page/variants.js";
import { words } from "../page/words.js";
import { fenOf, isOpen, turnOf } from "../rules/line.js";
import { dayOf } from "../storage/attempts.js";

/** @import {Line} from "../rules/line.js" */
/** @import {Loaded, Ply} from "../rules/protocol.js" */

/**
 * `human` is a side or "both". The first `ballot` plies were drawn by lot.
 * @typedef {Loaded & {human: string, level: number, ballot?: number, result?: string}} Match
 * @typedef {Pick<Match, "human" | "level" | "tags" | "ending">} Pairing
 */

/**
 * @param {Pairing} game
 * @param {string} side
 */
export function plays({ human }, side) {
  return human === side || human === "both";
}

/**
 * The side that the reader takes unless they choose. An open turn's first move chooses for them.
 * @param {string} fen
 */
export function usualSide(fen) {
  return isOpen(fen) ? variantOf(fen).first : turnOf(fen);
}

/**
 * A game that waits for the reader's first move. The engine must not open one that nobody asked for.
 * @param {string} fen
 * @param {Pairing} last The game before, whose level it keeps.
 * @returns {Match}
 */
export function untouched(fen, { human, level }) {
  return { fen, moves: [], human: human === "both" ? human : usualSide(fen), level };
}

/**
 * Both sides, in the order of a score and of the players' names.
 * @param {string} fen
 * @returns {("black" | "white")[]}
 */
export function sidesOf(fen) {
  const { first } = variantOf(fen);
  return [first, first === "black" ? "white" : "black"];
}

/** @param {{fen: string, result?: string}} game A draw has none. */
export function winnerOf({ fen, result = "" }) {
  const [first, second] = result.split("-");
  return result && first !== second ? sidesOf(fen)[Number(first < second)] : undefined;
}

/** @param {Match} game */
export function isReadersTurn(game) {
  return !isOpen(game.fen) && plays(game, turnOf(fenOf(game)));
}

/**
 * The side that made each move.
 * @param {Line} line
 */
export function movers(line) {
  return [line, ...line.moves].slice(0, -1).map(({ fen }) => turnOf(fen));
}

/**
 * Who plays a side. An imported game has its own names.
 * @param {Pairing} game
 * @param {"black" | "white"} side
 */
export function playerOf(game, side) {
  if (isImported(game)) return game.tags?.[side === "black" ? "Black" : "White"] || "?";
  return plays(game, side) ? words("match.player") : words("match.engine", { level: game.level });
}

/** @param {Pairing} game */
export function isImported({ tags = {}, ending }) {
  return ending?.reason === "record" || Object.keys(tags).some((name) => name !== "Date");
}

/**
 * The game with other moves. An imported one thereby becomes the reader's own, played today.
 * @param {Match} game
 * @param {Ply[]} moves
 * @returns {Match}
 */
export function withMoves(game, moves) {
  const { fen, human, level, ballot, tags = {} } = game;
  const fresh = isImported(game) || game.moves.length <= (ballot ?? 0);
  return { fen, moves, human, level, ballot, tags: fresh ? { Date: today() } : tags };
}

/** As PDN writes a date. */
export function today() {
  return dayOf().replaceAll("-", ".");
}

/**
 * The moves that are left after Take back, or none if there is nothing to take back.
 * @param {Match} game
 */
export function takenBack(game) {
  const { moves, ending, ballot = 0 } = game;
  // If only a claim were undone on the engine's turn, the engine would make it again.
  const claimed = ending && !["resignation", "agreement", "record"].includes(ending.reason);
  if (ending && (!claimed || isReadersTurn(game))) return moves;
  const ply = movers(game).findLastIndex((side) => plays(game, side));
  return ply < ballot ? undefined : moves.slice(0, ply);
}
