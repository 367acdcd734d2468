// A position and its moves in a page's address: ?v=1&fen=B:W18:B14&moves=14x23_27x18&top=white

const NAMES = ["v", "fen", "moves", "top"];

/**
 * @param {string} page
 * @param {{fen: string, moves: string[]}} [game] None takes the game out of the address.
 */
export function linkTo(page, game, flipped = false) {
  const url = new URL(page, location.href);
  for (const name of NAMES) url.searchParams.delete(name);
  if (game) {
    const moves = game.moves.length ? `&moves=${game.moves.join("_")}` : "";
    url.search += `${url.search && "&"}v=1&fen=${game.fen}${moves}${flipped ? "&top=white" : ""}`;
  }
  return url.href;
}

/**
 * The game in this page's address, if there is one. Python judges whether it is legal.
 * @param {string} start The position of a link that gives only moves.
 */
export function readLink(start) {
  const query = new URLSearchParams(location.search);
  const [version, fen, moves, top] = NAMES.map((name) => query.get(name));
  if (fen === null && moves === null) return undefined;
  if ((version ?? "1") !== "1") throw new Error("it comes from another version of this site");
  return {
    game: { fen: fen ?? start, moves: moves ? moves.split("_") : [] },
    flipped: top === "white",
  };
}
