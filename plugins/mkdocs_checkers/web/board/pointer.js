import { squareOf } from "./squares.js";

/** @import {Squares} from "./squares.js" */

const DRAG_PX = 6;

/**
 * Report taps, and drags as a tap at each end.
 * @param {Squares} squares
 * @param {object} board
 * @param {(square: number, dropped?: boolean) => void} board.tap
 * @param {(square: number) => boolean} board.canLift
 * @param {(square: number) => void} board.lift
 */
export function listenToPointer(squares, board) {
  const { grid } = squares;
  /** @type {{square: number, x: number, y: number, piece?: HTMLElement} | undefined} */
  let press;
  let dragged = false;

  const release = () => {
    press?.piece?.removeAttribute("style");
    press?.piece?.classList.remove("ck-dragged");
    press = undefined;
  };

  grid.addEventListener("click", ({ target }) => {
    if (!dragged) board.tap(squareOf(target));
    dragged = false;
  });

  grid.addEventListener("pointerdown", (event) => {
    release();
    dragged = false;
    const square = squareOf(event.target);
    if (!event.button && board.canLift(square)) {
      press = { square, x: event.clientX, y: event.clientY };
    }
  });

  grid.addEventListener("pointermove", (event) => {
    if (!press) return;
    if (!event.buttons) return release();
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.piece) {
      if (Math.hypot(x, y) < DRAG_PX) return;
      // Pieces travel diagonally, so a finger going straight up or down means to scroll.
      if (event.pointerType === "touch" && Math.abs(y) > 2 * Math.abs(x)) return release();
      board.lift(press.square);
      press.piece = squares.piece(press.square);
      press.piece.classList.add("ck-dragged");
      grid.setPointerCapture(event.pointerId);
    }
    press.piece.style.translate = `${x}px ${y}px`;
  });

  grid.addEventListener("touchmove", (event) => press?.piece && event.preventDefault(), {
    passive: false,
  });

  grid.addEventListener("pointerup", (event) => {
    const from = press?.piece && press.square;
    release();
    if (!from) return;
    dragged = true;
    setTimeout(() => (dragged = false)); // A click follows a mouse's drag, but not a finger's.
    const target = document.elementFromPoint(event.clientX, event.clientY);
    if (grid.contains(target) && squareOf(target) !== from) board.tap(squareOf(target), true);
  });

  grid.addEventListener("pointercancel", release);
}
