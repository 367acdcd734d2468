import { find } from "../page/dom.js";
import { piecesOf, squareOf } from "./squares.js";

/**
 * Have a board print this position, whatever is then played on it. `styles/paper.css` draws it.
 * @param {ParentNode} board
 * @param {string} fen
 */
export function poseOnPaper(board, fen) {
  const [frame, pieces] = [find(board, ".ck-frame"), piecesOf(fen)];
  frame.toggleAttribute("data-posed", true);
  for (const cell of frame.querySelectorAll("[data-square]")) {
    const piece = pieces.get(squareOf(cell));
    if (piece) cell.setAttribute("data-printed", piece);
    else cell.removeAttribute("data-printed");
  }
}
