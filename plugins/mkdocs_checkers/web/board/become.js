// Gives a board the squares of another game. Only a reader who changes game fetches this.

import { find, findAll } from "../page/dom.js";
import { fetchFile } from "../page/fetch.js";
import { addSheet } from "../page/sheets.js";
import { words } from "../page/words.js";

/** @import {Board} from "./board.js" */

/** @typedef {Record<string, {traits: Record<string, string>, rows: string}>} Grids By game. */

/** Give the page the styles of the other games' boards. */
export function addStyles() {
  return addSheet("variants.css");
}

/** @param {Board} board It ends as the game that was asked for last. */
export async function become(board) {
  /** @type {[Grids, unknown]} */
  const [grids] = await Promise.all([
    fetchFile("grids.json", { failure: "error.board" }),
    addStyles(),
  ]);
  if (board.becoming === board.variant) return;
  const { squares, dataset, flipped } = board;
  const { grid } = squares;
  const { traits, rows } = grids[board.becoming];
  const focused = grid.contains(document.activeElement);

  for (const name in grids[board.variant].traits) delete dataset[name];
  delete dataset.position;
  Object.assign(dataset, traits);
  delete dataset.flipped;
  grid.innerHTML = rows;
  const size = grid.children.length;
  find(board, ".ck-frame > svg").setAttribute("viewBox", `0 0 ${size} ${size}`);
  for (const layer of findAll(board, ".ck-frame > svg > g")) layer.replaceChildren();
  squares.survey();
  board.face(flipped);

  findAll(grid, "[data-square]").forEach((cell, place) => (cell.tabIndex = place ? -1 : 0));
  if (focused) board.focusSquares();
  if (!board.fen) return; // The squares of a numbering key have only their names.
  for (const [square, cell] of squares.cells) {
    const piece = words("board.empty");
    cell.ariaLabel = words("board.square", { square: squares.name(square), piece });
  }
  board.describeInput();
  board.present(["?:W:B", traits.variant].filter(Boolean).join(":"), { why: "" });
}
