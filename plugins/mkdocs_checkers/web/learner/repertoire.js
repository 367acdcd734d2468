// A set of opening lines, and how well the reader knows it. `protocol/repertoires.py` gives the
// packed form. A card is a position, and its attempts have the mode "openings" or "review".

import { fetchFile } from "../page/fetch.js";
import { unpackLine } from "../rules/known.js";
import { dayOf } from "../storage/attempts.js";
import { attemptsAt } from "../storage/history.js";
import { schedule } from "./schedule.js";

/** @import {PackedRepertoire, PackedBranch, Ply} from "../rules/protocol.js" */

/**
 * @typedef {Omit<PackedBranch, "move"> & {move: Ply, from: string, to: string}} Branch A move
 *   between two positions. One with a `sequel` is the reader's, and is marked as bad.
 * @typedef {"new" | "due" | "learnt"} Standing
 */

export class Repertoire {
  /** @type {Map<string, Branch[]>} */
  #branches = new Map();
  /** @type {Map<string, Branch>} How the tree reaches each position. */
  #wayIn = new Map();
  #styled;

  /**
   * @param {PackedRepertoire} packed
   * @param {boolean} styled Whether its comments are HTML, as only those that the build wrote are.
   */
  constructor({ side, starts, branches, cards, known }, styled = false) {
    this.side = side;
    this.starts = starts.map(([fen, counted, comment]) => ({ fen, counted, comment }));
    /** The ID of each card, by its position. */
    this.cards = new Map(Object.entries(cards));
    /** The legal moves and refusals in those positions, for a `LineBoard`. */
    this.known = known;
    this.#styled = styled;
    for (const [from, packed] of Object.entries(branches)) {
      const unpacked = packed.map((branch) => {
        const [move] = unpackLine(from, branch.move);
        return { ...branch, move, from, to: move.fen };
      });
      this.#branches.set(from, unpacked);
      for (const each of this.played(from)) if (!each.joins) this.#wayIn.set(each.to, each);
    }
  }

  /** @param {string} fen All the author's moves there, the main one first. */
  branches(fen) {
    return this.#branches.get(fen) ?? [];
  }

  /** @param {string} fen The opponent's moves there, or the reader's right ones. */
  played(fen) {
    return this.branches(fen).filter(({ sequel }) => !sequel);
  }

  /** @param {string} fen The moves by which the tree reaches it. */
  route(fen) {
    const route = [];
    for (let at = this.#wayIn.get(fen); at; at = this.#wayIn.get(at.from)) route.push(at);
    return route.reverse();
  }

  /** @param {string} fen The start of the lines that reach it. */
  startOf(fen) {
    const first = this.route(fen)[0]?.from ?? fen;
    return this.starts.find((start) => start.fen === first) ?? this.starts[0];
  }

  /**
   * The branches that these moves take from a start, if the set has them.
   * @param {string[]} moves As people write them, with any sign between the squares.
   */
  opening(moves) {
    const squares = (/** @type {string} */ text) => `${text.toLowerCase().match(/[a-j]?\d+/g)}`;
    for (let { fen } of this.starts) {
      const taken = [];
      for (const text of moves) {
        const branch = this.played(fen).find(({ move }) => squares(move.text) === squares(text));
        if (!branch) break;
        taken.push(branch);
        fen = branch.to;
      }
      if (taken.length === moves.length) return taken;
    }
  }

  /**
   * The ways through the set that ask for a move, in the author's order. Every branch is in one.
   * A line that transposes goes on by the main moves.
   * @param {Branch[]} opening How they all start.
   */
  lines(opening = []) {
    const lines = [];
    const starts = opening.length ? [] : this.starts.map(({ fen }) => fen);
    const seen = new Set([...starts, ...opening.map(({ from }) => from)]);
    const firsts = starts.flatMap((fen) => this.played(fen).map((branch) => [branch]));
    const waiting = opening.length ? [opening] : firsts.reverse();
    for (let line; (line = waiting.pop());) {
      const { to } = line[line.length - 1];
      const onward = seen.has(to) ? [] : this.played(to);
      seen.add(to);
      if (!onward.length) lines.push(this.#finished(line));
      for (const branch of onward.reverse()) waiting.push([...line, branch]);
    }
    return lines.filter((line) => line.some(({ from }) => this.cards.has(from)));
  }

  /** @param {Branch[]} line With the main moves that follow it, until a position repeats. */
  #finished([...line]) {
    const passed = new Set(line.map(({ from }) => from));
    for (let next; (next = this.played(line[line.length - 1].to)[0]) && !passed.has(next.from);) {
      passed.add(next.from);
      line.push(next);
    }
    return line;
  }

  /** @param {string} [comment] One of this set's, as it may be put into a page. */
  shown(comment = "") {
    const span = document.createElement("span");
    span[this.#styled ? "innerHTML" : "textContent"] = comment;
    return span;
  }

  /**
   * By position. A card that was last shown or missed stays due until it is played unaided.
   * @returns {Map<string, Standing>}
   */
  standings() {
    const today = dayOf();
    return new Map([...this.cards].map(([fen, key]) => [fen, standingOf(key, today)]));
  }
}

/**
 * @param {string} key
 * @param {string} today
 * @returns {Standing}
 */
export function standingOf(key, today = dayOf()) {
  const attempts = attemptsAt(key);
  if (!attempts.length) return "new";
  const { grade, solved } = attempts[attempts.length - 1];
  const { day = today } = schedule(attempts, [key], today).get(key) ?? {};
  return grade === "clean" && solved && day > today ? "learnt" : "due";
}

/** @param {string} file What a block's `data-file`, or its `index` in the course, names. */
export async function fetchRepertoire(file) {
  return new Repertoire(await fetchFile(file, { failure: "lines.unloaded" }), true);
}
