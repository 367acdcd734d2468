// Sets up a position by hand. Python judges it when the reader is done.

import { piecesOf } from "../../board/squares.js";
import { find, findAll } from "../../page/dom.js";
import { words } from "../../page/words.js";

/** @import {Analysis} from "./analysis.js" */

/** @typedef {{pieces: Map<number, string>, turn: string}} Setup */

/**
 * @param {Analysis} analysis
 * @param {Partial<Setup>} change
 */
function edit(analysis, change) {
  const { still, board } = analysis;
  const setup = { pieces: piecesOf(board.fen), turn: board.fen[0], ...change };
  analysis.enter({ ...still, setup, drawing: undefined });
}

/** @param {Analysis} analysis */
export function setUpEditor(analysis) {
  const { panel, board } = analysis;
  const palette = findAll(analysis, ".ck-palette button");
  for (const button of palette) {
    button.addEventListener("click", () => {
      for (const each of palette) each.ariaPressed = `${each === button}`;
    });
  }
  const turn = panel.field("turn");
  turn.addEventListener("change", () => edit(analysis, { turn: turn.value }));
  panel.bind({
    setup: () => {
      edit(analysis, {});
      board.say(words("analysis.placing"));
      analysis.reveal();
    },
    clear: () => edit(analysis, { pieces: new Map() }),
    cancel: () => analysis.go({ line: analysis.state.line }),
    done: async () => {
      const pieces = [...piecesOf(board.fen)];
      const request = /** @type {const} */ ({ op: "place", pieces, turn: turn.value });
      analysis.begin((await analysis.ask(request, analysis.signal)).fen);
    },
  });
}

/**
 * @param {Analysis} analysis
 * @param {Setup} [setup] None closes the editor.
 */
export function showEditor(analysis, setup) {
  const { board } = analysis;
  const form = find(analysis, ".ck-setup");
  if (!setup && form.contains(document.activeElement)) board.focusSquares();
  form.hidden = !setup;
  analysis.toggleAttribute("data-setup", !!setup);
  // These tools act on the line, which is not what the board shows meanwhile.
  for (const tool of findAll(analysis, ".ck-tools > :not([data-tool=flip], [data-tool=numbers])")) {
    Object.assign(tool, { hidden: !!setup }, setup && { tabIndex: -1 });
  }
  if (!setup) return;

  const placed = [...setup.pieces].sort(([one], [other]) => one - other);
  const army = (/** @type {string} */ side) =>
    placed
      .filter(([, piece]) => piece.toUpperCase() === side)
      .map(([square, piece]) => `${piece === side ? "K" : ""}${square}`);
  const onTap = (/** @type {number} */ square) => {
    if (!square) return;
    const chosen = `${find(analysis, ".ck-palette [aria-pressed=true]").dataset.piece}`;
    const pieces = new Map(setup.pieces).set(square, chosen);
    if (setup.pieces.get(square) === chosen) pieces.delete(square);
    edit(analysis, { pieces });
    board.say(`${board.squares.cell(square).ariaLabel}.`);
  };
  board.squares.arrows("advice", []);
  analysis.panel.field("turn").value = setup.turn;
  board.present(`${setup.turn}:W${army("W")}:B${army("B")}`, { onTap });
}
