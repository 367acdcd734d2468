// What a trainer shows beside its board: the count of cards, the map of lines, the moves so far.

import { button, make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { notation, numberOf } from "../../rules/line.js";

/** @import {Branch, Repertoire, Standing} from "../../learner/repertoire.js" */

/** @typedef {Map<string, Standing>} Standings */

const STANDINGS = /** @type {const} */ (["learnt", "due", "new"]);
const DEEPEST = 4; // A phone has no room for more indents.

/**
 * A bar and its key.
 * @param {Branch[][]} lines
 * @param {Standings} standings
 */
export function tallyOf(lines, standings) {
  const all = [...new Set(lines.flat().map(({ from }) => from))].map((fen) => standings.get(fen));
  const bar = make("span", { class: "ck-shares" });
  const key = STANDINGS.flatMap((standing) => {
    const number = all.filter((each) => each === standing).length;
    const share = bar.appendChild(make("i", { "data-standing": standing }));
    share.style.flexGrow = `${number}`;
    const text = words(`lines.count.${standing}`, { number });
    return [" ", make("span", { "data-standing": standing }, text)];
  });
  return [bar, ...key];
}

/**
 * The most urgent among the cards of these moves.
 * @param {Branch[]} moves
 * @param {Standings} standings
 * @returns {Standing}
 */
export function standingOver(moves, standings) {
  const own = moves.map(({ from }) => standings.get(from));
  return own.includes("due") ? "due" : own.includes("new") ? "new" : "learnt";
}

/**
 * A row for each line, from the move at which it leaves those above it.
 * @param {Repertoire} repertoire
 * @param {Branch[][]} lines
 * @param {Standings} standings
 * @param {(line: Branch[]) => void} onChoice
 */
export function mapOf(repertoire, lines, standings, onChoice) {
  /** @type {number[]} The plies at which the lines that the last one hangs from left theirs. */
  let forks = [];
  const rows = lines.map((line, index) => {
    const fork = line.findIndex((branch, ply) => branch !== lines[index - 1]?.[ply]);
    forks = [...forks.filter((ply) => ply < fork), fork];
    const { counted } = repertoire.startOf(line[0].from);
    // Every line shares the first moves, so a row goes by those that it shows.
    const own = line.slice(fork).filter(({ from }) => standings.has(from));
    const standing = standingOver(own.length ? own : line, standings);
    const moves = line.slice(fork).flatMap(({ from, move, mark = "" }, ply) => {
      const card = standings.get(from);
      const text = make("span", card ? { "data-standing": card } : {}, move.text + mark);
      return [numbered(counted + fork + ply, !ply, text), " "];
    });
    const shared = line.slice(0, fork).map(({ move }) => move);
    const row = button("", () => onChoice(line), "");
    row.append(
      make(
        "span",
        {},
        make("span", { class: "ck-spoken" }, `${notation(shared, counted)} `),
        ...moves,
      ),
      make("small", { "data-standing": standing }, words(`lines.is.${standing}`)),
    );
    const item = make("li", {}, row);
    item.style.setProperty("--depth", `${Math.min(forks.length - 1, DEEPEST)}`);
    return item;
  });
  const map = make("ol", { class: "ck-map" });
  for (const row of rows) map.append(row);
  return map;
}

/**
 * @param {Repertoire} repertoire
 * @param {Branch[]} line
 * @param {number} plies How many of its moves may be seen.
 * @param {boolean} commented
 */
export function sheetOf(repertoire, line, plies, commented) {
  const start = repertoire.startOf(line[0].from);
  /** @param {string} [comment] */
  const note = (comment) =>
    commented && comment ? make("span", { class: "ck-comment" }, repertoire.shown(comment)) : "";
  const moves = line.slice(0, plies).flatMap(({ move, mark = "", comment }, ply) => {
    const opens = !ply || (commented && !!line[ply - 1].comment);
    const text = make("b", {}, move.text + mark);
    return [numbered(start.counted + ply, opens, text), " ", note(comment), " "];
  });
  return make("p", { class: "ck-so-far" }, note(start.comment), " ", ...moves);
}

/**
 * @param {number} counted The plies before the move.
 * @param {boolean} opens Whether it has its number even as a reply.
 * @param {Node} move
 */
function numbered(counted, opens, move) {
  const number = opens || counted % 2 === 0 ? `${numberOf(counted)} ` : "";
  return make("span", { class: "ck-unbroken" }, number, move);
}
