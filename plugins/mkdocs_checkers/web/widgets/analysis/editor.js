// Sets up a position by hand. Python judges it when the reader is done.

import { piecesOf } from "../../board/squares.js";
import { find, findAll } from "../../page/dom.js";
import { Trouble, words } from "../../page/words.js";
import { fenFrom } from "../../rules/known.js";
import { afterTap, setUpPalette } from "../shared/palette.js";
import { blank } from "./study.js";

/** @import {Variant} from "../../page/variants.js" */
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
  analysis.panel.alert(); // It spoke of the position as it was.
  analysis.change({ ...still, setup, drawing: undefined, field: undefined });
}

/**
 * @param {Setup} setup
 * @param {Variant} variant
 */
export function keyOf(setup, { tag }) {
  return fenFrom(setup) + tag;
}

/**
 * The position that is being set up, once Python has accepted it.
 * @param {Analysis} analysis
 * @param {Setup} setup
 * @param {AbortSignal} [signal]
 */
export function place({ lines, variant }, { pieces, turn }, signal) {
  return lines.ask({ op: "place", pieces: [...pieces], turn, variant: variant.name }, signal);
}

/**
 * The position that an address holds while it is being set up.
 * @param {string} fen
 * @param {Variant} variant
 * @returns {Setup}
 */
export function setupOf(fen, variant) {
  const setup = { pieces: piecesOf(fen), turn: "W?".includes(fen[0]) ? fen[0] : "B" };
  const exists = (/** @type {number} */ square) => square >= 1 && square <= variant.squares;
  if (keyOf(setup, variant) === fen && [...setup.pieces.keys()].every(exists)) return setup;
  throw new Trouble(words("analysis.bad-setup"));
}

/** @param {Analysis} analysis */
export function setUpEditor(analysis) {
  const { panel, board } = analysis;
  setUpPalette(analysis);
  const turn = panel.field("turn");
  turn.addEventListener("change", () => edit(analysis, { turn: turn.value }));
  panel.bind({
    setup: () => {
      edit(analysis, {});
      analysis.reveal();
    },
    opening: () => {
      const { start } = analysis.variant;
      edit(analysis, { pieces: piecesOf(start), turn: start[0] });
    },
    clear: () => edit(analysis, { pieces: new Map() }),
    cancel: () => analysis.go({ line: analysis.state.line }),
    done: async () => {
      const setup = { pieces: piecesOf(board.fen), turn: turn.value };
      const { fen } = await place(analysis, setup, analysis.signal);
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
  const staying = ["undo", "redo", "flip", "numbers", "more"].map((name) => `[data-tool=${name}]`);
  for (const tool of findAll(analysis, `.ck-tools > :not(${staying})`)) {
    Object.assign(tool, { hidden: !!setup }, setup && { tabIndex: -1 });
  }
  if (!setup) return;

  const onTap = (/** @type {number} */ square) => {
    if (!square) return;
    edit(analysis, { pieces: afterTap(analysis, setup.pieces, square) });
    board.say(`${board.squares.cell(square).ariaLabel}.`);
  };
  board.squares.arrows("advice", []);
  analysis.panel.field("turn").value = setup.turn;
  board.present(keyOf(setup, analysis.variant), { onTap });
  // The line's news is not about this board.
  const news = [analysis.state.say ?? words("analysis.placing")].flat();
  if (board.status.news.textContent !== news.join("")) board.status.announce(news);
}
