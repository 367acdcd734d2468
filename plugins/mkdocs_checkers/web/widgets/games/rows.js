// Games as a list of links, and moves as the explorer's table.

import { find, make } from "../../page/dom.js";
import { numeral } from "../../page/formats.js";
import { words } from "../../page/words.js";
import { outcomeOf } from "./search.js";

/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Played, Row} from "./archive.js" */

const AT_ONCE = 30;
const LABELLED_SHARE = 0.17; // A narrower part of a bar has no room for its figure.
const WORDED_SHARE = 0.6; // A narrower part has no room for "no result".

/** A pane's list, which grows when the reader asks for more. */
export class Rows {
  /** @type {Row[]} */
  #rows = [];

  /**
   * @param {HTMLElement} pane
   * @param {(row: Row) => string} href
   * @param {() => Promise<unknown>} [complete] Fetches the rest, if `show` is given only the first.
   */
  constructor(pane, href, complete) {
    this.pane = pane;
    this.href = href;
    this.list = find(pane, ".ck-found");
    this.more = find(pane, ".ck-more");
    this.more.addEventListener("click", async () => {
      await complete?.();
      this.#grow()[0]?.querySelector("a")?.focus({ preventScroll: true });
    });
  }

  /**
   * @param {Row[]} rows
   * @param {string} count What to call them.
   * @param {number} total How many there are, if these are only the first.
   */
  show(rows, count, total = rows.length) {
    // A link that is replaced under the reader's finger would lose its click.
    const { length } = this.list.children;
    const same = length && this.#rows.slice(0, length).every(({ id }, n) => id === rows[n]?.id);
    this.#rows = rows;
    find(this.pane, ".ck-count").textContent = count;
    if (!same) this.list.replaceChildren();
    if (!same) find(this.pane, ".ck-scroll").scrollTop = 0;
    if (!same || length < AT_ONCE) this.#grow();
    this.more.hidden = this.list.children.length >= total;
  }

  #grow() {
    const { length } = this.list.children;
    const items = this.#rows
      .slice(length, length + AT_ONCE)
      .map((row) =>
        make("li", {}, make("a", { href: this.href(row), "data-game": row.id }, ...heading(row))),
      );
    this.list.append(...items);
    this.more.hidden = length + items.length >= this.#rows.length;
    return items;
  }
}

/**
 * A game's players and result, above where it was played and how it opened.
 * @param {Row} row
 */
export function heading({ black, white, event, year, result, opening, variant }) {
  const unknown = words("games.unknown");
  const named = black || white;
  // The sentence's places are named as in American checkers: its `black` is the first mover.
  const [first, second] = variant.first === "black" ? [black, white] : [white, black];
  const title = named
    ? words("game.players", { black: first || unknown, white: second || unknown })
    : event || words("game.untitled");
  const details = [named && event, !event.includes(year) && year, opening, variant.title];
  return [
    make("strong", {}, title),
    " ",
    make("b", {}, result === "*" ? "" : result.replaceAll("1/2", "½")),
    " ",
    make("small", {}, details.filter(Boolean).join(" · ")),
  ];
}

/** @param {number} count */
export function grouped(count) {
  return numeral(count, { useGrouping: "auto" });
}

/**
 * Rounding never gives 100% for less than all, or 0% for more than none.
 * @param {number} count
 * @param {number} total
 */
function percent(count, total) {
  const share = count / total;
  const written = (/** @type {number} */ part) => numeral(part, { style: "percent" });
  if (count && share < 0.005) return `<${written(0.01)}`;
  return count < total && share >= 0.995 ? `>${written(0.99)}` : written(share);
}

/**
 * A line of the explorer's table. Its bar is all of the move's games, those without a result last.
 * @param {Played} played
 * @param {number} total The games that reach the position.
 * @param {(move: Ply) => void} play
 */
export function playedRow({ move, rows }, total, play) {
  const outcomes = rows.map(({ result }) => outcomeOf(result));
  const counts = [0, 1, 2].map((outcome) => outcomes.filter((each) => each === outcome).length);
  const [won, drawn, lost] = counts;
  const open = rows.length - won - drawn - lost;
  const labels = counts.map((count) => percent(count, rows.length));
  labels.push(open / rows.length >= WORDED_SHARE ? words("games.no-result") : "?");
  const parts = [...counts, open].map((count, n) => {
    const part = make("span", {}, count / rows.length >= LABELLED_SHARE ? labels[n] : "");
    part.style.flexGrow = `${count}`;
    return part;
  });
  const sides = rows[0].variant.first === "black" ? ["black", "white"] : ["white", "black"];
  sides.forEach((side, n) => (parts[2 * n].dataset.side = side));
  const [first, second] = sides.map((side) => words(`side.${side}`));
  const results = words("games.score", { first, second, black: won, drawn, white: lost });
  const score = open ? words("games.score-open", { results, open }) : results;
  const bar = { class: "ck-score", role: "img", "aria-label": score, title: score };
  const row = make(
    "tr",
    {},
    make("th", { scope: "row" }, make("button", { type: "button" }, move.text)),
    make("td", {}, grouped(rows.length), " ", make("small", {}, percent(rows.length, total))),
    make("td", {}, open < rows.length ? make("div", bar, ...parts) : words("games.no-result")),
  );
  row.addEventListener("click", () => play(move));
  return row;
}
