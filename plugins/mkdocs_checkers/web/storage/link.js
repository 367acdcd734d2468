// A position and its moves in a page's address: ?v=1&fen=B:W18:B14&moves=14x23_27x18&top=white

const NAMES = ["v", "fen", "moves", "top", "for"];

/**
 * @param {string} page
 * @param {{fen: string, moves: string[]}} [game] None takes the game out of the address.
 * @param {string | false} [block] `play` or `analysis`, for a page that has both.
 */
export function linkTo(page, game, flipped = false, block = false) {
  const url = new URL(page, location.href);
  for (const name of NAMES) url.searchParams.delete(name);
  if (game) {
    const moves = game.moves.length ? `&moves=${game.moves.join("_")}` : "";
    url.search += `${url.search && "&"}v=1&fen=${game.fen}${moves}${flipped ? "&top=white" : ""}`;
    if (block) url.search += `&for=${block}`;
  }
  return url.href;
}
