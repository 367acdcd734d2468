// Sets up a position by hand. Python judges it when the reader is done.

import { piecesOf } from "../../board/squares.js";
import { find, findAll } from "../../page/dom.js";
import { Trouble, words } from "../../page/words.js";
import { fenFrom } from "../../rules/known.js";
import { blank } from "./study.js";

/** @import {Analysis} from "./analysis.js" */
/** @import {Studying} from "./study.js" */

/** @typedef {{pieces: Map<number, string>, turn: string}} Setup */

/**
 * @param {Analysis} analysis
 * @param {Partial<Setup>} change
 */
function edit(analysis, change) {
  const { still, board } = analysis;
  const setup = { pieces: piecesOf(board.fen), turn: board.fen[0], ...change };
  analysis.change({ ...still, setup, drawing: undefined, field: undefined });
}

/**
 * The position that an address holds while it is being set up.
 * @param {Analysis} analysis
 * @param {string} fen
 * @returns {Setup}
 */
export function setupOf({ board }, fen) {
  const setup = { pieces: piecesOf(fen), turn: "W?".includes(fen[0]) ? fen[0] : "B" };
  const exists = (/** @type {number} */ square) => board.squares.cells.has(square);
  if (fenFrom(setup) === fen && [...setup.pieces.keys()].every(exists)) return setup;
  throw new Trouble(words("analysis.bad-setup"));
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
      const { fen } = await analysis.lines.ask(request, analysis.signal);
      /** @type {Studying} One Undo takes back all the placing. */
      let before = analysis.still;
      while (before.setup && before.before) before = before.before;
      analysis.change(blank(fen, { own: true }), before);
      analysis.reveal();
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
  // The other tools act on the line, which is not what the board shows meanwhile.
  const staying = ["undo", "redo", "flip", "numbers"].map((name) => `[data-tool=${name}]`);
  for (const tool of findAll(analysis, `.ck-tools > :not(${staying})`)) {
    Object.assign(tool, { hidden: !!setup }, setup && { tabIndex: -1 });
  }
  if (!setup) return;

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
  board.present(fenFrom(setup), { onTap });
}
