// Plays three plies, the last of which needs Pyodide, then reports the position to the server.
addEventListener("load", () => {
  const board = document.querySelector("checkers-board");
  const report = () => fetch(`/shown/${board.dataset.fen}`);
  new MutationObserver(report).observe(board, { attributeFilter: ["data-fen"] });
  for (const square of [11, 15, 23, 19, 8, 11]) {
    board.querySelector(`[data-square="${square}"]`).click();
  }
});
