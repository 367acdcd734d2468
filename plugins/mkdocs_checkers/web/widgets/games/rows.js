// Games as a list of links, and moves as the explorer's table.

import { find, make } from "../../page/dom.js";
import { numeral } from "../../page/formats.js";
import { words } from "../../page/words.js";
import { DRAWN, LOST, WON, outcomeOf } from "./query.js";

/** @import {Played, Row} from "./archive.js" */

const AT_ONCE = 30;
const LABELLED_SHARE = 0.22; // A narrower part of a bar has no room for its figure.
const WORDED_SHARE = 0.6; // A narrower part has no room for "no result".

/**
 * Where each game's row was when it was opened. Instant navigation makes the list anew on Back.
 * @type {Map<string, {scrolled: number, top: number}>}
 */
const places = new Map();

/** A pane's list, which grows when the reader asks for more. */
export class Rows {
  /** @type {Row[]} */
  #rows = [];
  /** The row that was opened last. */
  #opened = 0;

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
    if (!same) {
      this.list.replaceChildren();
      find(this.pane, ".ck-scroll").scrollTop = this.#opened = 0;
    }
    if (!same || length < AT_ONCE) this.#grow();
    this.more.hidden = this.list.children.length >= total;
  }

  /**
   * Note the place from which a game is opened.
   * @param {string} id
   * @returns {number} Its row, from 1.
   */
  leave(id) {
    const row = (this.#opened = this.#rows.findIndex((each) => each.id === id) + 1);
    const top = this.list.children[row - 1]?.getBoundingClientRect().top;
    places.set(id, { scrolled: find(this.pane, ".ck-scroll").scrollTop, top });
    return row;
  }

  /** Bring a row back to where it was left or, on a page that is new, into sight. */
  returnTo(row = this.#opened) {
    while (this.list.children.length < Math.min(row, this.#rows.length)) this.#grow();
    const item = this.list.children[row - 1];
    const left = places.get(this.#rows[row - 1]?.id);
    // The browser and the theme first have their say, after Back.
    const place = () => {
      if (!left) return item.scrollIntoView({ block: "center", behavior: "instant" });
      find(this.pane, ".ck-scroll").scrollTop = left.scrolled;
      scrollBy({ top: item.getBoundingClientRect().top - left.top, behavior: "instant" });
    };
    if (item) requestAnimationFrame(place);
    item?.querySelector("a")?.focus({ preventScroll: true });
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
 * A game's players with their colours, and its result, above who won, where, and how it opened.
 * @param {Row} row
 */
export function heading(row) {
  const { black, white, event, year, result, opening, variant } = row;
  const named = black || white;
  const [first, second] = sidesOf(row);
  const outcome = outcomeOf(result);
  const winner = { [WON]: first, [LOST]: second }[outcome];
  const player = (/** @type {"black" | "white"} */ side) => {
    const colour = words(`side.${side}`);
    const piece = make("i", { role: "img", "aria-label": colour, title: colour });
    piece.dataset.side = side;
    return make("span", {}, piece, row[side] || words("games.unknown"));
  };
  // The sentence's places are named as in American checkers: its `black` is the first mover.
  const players = words("game.players", { black: "\n0\n", white: "\n1\n" })
    .split("\n")
    .map((part, n) => (n % 2 ? player(part === "0" ? first : second) : part));
  const verdict = winner
    ? words("games.winner", { name: row[winner] || words(`side.${winner}`) })
    : outcome === DRAWN && words("games.draw");
  const details = [named && event, !event.includes(year) && year, opening, variant.title];
  const said = details.filter(Boolean).join(" · ");
  return [
    make("strong", {}, ...(named ? players : [event || words("game.untitled")])),
    " ",
    make("b", {}, result === "*" ? "" : result.replaceAll("1/2", "½")),
    " ",
    make(
      "small",
      {},
      winner ? make("em", {}, `${verdict}`) : verdict || "",
      verdict && said ? " · " : "",
      said,
    ),
  ];
}

/**
 * The side that starts, and the other.
 * @param {Row} row
 * @returns {("black" | "white")[]}
 */
function sidesOf({ variant }) {
  return variant.first === "black" ? ["black", "white"] : ["white", "black"];
}

/** @param {number} men */
export function signed(men) {
  return numeral(men, { signDisplay: "exceptZero", minimumFractionDigits: 2 });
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
 * @param {number | undefined} value The book's.
 * @param {() => void} play
 */
export function playedRow({ move, rows }, total, value, play) {
  const outcomes = rows.map(({ result }) => outcomeOf(result));
  const counts = [WON, DRAWN, LOST].map(
    (outcome) => outcomes.filter((each) => each === outcome).length,
  );
  const [won, drawn, lost] = counts;
  const open = rows.length - won - drawn - lost;
  const labels = counts.map((count) => percent(count, rows.length));
  labels.push(open / rows.length >= WORDED_SHARE ? words("games.no-result") : "?");
  const parts = [...counts, open].map((count, n) => {
    const part = make("span", {}, count / rows.length >= LABELLED_SHARE ? labels[n] : "");
    part.style.flexGrow = `${count}`;
    return part;
  });
  const sides = sidesOf(rows[0]);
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
    make("td", {}, value === undefined ? "" : signed(value)),
  );
  row.addEventListener("click", play);
  return row;
}
