import { find } from "../page/dom.js";
import { piecesOf } from "./squares.js";

/**
 * Have a board print this position, whatever is then played on it. `styles/paper.css` draws it.
 * @param {ParentNode} board
 * @param {string} fen
 */
export function poseOnPaper(board, fen) {
  const [frame, pieces] = [find(board, ".ck-frame"), piecesOf(fen)];
  frame.toggleAttribute("data-posed", true);
  for (const cell of frame.querySelectorAll("[data-square]")) {
    const piece = pieces.get(Number(cell.getAttribute("data-square")));
    if (piece) cell.setAttribute("data-printed", piece);
    else cell.removeAttribute("data-printed");
  }
}
