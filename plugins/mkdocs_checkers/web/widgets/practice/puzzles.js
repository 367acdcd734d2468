import { find, findAll } from "../../page/dom.js";
import { Widget, define, during } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { Prepared } from "../../rules/prepared.js";
import { amendAddress, askedTop, topOf } from "../../storage/link.js";
import { readMark } from "../../storage/marks.js";
import { Panel } from "../panel.js";
import { Catalogue } from "./catalogue.js";
import { firstUnsolved, fitting, neighbour, readResults } from "./choosing.js";
import { PuzzleList } from "./list.js";

/** @import {Exercise} from "../lesson/exercise.js" */
/** @import {Entry, Puzzle} from "./catalogue.js" */

/**
 * The puzzle on the board, and while the reader waits for another, how to `choose` that.
 * @typedef {(entries: Entry[]) => Entry | undefined} Choice
 * @typedef {{puzzle: Puzzle, choose?: Choice, top?: boolean}} State
 */

const FILTERS = ["difficulty", "theme", "show"];

/**
 * Many exercises on one board.
 * @extends {Widget<State>}
 */
class Puzzles extends Widget {
  catalogue = new Catalogue(this.data("index"));
  panel = new Panel(this);
  list = new PuzzleList(this, (number) => this.goTo(number));

  setUp() {
    customElements.upgrade(this);
    const { board } = this.exercise;
    this.panel.bind({ previous: () => this.seek(-1), next: () => this.seek(1) });
    find(this, ".ck-fields").addEventListener("change", () => this.seek(1, 0));
    find(this, ".ck-go").addEventListener("submit", (event) => {
      event.preventDefault();
      this.goTo(Number(this.panel.field("number").value.match(/\d+/)?.[0]));
    });
    this.addEventListener("judged", () => this.retally());
    addEventListener("storage", () => this.retally(), { signal: this.stay });
    board.addEventListener("flip", () => amendAddress({ top: topOf(board) }));
    this.open(new URLSearchParams(location.search));
  }

  /** @param {URLSearchParams} query */
  open(query) {
    const puzzle = /** @type {Puzzle} */ (this.data("first"));
    const unknown = FILTERS.find((name) => !this.filter(name, query.get(name) ?? ""));
    const wanted = query.get("puzzle");
    if (unknown) this.panel.alert(words("puzzles.no-filter", { name: `${query.get(unknown)}` }));
    /** @type {Choice} */
    const choose = (entries) => {
      const linked = entries.find(({ key }) => key === wanted);
      if (wanted && !linked) this.panel.alert(words("puzzles.unknown"));
      return linked ?? firstUnsolved(this.fitting(entries), readResults());
    };
    const fresh = !Object.values(this.filters).some(Boolean) && !this.isSolved(puzzle);
    const here = wanted ? wanted === puzzle.key : fresh;
    this.enter({ puzzle, choose: here ? undefined : choose, top: askedTop() });
  }

  get exercise() {
    return /** @type {Exercise} */ (find(this, "checkers-exercise"));
  }

  /**
   * A set has a filter only for what its puzzles say of themselves.
   * @param {string} name
   */
  select(name) {
    return /** @type {HTMLSelectElement | null} */ (this.querySelector(`[name=${name}]`));
  }

  get filters() {
    return Object.fromEntries(FILTERS.map((name) => [name, this.select(name)?.value ?? ""]));
  }

  /**
   * Set a filter. False if it has no such choice.
   * @param {string} name
   * @param {string} value
   */
  filter(name, value) {
    const select = this.select(name);
    if (!select) return !value;
    const choices = findAll(select, "option").map((each) => `${each.getAttribute("value")}`);
    const choice = choices.find((each) => each.toLowerCase() === value.toLowerCase());
    select.value = choice ?? "";
    return choice !== undefined;
  }

  /** @param {Entry[]} entries */
  fitting(entries) {
    const found = fitting(entries, this.filters, readResults());
    if (!found.length) this.panel.alert(words("puzzles.none"));
    return found;
  }

  /** @param {{key: string}} puzzle */
  isSolved({ key }) {
    return readMark(key)?.result === "right";
  }

  /** @param {number} direction */
  seek(direction, from = this.state.puzzle.number) {
    this.change((entries) => neighbour(this.fitting(entries), from, direction));
  }

  /** @param {number} number */
  goTo(number) {
    this.change((entries) => {
      const found = entries.find((entry) => entry.number === number);
      const last = entries[entries.length - 1].number;
      if (!found) this.panel.alert(words("puzzles.no-number", { last }));
      else find(this, ".ck-task").scrollIntoView({ block: "nearest" });
      return found;
    });
  }

  /** @param {Choice} choose */
  change(choose) {
    this.panel.alert();
    this.enter({ puzzle: this.state.puzzle, choose });
  }

  /**
   * @param {State} state
   * @param {AbortSignal} signal
   */
  async show({ puzzle, choose, top }, signal) {
    const { catalogue, exercise } = this;
    if (choose) {
      exercise.wait();
      const entry = choose(await during(signal, catalogue.entries()));
      const other = entry && entry.key !== puzzle.key;
      return this.enter({
        puzzle: other ? await during(signal, catalogue.puzzle(entry)) : puzzle,
        top,
      });
    }
    amendAddress({ puzzle: puzzle.key, ...this.filters });
    if (exercise.state?.key === puzzle.key) exercise.stopWaiting();
    else this.pose(puzzle, top);
    const listed = await during(signal, this.tally());
    const next = neighbour(listed, puzzle.number, 1);
    // If this fails, it is asked for again, and reported, when the reader wants it.
    if (next) await Promise.allSettled([catalogue.puzzle(next)]);
  }

  /** @param {unknown} error */
  fail(error) {
    const { puzzle, choose, top } = this.state;
    if (choose) this.enter({ puzzle, top });
    this.panel.alert(explained(error));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {boolean} [top] Whether White is at the top, if the address says.
   */
  pose(puzzle, top) {
    const { key, number, task, difficulty, title } = puzzle;
    const { exercise } = this;
    exercise.board.face(top ?? (task.book ? task.book.side === "black" : task.fen[0] === "B"));
    amendAddress({ top: top !== undefined && topOf(exercise.board) });
    const named = [title, difficulty].filter(Boolean).join(" · ");
    const texts = {
      ".ck-task strong": puzzle.prompt,
      ".ck-basis": puzzle.basis,
      ".ck-hint": puzzle.hint,
      ".ck-explain": puzzle.explain,
      ".ck-credit": puzzle.credit,
      ".ck-title": words(named ? "puzzles.title" : "puzzles.plain-title", { number, name: named }),
    };
    for (const [part, text] of Object.entries(texts)) find(this, part).textContent = text ?? "";
    const answers = new Prepared(puzzle.answers ?? null, puzzle.file ?? null, key);
    exercise.pose(key, task, answers, puzzle.book);
    void answers.fetch();
  }

  retally() {
    this.tally().catch((error) => this.panel.alert(explained(error)));
  }

  /** Show what is solved. Returns the puzzles that are listed. */
  async tally() {
    const entries = await this.catalogue.entries();
    const { puzzle } = this.state;
    const results = readResults();
    const solved = entries.filter(({ key }) => results.get(key)?.result === "right").length;
    // The theme is half of the answer, so it is named afterwards.
    const theme =
      puzzle.theme && this.isSolved(puzzle) && words("puzzles.its-theme", { theme: puzzle.theme });
    const count = words("puzzles.tally", { solved, all: entries.length });
    find(this, ".ck-panel progress").setAttribute("value", `${solved / entries.length}`);
    find(this, ".ck-tally").textContent = `${count} ${theme || ""}`;
    const listed = fitting(entries, this.filters, results);
    this.list.show(listed, results, puzzle.number);
    return listed;
  }
}

define("checkers-puzzles", Puzzles);
