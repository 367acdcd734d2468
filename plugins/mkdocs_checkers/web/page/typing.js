/**
 * Whether what was typed names these squares. A phone's keypad may have no dash, so they can be run
 * together.
 * @param {string} typed
 * @param {(number | string)[]} squares
 */
export function namesSquares(typed, squares) {
  return new RegExp(`^\\D*0*${squares.join("\\D*0*")}\\D*$`, "i").test(typed);
}
