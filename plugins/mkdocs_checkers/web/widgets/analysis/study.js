// The analysis board's state, as a value.

import { recordOf } from "../../rules/line.js";
import { Slot } from "../../storage/studies.js";
import { branched, treeFrom } from "../tree/editing.js";
import { locate } from "../tree/tree.js";

/** @import {Study} from "../../rules/protocol.js" */
/** @import {Free} from "../free-board.js" */
/** @import {Placed} from "../tree/tree-board.js" */
/** @import {Setup} from "./editor.js" */

/**
 * @typedef {object} Editing
 * @property {Omit<Study, "places"> & {slot: Slot, listed?: string}} about With its place on the
 *   shelf, and its name in the list of a file's games.
 * @property {boolean} [edited] Whether any of it is the reader's own work.
 * @property {Studying} [before] The state before the last change.
 * @property {Studying} [undone] The state that Undo left.
 * @property {string} [field] The field that the last change came from.
 * @property {number[]} [drawing] While taps draw, the square of the first one.
 * @property {Setup} [setup]
 * @property {boolean} [loading]
 * @typedef {Placed & Editing} Studying
 */

/**
 * @param {Study} study
 * @param {string} [listed]
 * @returns {Studying}
 */
export function studying({ places, ...about }, listed) {
  const line = { fen: `${places[0].start}`, moves: [] };
  return { line, tree: places, at: 0, about: { ...about, listed, slot: new Slot() } };
}

/** @param {string} fen */
export function blank(fen) {
  return studying({ tags: {}, result: "*", places: treeFrom(fen) });
}

/**
 * At the end of a line, whose new moves join the tree. One from another position starts a new study.
 * @param {Studying} state
 * @param {Free} next
 * @param {number} near
 * @returns {Studying}
 */
export function along(state, next, near) {
  const { fen, moves } = recordOf(next.line);
  const found = locate(state.tree, fen, moves, near);
  if (!found) return along(blank(fen), next, 0);
  const tree = branched(state.tree, found.at, next.line.moves.slice(found.shared));
  const at = tree === state.tree ? found.at : tree.length - 1;
  return { ...state, ...next, tree, at, drawing: undefined, setup: undefined, field: undefined };
}
