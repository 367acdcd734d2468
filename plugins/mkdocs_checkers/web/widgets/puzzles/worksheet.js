// Some puzzles of a set on paper, laid out as the build lays out a page of exercises.

import { poseOnPaper } from "../../board/paper.js";
import { find, findAll, make } from "../../page/dom.js";
import { Trouble, words } from "../../page/words.js";
import { unpackLine } from "../../rules/known.js";
import { fenOf } from "../../rules/line.js";
import { isWhiteOnTop } from "../shared/puzzle.js";
import { nameOf } from "./about.js";
import { fitting } from "./choosing.js";
import { readResults } from "../../learner/results.js";

/** @import {Entry, Puzzle} from "../../learner/puzzle-set.js" */
/** @import {Puzzles} from "./puzzles.js" */

const MOST = 60;
const USUAL = 12; // How many are printed at first, if more than `MOST` fit.
const COUNTS = [6, 12, 18, 24, 36, 48, MOST];

export class Worksheet {
  sheet = make("div", { class: "ck-worksheet", hidden: "" });
  /** How many the reader has asked for, if they have. */
  #wanted = 0;

  /** @param {Puzzles} set */
  constructor(set) {
    this.set = set;
    this.count = /** @type {HTMLSelectElement} */ (find(set, "[name=printed]"));
    this.count.addEventListener("change", () => (this.#wanted = Number(this.count.value)));
  }

  /** @param {number} listed How many puzzles fit the filters. */
  offer(listed) {
    const counts = [...COUNTS.filter((count) => count < listed), listed];
    const options = counts
      .filter((count) => count <= MOST)
      .map((count) => new Option(words("puzzles.printed", { count, all: listed }), `${count}`));
    find(this.set, ".ck-limit").textContent =
      listed > MOST ? words("puzzles.print-limit", { most: MOST }) : "";
    // Making them again would close the list while the reader chooses from it.
    if (options.map(({ text }) => text).join("") !== this.count.textContent)
      this.count.replaceChildren(...options);
    this.count.value = `${this.#countOf(listed)}`;
  }

  /** @param {number} listed */
  #countOf(listed) {
    return Math.min(listed, this.#wanted || (listed > MOST ? USUAL : listed));
  }

  /**
   * All that fit the filters, or else as many as are wanted from the one on the board onwards.
   * @param {Entry[]} entries
   */
  #choose(entries) {
    const { filters, state } = this.set;
    const { number } = state.puzzle;
    const listed = state.daily
      ? entries.filter((entry) => entry.number === number)
      : fitting(entries, filters, readResults());
    const count = this.#countOf(listed.length);
    const before = listed.filter((entry) => entry.number < number).length;
    const start = Math.min(before, listed.length - count);
    return { chosen: listed.slice(start, start + count), all: listed.length };
  }

  /** Fetch the puzzles, and open the browser's dialogue. */
  async print() {
    const { puzzleSet, panel, stay } = this.set;
    const { chosen } = this.#choose(await puzzleSet.entries());
    if (!chosen.length) return panel.alert(words("puzzles.none"));
    await Promise.all(chosen.map((entry) => puzzleSet.puzzle(entry)));
    if (!stay.aborted) print();
  }

  /** The browser is about to print, and waits for no promise. */
  layOut() {
    const { puzzleSet, state } = this.set;
    try {
      const { chosen, all } = this.#choose(puzzleSet.entriesAtOnce());
      const count = chosen.length;
      if (!count) return this.#draw([state.puzzle], words("puzzles.none"));
      const puzzles = chosen.map((entry) => puzzleSet.puzzleAtOnce(entry));
      this.#draw(puzzles, count < all ? words("puzzles.print-some", { count, all }) : "");
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      // Offline, say, as such a request does not reach a service worker.
      this.#draw([state.puzzle], words("puzzles.print-one"));
    }
  }

  /**
   * @param {Puzzle[]} puzzles
   * @param {string} note
   */
  #draw(puzzles, note) {
    const figure = /** @type {HTMLElement} */ (this.set.parentElement);
    const own = `.ck-answers > [data-for="${figure.id}"]`;
    let page = figure;
    while (page.parentElement && !page.querySelector(own)) page = page.parentElement;
    const old = findAll(page, own);
    const first = Number(find(this.set, ".ck-task").dataset.number);
    // The page's later questions make room. An excerpt has no answers, and nothing is renumbered.
    for (const { dataset } of old.length ? findAll(page, "[data-number]") : []) {
      if (Number(dataset.number) >= first + old.length)
        dataset.number = `${Number(dataset.number) + puzzles.length - old.length}`;
    }
    old[0]?.before(...puzzles.map((puzzle, at) => answerTo(puzzle, first + at, figure.id)));
    for (const answer of old) answer.remove();
    const cells = puzzles.map((puzzle, at) => this.#cell(puzzle, first + at));
    this.sheet.replaceChildren(...(note ? [make("p", {}, note)] : []), ...cells);
    figure.append(this.sheet);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} number
   */
  #cell(puzzle, number) {
    const { board } = this.set.exercise;
    const { task, book, prompt, title, credit } = puzzle;
    const moves = unpackLine(task.fen, book?.starts[0] ?? "");
    const frame = /** @type {HTMLElement} */ (find(board, ".ck-frame").cloneNode(true));
    frame.querySelector("svg")?.remove();
    if (board.flipped !== isWhiteOnTop(puzzle)) {
      for (const holder of findAll(frame, "[role=grid], [role=row]"))
        holder.append(...[...holder.children].reverse());
    }
    const notes = [title, credit, moves[0] && words("puzzles.after", { move: moves[0].text })];
    const cell = make(
      "div",
      { class: "ck-cell" },
      make(
        "p",
        { class: "ck-task", "data-number": `${number}` },
        make("strong", {}, prompt),
        make("span", { class: "ck-credit" }, notes.filter(Boolean).join(" · ")),
      ),
      make("div", { class: "ck-drawing" }, frame),
    );
    // The frame takes its shape from what holds it.
    for (const trait of ["size", "mirrored"])
      if (trait in board.dataset) find(cell, ".ck-drawing").dataset[trait] = board.dataset[trait];
    poseOnPaper(cell, fenOf({ fen: task.fen, moves }));
    return cell;
  }
}

/**
 * As `page/paper.py` writes it, and with the number by which the set knows the puzzle.
 * @param {Puzzle} puzzle
 * @param {number} number
 * @param {string} figure
 */
function answerTo(puzzle, number, figure) {
  const authors = puzzle.task.book?.moves;
  return make(
    "p",
    { "data-number": `${number}`, "data-for": figure },
    authors || (puzzle.solution ?? ""),
    " ",
    make("small", {}, authors ? words("puzzles.authors") : puzzle.basis),
    " ",
    make("span", {}, [nameOf(puzzle), puzzle.explain].filter(Boolean).join(". ")),
  );
}
