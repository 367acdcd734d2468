import { find, findAll } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { Prepared } from "../../rules/prepared.js";
import { amendAddress, shareTop } from "../../storage/link.js";
import { readMark } from "../../storage/marks.js";
import { Panel } from "../panel.js";

/** @import {Task} from "../../rules/protocol.js" */
/** @import {Exercise} from "../lesson/exercise.js" */

/**
 * @typedef {{key: string, task: Task, prompt: string, difficulty: string, theme: string,
 *   file: string}} Puzzle
 */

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
    const query = new URLSearchParams(location.search);
    const unknown = FILTERS.filter((name) => !this.filter(name, query.get(name) ?? ""));
    const [wanted, top] = [query.get("puzzle"), query.get("top") ?? undefined];
    const fitting = this.puzzles.filter((puzzle) => this.fits(puzzle));
    const linked = this.puzzles.find(({ key }) => key === wanted);
    const first = fitting.find(({ key }) => readMark(key)?.result !== "right") ?? fitting[0];
    this.enter(this.puzzles.indexOf(linked ?? first ?? this.puzzles[0]));
    amendAddress({ top });
    shareTop(this.exercise.board);
    if (wanted && !linked) this.panel.alert(words("puzzles.unknown"));
    else if (unknown.length)
      this.panel.alert(words("puzzles.no-filter", { name: `${query.get(unknown[0])}` }));
    else if (!linked && !first) this.panel.alert(words("puzzles.none"));
  }

  get exercise() {
    return /** @type {Exercise} */ (find(this, "checkers-exercise"));
  }

  /**
   * Set a filter. False if it has no such choice.
   * @param {string} name
   * @param {string} value
   */
  filter(name, value) {
    const choices = findAll(this.panel.field(name), "option").map(
      (each) => `${each.getAttribute("value")}`,
    );
    const choice = choices.find((each) => each.toLowerCase() === value.toLowerCase());
    this.panel.field(name).value = choice ?? "";
    return choice !== undefined;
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
      if (this.fits(this.puzzles[index])) return this.enter(index);
    }
    this.panel.alert(words("puzzles.none"));
  }

  /** @param {number} index */
  show(index) {
    const { key, task, prompt, difficulty, file } = this.puzzles[index];
    const { exercise } = this;
    const filters = Object.fromEntries(FILTERS.map((name) => [name, this.panel.field(name).value]));
    amendAddress({ puzzle: key, ...filters, top: undefined });
    exercise.board.face(task.fen[0] === "B");
    exercise.pose(key, task, new Prepared(null, file));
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
    find(this, ".ck-panel progress").setAttribute("value", `${solved.length / puzzles.length}`);
    find(this, ".ck-tally").textContent = `${count} ${theme}`;
  }
}

define("checkers-puzzles", Puzzles);
