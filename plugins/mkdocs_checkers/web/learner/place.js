import { triedItems } from "../storage/history.js";

/** Show how far the reader has come in the course. A first visit loads nothing for this. */
export async function showPlace() {
  try {
    // After a reset, there are ticks to take away.
    if (triedItems().size || document.querySelector("a.ck-done"))
      await (await import("./ticks.js")).showTicks();
  } catch (error) {
    console.warn("checkers: the reader's place cannot be shown:", error);
  }
}
