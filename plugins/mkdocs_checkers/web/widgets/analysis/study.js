// The analysis board's state, as a value.

import { pliesBefore } from "../../page/variants.js";
import { recordOf } from "../../rules/line.js";
import { Slot } from "../../storage/studies.js";
import { branched, treeFrom } from "../shared/tree-editing.js";
import { lineTo, locate, stepped } from "../shared/tree.js";

/** @import {Study} from "../../rules/protocol.js" */
/** @import {Free} from "../shared/free-play.js" */
/** @import {Placed} from "../shared/tree-view.js" */
/** @import {Setup} from "./editor.js" */

/**
 * @typedef {{text: string, file?: string, variant: string}} Source
 * @typedef {object} GameFile A text or a file of several games.
 * @property {Source} source
 * @property {string[]} names
 * @property {Map<number, Studying>} visited Each game as the reader left it.
 *
 * @typedef {object} Origin
 * @property {boolean} [own] Whether the reader pasted it or set it up, so that it is kept unchanged too.
 * @property {GameFile} [file]
 * @property {number} [game] Which of the file's it is.
 *
 * @typedef {object} Editing
 * @property {Omit<Study, "places"> & Origin & {slot: Slot}} about With its place on the shelf.
 * @property {boolean} [edited] Whether the reader has changed it.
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
 * @param {Origin} [origin]
 * @returns {Studying}
 */
export function studying({ places, ...about }, origin) {
  const line = { fen: `${places[0].start}`, moves: [] };
  return { line, tree: places, at: 0, about: { ...about, ...origin, slot: new Slot() } };
}

/**
 * @param {string} fen
 * @param {Origin} [origin]
 */
export function blank(fen, origin) {
  return studying({ tags: {}, result: "*", places: treeFrom(fen, pliesBefore(fen)) }, origin);
}

/**
 * At the end of its main line.
 * @param {Studying} state
 */
export function atEnd(state) {
  const at = Number(stepped(state.tree, 0, "last"));
  return { ...state, at, line: lineTo(state.tree, at) };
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
