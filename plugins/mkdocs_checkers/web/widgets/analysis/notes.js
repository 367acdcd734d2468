// What a reader adds to a study by hand: comments, marks and arrows, and the order of its lines.

import { squareOf } from "../../board/squares.js";
import { enable } from "../../page/enable.js";
import { reveal } from "../../page/in-view.js";
import { words } from "../../page/words.js";
import { forkOf, promoted, pruned } from "../shared/tree-editing.js";
import { changed } from "../shared/tree.js";

/** @import {Place} from "../../rules/protocol.js" */
/** @import {Analysis} from "./analysis.js" */

/** @param {Analysis} analysis */
export function setUpNotes(analysis) {
  const { panel, board } = analysis;
  for (const name of ["comment", "mark"]) {
    const field = panel.field(name);
    field.addEventListener("input", () => note(analysis, { [name]: field.value }, name));
  }
  panel.bind({
    promote: () => {
      const { tree, at } = analysis.state;
      analysis.edit(promoted(tree, Number(forkOf(tree, at))), at, words("analysis.promoted"));
    },
    delete: () => {
      const { tree, at } = analysis.state;
      analysis.edit(pruned(tree, at), tree[at].after, words("analysis.deleted"));
    },
    arrows: () => {
      const drawing = analysis.state.drawing ? undefined : [];
      analysis.enter({ ...analysis.still, drawing, say: drawing && words("analysis.drawing") });
      board.reveal();
    },
  });

  // As on other sites, a mouse also draws with its second button.
  const { grid } = board.squares;
  let from = 0;
  grid.addEventListener("pointerdown", (event) => {
    from = event.button === 2 ? squareOf(event.target) : 0;
  });
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  grid.addEventListener("pointerup", ({ target }) => {
    const { setup, loading } = analysis.state;
    if (from && squareOf(target) && !setup && !loading) draw(analysis, from, squareOf(target));
    from = 0;
  });
}

/**
 * @param {Analysis} analysis
 * @param {Partial<Place>} change
 * @param {string} [field] Changes to one field in a row are undone together.
 * @param {string} [say]
 */
function note(analysis, change, field, say) {
  const { tree, at } = analysis.state;
  analysis.edit(changed(tree, at, change), at, say, field);
}

/**
 * Add an arrow, or a ring if it goes nowhere. One that is there already is taken away.
 * @param {Analysis} analysis
 * @param {number} from
 * @param {number} to
 */
function draw(analysis, from, to) {
  const { shapes = [] } = analysis.state.tree[analysis.state.at];
  const path = [...new Set([from, to])];
  const others = shapes.filter(([, each]) => `${each}` !== `${path}`);
  const added = others.length === shapes.length;
  const code = added ? (from === to ? "analysis.ring" : "analysis.arrow") : "analysis.erased";
  const change = { shapes: added ? shapes.concat([["G", path]]) : others };
  const { squares } = analysis.board;
  note(
    analysis,
    change,
    undefined,
    words(code, { from: squares.name(from), to: squares.name(to) }),
  );
}

/**
 * The board's mode while taps draw.
 * @param {Analysis} analysis
 * @param {number[]} drawing The square that was tapped first, if one was.
 */
export function drawingMode(analysis, [from]) {
  const onTap = (/** @type {number} */ square) => {
    if (from && square) return draw(analysis, from, square);
    const say = square
      ? words("analysis.drawing-from", { square: analysis.board.squares.name(square) })
      : words("analysis.drawing");
    analysis.enter({ ...analysis.still, drawing: square ? [square] : [], say });
  };
  return { onTap };
}

/** @param {Analysis} analysis */
export function showNotes({ panel, state: { tree, at, drawing, loading } }) {
  const { comment = "", mark = "", move } = tree[at];
  if (panel.field("comment").value !== comment) panel.field("comment").value = comment;
  fitToText(panel.field("comment"));
  Object.assign(panel.field("mark"), { value: mark, disabled: !move || !!loading });
  panel.field("comment").readOnly = !!loading;
  panel.action("arrows").ariaPressed = `${!!drawing}`;
  enable(panel.action("promote"), forkOf(tree, at));
  enable(panel.action("delete"), at);
}

/** @param {HTMLElement} box Not every browser has `field-sizing`. */
function fitToText(box) {
  box.style.height = "";
  const hidden = box.scrollHeight - box.clientHeight;
  if (hidden > 0) box.style.height = `${box.offsetHeight + hidden}px`;
  if (hidden > 0 && box === document.activeElement) reveal(box);
}
