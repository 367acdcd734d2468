/** @import {Board} from "../../board/board.js" */
/** @import {Place} from "../../rules/protocol.js" */

/**
 * Draw an author's arrows and circles in place of the last ones.
 * @param {Board} board
 * @param {Place["shapes"]} shapes
 */
export function drawShapes(board, shapes = []) {
  for (const colour of "GRYB") {
    const paths = shapes.filter(([each]) => each === colour).map(([, path]) => path);
    board.squares.arrows(`drawn-${colour}`, paths);
  }
}
