import { find } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { readMark } from "../../storage/marks.js";
import { Panel } from "../panel.js";

/** @import {Task} from "../../rules/protocol.js" */
/** @import {Exercise} from "../lesson/exercise.js" */

/** @typedef {{key: string, task: Task, prompt: string, difficulty: string, theme: string}} Puzzle */

const FILTERS = ["difficulty", "theme", "show"];

/**
 * Many exercises on one board. The state is the place in the list of the one shown.
 * @extends {Widget<number>}
 */
class Puzzles extends Widget {
  /** @type {Puzzle[]} */
  puzzles = this.data("puzzles");
  panel = new Panel(this);

  setUp() {
    customElements.upgrade(this);
    this.panel.bind({ previous: () => this.seek(-1), next: () => this.seek(1) });
    this.addEventListener("change", () => this.seek(1, -1));
    this.addEventListener("judged", () => this.tally());
    const unsolved = this.puzzles.findIndex(({ key }) => readMark(key)?.result !== "right");
    const query = new URLSearchParams(location.search);
    for (const name of FILTERS) this.panel.field(name).value = query.get(name) ?? "";
    for (const name of FILTERS) this.panel.field(name).value ||= ""; // It may name a choice that is gone.
    const linked = this.puzzles.findIndex(({ key }) => key === query.get("puzzle"));
    this.enter(linked < 0 ? Math.max(0, unsolved) : linked);
  }

  /** Keep the reader's place in the address, for a reload or the Back button. */
  bookmark() {
    const url = new URL(location.href);
    url.searchParams.set("puzzle", this.puzzles[this.state].key);
    for (const name of FILTERS) {
      if (this.panel.field(name).value) url.searchParams.set(name, this.panel.field(name).value);
      else url.searchParams.delete(name);
    }
    history.replaceState(history.state, "", url);
  }

  /** @param {Puzzle} puzzle */
  fits({ key, difficulty, theme }) {
    const mark = readMark(key);
    const shown = { new: mark?.result !== "right", missed: !!mark?.missed }[
      this.panel.field("show").value
    ];
    const wanted = (/** @type {string} */ name, /** @type {string} */ value) =>
      ["", value].includes(this.panel.field(name).value);
    return (shown ?? true) && wanted("difficulty", difficulty) && wanted("theme", theme);
  }

  /** @param {number} direction */
  seek(direction, from = this.state) {
    const { length } = this.puzzles;
    this.panel.alert();
    for (let step = 1; step <= length; step++) {
      const index = (from + direction * step + length) % length;
      if (!this.fits(this.puzzles[index])) continue;
      this.enter(index);
      return this.bookmark();
    }
    this.panel.alert(words("puzzles.none"));
  }

  /** @param {number} index */
  show(index) {
    const { key, task, prompt, difficulty } = this.puzzles[index];
    const exercise = /** @type {Exercise} */ (find(this, "checkers-exercise"));
    exercise.board.face(task.fen[0] === "B");
    exercise.pose(key, task);
    find(exercise, ".ck-task strong").textContent = prompt;
    find(this, ".ck-title").textContent = words("puzzles.title", { number: index + 1, difficulty });
    this.tally();
  }

  tally() {
    const { puzzles, state: index } = this;
    const solved = puzzles.filter(({ key }) => readMark(key)?.result === "right");
    // The theme is half of the answer, so it is named afterwards.
    const theme = solved.includes(puzzles[index])
      ? words("puzzles.its-theme", { theme: puzzles[index].theme })
      : "";
    const count = words("puzzles.tally", { solved: solved.length, all: puzzles.length });
    find(this, ".ck-tally").textContent = `${count} ${theme}`;
  }
}

define("checkers-puzzles", Puzzles);
