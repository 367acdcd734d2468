// A position and its moves in a page's address: ?v=1&fen=B:W18:B14&moves=14x23_27x18&top=white

/** @typedef {Record<string, string | number | false | undefined>} Query No value takes a name out. */

const LONGEST_QUERY = 2000; // Hosts refuse long addresses, but never see what follows the #.

/**
 * @param {string} page
 * @param {Query} changes
 */
export function amended(page, changes) {
  const url = new URL(page, location.href);
  for (const [name, value] of Object.entries(changes)) {
    url.searchParams.delete(name);
    url.hash = url.hash.split(RegExp(`[#&]${name}=`))[0];
    const field = `${new URLSearchParams({ [name]: `${value}` })}`;
    // The fragment may hold the lesson in which the block stands.
    if (name === "pdn" && field.length > LONGEST_QUERY)
      url.hash = url.hash.includes("=") ? `${url.hash}&${field}` : field;
    else if (value) url.searchParams.set(name, `${value}`);
  }
  url.search = url.search.replace(/%3A|%2C/g, decodeURIComponent); // A FEN stays legible.
  return url.href;
}

/**
 * @param {{fen: string, moves: string[]}} [game] None takes the game out of the address.
 * @returns {Query}
 */
export function queryOf(game) {
  return { v: game && 1, fen: game?.fen, moves: game?.moves.join("_") };
}

/** Whether an address puts White at the top, if it says. */
export function askedTop(address = location.href) {
  const top = new URL(address).searchParams.get("top")?.toLowerCase();
  return top === "white" || (top === "black" ? false : undefined);
}

/** How the reader came to this page. Instant navigation loads none, and counts as a link. */
export function arrival() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return load && new URL(load.name).pathname === location.pathname ? load.type : "navigate";
}
