import { define, find } from "./dom.js";
import "./exercise.js";
import { readMark } from "./marks.js";
import { Tool } from "./tool.js";

/** @import {Exercise} from "./exercise.js" */
/** @import {Task} from "./types.js" */

/** @typedef {{key: string, task: Task, prompt: string, difficulty: string, theme: string}} Puzzle */

const FILTERS = ["difficulty", "theme", "show"];

/** Many exercises, one at a time, on one board. */
class Puzzles extends Tool {
  /** @type {Puzzle[]} */
  puzzles = this.data("puzzles");
  index = 0;

  setUp() {
    customElements.upgrade(this);
    this.bind({ previous: () => this.seek(-1), next: () => this.seek(1) });
    this.addEventListener("change", () => this.seek(1, -1));
    this.addEventListener("judged", () => this.tally());
    const unsolved = this.puzzles.findIndex(({ key }) => readMark(key)?.result !== "right");
    const query = new URLSearchParams(location.search);
    for (const name of FILTERS) this.field(name).value = query.get(name) ?? "";
    for (const name of FILTERS) this.field(name).value ||= ""; // It may name a choice that is gone.
    const linked = this.puzzles.findIndex(({ key }) => key === query.get("puzzle"));
    this.show(linked < 0 ? Math.max(0, unsolved) : linked);
  }

  /** Keep the reader's place in the address, for a reload or the Back button. */
  bookmark() {
    const url = new URL(location.href);
    url.searchParams.set("puzzle", this.puzzles[this.index].key);
    for (const name of FILTERS) {
      if (this.field(name).value) url.searchParams.set(name, this.field(name).value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
  }

  /** @param {Puzzle} puzzle */
  fits({ key, difficulty, theme }) {
    const mark = readMark(key);
    const shown = { new: mark?.result !== "right", missed: !!mark?.missed }[
      this.field("show").value
    ];
    const wanted = (/** @type {string} */ name, /** @type {string} */ value) =>
      ["", value].includes(this.field(name).value);
    return (shown ?? true) && wanted("difficulty", difficulty) && wanted("theme", theme);
  }

  /** @param {number} direction */
  seek(direction, from = this.index) {
    const { length } = this.puzzles;
    this.alert();
    for (let step = 1; step <= length; step++) {
      const index = (from + direction * step + length) % length;
      if (!this.fits(this.puzzles[index])) continue;
      this.show(index);
      return this.bookmark();
    }
    this.alert("No puzzle fits those choices.");
  }

  /** @param {number} index */
  show(index) {
    const { key, task, prompt, difficulty } = this.puzzles[(this.index = index)];
    const exercise = /** @type {Exercise} */ (find(this, "checkers-exercise"));
    exercise.board.face(task.fen[0] === "B");
    exercise.dataset.key = key;
    Object.assign(exercise, { task, missed: false });
    exercise.resume([]);
    exercise.showTick();
    find(exercise, ".ck-task strong").textContent = prompt;
    find(this, ".ck-title").textContent = `Puzzle ${index + 1}: ${difficulty}`;
    this.tally();
  }

  tally() {
    const { puzzles, index } = this;
    const solved = puzzles.filter(({ key }) => readMark(key)?.result === "right");
    // The theme is half of the answer, so it is named afterwards.
    const theme = solved.includes(puzzles[index])
      ? ` This one's theme: ${puzzles[index].theme}.`
      : "";
    find(this, ".ck-tally").textContent =
      `You have solved ${solved.length} of ${puzzles.length}.${theme}`;
  }
}

define("checkers-puzzles", Puzzles);
