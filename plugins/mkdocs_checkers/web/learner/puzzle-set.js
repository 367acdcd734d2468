// A set of puzzles, fetched as it is wanted. `blocks/puzzles/index.py` gives the form.

import { fetchFile, urlOf } from "../page/fetch.js";
import { Trouble, words } from "../page/words.js";

/** @import {Answers, Task} from "../rules/protocol.js" */

/**
 * @typedef {{defences: number, starts: string[]}} Defences How many the author gives and, if the
 *   opponent moves first, its packed move in each.
 * @typedef {{key: string, number: number, task: Task, prompt: string, basis: string,
 *   difficulty?: string, theme?: string, title?: string, credit?: string, hint?: string,
 *   explain?: string, book?: Defences, answers?: Answers, file?: string, rating?: number,
 *   computed?: boolean, solution?: string, retired?: boolean, starter?: boolean}} Puzzle
 * @typedef {{key: string, place: number, number: number, difficulty: string, theme: string,
 *   themeName: string, rating: number, starter: boolean}} Entry
 *   What is known of a puzzle without fetching it. No rating is 0. A `starter` suits a new reader.
 * @typedef {{names: string[], of: number[]}} Column
 * @typedef {{keys: string, skips: number[], difficulty: Column, theme: Column, ratings: number[],
 *   themeNames: Record<string, string>, size: number, pieces: (string | Puzzle[])[],
 *   retired?: string | Index, set?: string, starters?: string}} Index
 */

export class PuzzleSet {
  #index;
  /** @type {Map<string, any>} */
  #arrived = new Map();
  /** @type {Entry[] | undefined} */
  #entries;

  /** @param {string | Index} index */
  constructor(index) {
    this.#index = index;
  }

  async entries() {
    const index = await this.#open(this.#index);
    return (this.#entries ??= entriesOf(index));
  }

  /** @param {Entry} entry */
  async puzzle({ place }) {
    const { pieces, size } = await this.#open(this.#index);
    return (await this.#open(pieces[Math.floor(place / size)]))[place % size];
  }

  /** What names the set: the key of its first puzzle, even if that is retired. */
  async name() {
    const { set, keys } = await this.#open(this.#index);
    return set ?? `${keysIn(keys)[0]}`;
  }

  async retiredKeys() {
    const entries = await (await this.#retired())?.entries();
    return entries?.map(({ key }) => key) ?? [];
  }

  /**
   * @param {string} key
   * @returns {Promise<Puzzle | undefined>}
   */
  async retiredPuzzle(key) {
    const retired = await this.#retired();
    const entry = (await retired?.entries())?.find((each) => each.key === key);
    if (retired && entry) return { ...(await retired.puzzle(entry)), rating: 0, retired: true };
  }

  async #retired() {
    const { retired } = await this.#open(this.#index);
    return retired ? puzzleSetOf(retired) : undefined;
  }

  entriesAtOnce() {
    return (this.#entries ??= entriesOf(this.#openAtOnce(this.#index)));
  }

  /** @param {Entry} entry */
  puzzleAtOnce({ place }) {
    const { pieces, size } = this.#openAtOnce(this.#index);
    return this.#openAtOnce(pieces[Math.floor(place / size)])[place % size];
  }

  /**
   * This holds the page still while it fetches, which is only for a browser that is about to print.
   * @template {object} Content
   * @param {string | Content} file
   * @returns {Content}
   */
  #openAtOnce(file) {
    if (typeof file !== "string") return file;
    if (this.#arrived.has(file)) return this.#arrived.get(file);
    const request = new XMLHttpRequest();
    request.open("GET", urlOf(file), false);
    try {
      request.send();
      this.#arrived.set(file, JSON.parse(request.responseText));
    } catch {
      throw new Trouble(words("error.puzzles"));
    }
    return this.#arrived.get(file);
  }

  /**
   * @template {object} Content
   * @param {string | Content} file Its name, or on a page that has no files its content.
   * @returns {Promise<Content>}
   */
  async #open(file) {
    if (typeof file !== "string") return file;
    const content = await fetchFile(file, { failure: "error.puzzles" });
    this.#arrived.set(file, content);
    return content;
  }
}

/** @type {Map<string | Index, PuzzleSet>} */
const puzzleSets = new Map();

/** @param {string | Index} index Each set is fetched once, however many ask for it. */
export function puzzleSetOf(index) {
  const puzzleSet = puzzleSets.get(index) ?? new PuzzleSet(index);
  puzzleSets.set(index, puzzleSet);
  return puzzleSet;
}

/** @param {string} keys Several in a row. */
export function keysIn(keys) {
  return keys.match(/.{12}/g) ?? [];
}

/**
 * @param {Index} index
 * @returns {Entry[]}
 */
function entriesOf({ keys, skips, difficulty, theme, themeNames, ratings, starters }) {
  let number = 0;
  return keysIn(keys).map((key, place) => {
    number += 1 + (skips[place] ?? 0);
    const cell = (/** @type {Column} */ { names, of }) => names[of[place] ?? 0];
    const rating = ratings[place] ?? 0;
    const themed = { theme: cell(theme), themeName: themeNames[cell(theme)] };
    const starter = starters?.[place] === "1";
    return { key, place, number, difficulty: cell(difficulty), ...themed, rating, starter };
  });
}
