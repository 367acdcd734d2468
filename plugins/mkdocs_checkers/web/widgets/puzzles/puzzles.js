import { readCourse } from "../../learner/course.js";
import { find, findAll, make, showActions, unbroken } from "../../page/dom.js";
import { Widget, define, during } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { dayOf } from "../../storage/attempts.js";
import { amendAddress, topOf } from "../../page/address-bar.js";
import { amended, askedTop } from "../../page/link.js";
import { share } from "../../page/share.js";
import { allAttempts } from "../../storage/history.js";
import { readMark } from "../../learner/marks.js";
import { Panel } from "../shared/panel.js";
import { answersOf, isWhiteOnTop } from "../shared/puzzle.js";
import { TaskJudge } from "../shared/task-judge.js";
import { describe, drawChange, drawAfterword, invitation } from "./about.js";
import { puzzleSetOf } from "../../learner/puzzle-set.js";
import { dailyOf, firstUnsolved, fitting, isCleared, nearest, neighbour } from "./choosing.js";
import { PuzzleList } from "./list.js";
import { ratedAttempts, ratingOf } from "../../learner/rating.js";
import { readResults, countedAttempts, surveySite } from "../../learner/results.js";
import { TimedRun } from "./run.js";
import { drawScoreboard } from "../shared/scoreboard.js";
import { Worksheet } from "./worksheet.js";

/** @import {Exercise} from "../shared/exercise.js" */
/** @import {Entry, Puzzle} from "../../learner/puzzle-set.js" */

/**
 * The puzzle on the board, and while the reader waits for another, how to `choose` that.
 * @typedef {(entries: Entry[]) => Entry | undefined | Promise<Entry | Puzzle | undefined>} Choice
 * @typedef {{puzzle: Puzzle, choose?: Choice, top?: boolean, daily?: string,
 *   run?: "ready" | "going"}} State `daily` is a date. A run poses puzzles of its own.
 */

const FILTERS = ["difficulty", "theme", "show", "order"];
const NEAR = 200; // The page's own puzzle needs no download, so it will do if it is this near.

/**
 * Many exercises on one board.
 * @extends {Widget<State>}
 */
export class Puzzles extends Widget {
  puzzleSet = puzzleSetOf(this.data("index"));
  panel = new Panel(this);
  list = new PuzzleList(this, (number) => this.goTo(number));
  run = new TimedRun(this);
  worksheet = new Worksheet(this);
  /** @type {string[]} The keys of the puzzles that this visit has shown, to go back through. */
  trail = [];
  today = dayOf();

  setUp() {
    customElements.upgrade(this);
    const { board } = this.exercise;
    this.panel.bind({
      previous: () => this.change((entries) => this.previous(entries)),
      next: () => this.change((entries) => this.next(this.fitting(entries))),
      puzzles: () => this.mode === "puzzles" || this.begin(),
      daily: () => this.turnTo(this.daily(dayOf())),
      ...(this.hasRun && { run: () => this.mode === "run" || this.turnTo({ run: "ready" }) }),
      "start-run": () => this.turnTo({ run: "going" }),
      "end-run": () => this.turnTo({ run: "ready" }),
      share: () => this.share(),
      print: () => this.worksheet.print(),
    });
    // An address on a disk is of no use to anyone else.
    this.panel.action("share").hidden = !location.protocol.startsWith("http");
    find(this, ".ck-fields").addEventListener("change", () => this.begin());
    find(this, ".ck-go").addEventListener("submit", (event) => {
      event.preventDefault();
      this.goTo(Number(this.panel.field("number").value.match(/\d+/)?.[0]));
    });
    this.addEventListener("judged", () => this.retally());
    this.panel.action("hint").addEventListener("click", () => this.retally());
    const signal = this.stay;
    addEventListener("storage", () => this.retally(), { signal });
    document.addEventListener("visibilitychange", () => this.followDate(), { signal });
    addEventListener("focus", () => this.today === dayOf() || this.followDate(), { signal });
    const stop = () => this.state.run && this.enter({ ...this.state, run: "ready" });
    addEventListener("pagehide", stop, { signal });
    addEventListener("beforeprint", () => this.worksheet.layOut(), { signal });
    board.addEventListener("flip", () => amendAddress({ top: topOf(board) }));
    this.open(new URLSearchParams(location.search));
    // The survey wants it after the first attempt, when Python's download has the line.
    readCourse().catch((error) => console.info("checkers: the course cannot be read yet:", error));
  }

  /** A tab that was left open moves on to the new day's puzzle, unless the last is half done. */
  followDate() {
    const [before, { daily }] = [this.today, this.state];
    this.today = dayOf();
    if (daily !== before || before === this.today) return this.retally();
    const { exercise } = this;
    const busy = exercise.state && !exercise.solver.atStart && !exercise.state.attempt.solved;
    this.enter(busy ? this.state : { puzzle: this.state.puzzle, ...this.daily(this.today) });
  }

  /** @param {URLSearchParams} query */
  open(query) {
    const puzzle = /** @type {Puzzle} */ (this.data("first"));
    const unknown = FILTERS.find((name) => !this.filter(name, query.get(name) ?? ""));
    const wanted = query.get("puzzle");
    if (unknown) this.panel.alert(words("puzzles.no-filter", { name: `${query.get(unknown)}` }));
    const top = askedTop();
    if (query.has("run") && this.hasRun) return this.enter({ puzzle, run: "ready" });
    const daily = query.get("daily")?.replace(/^(today)?$/i, dayOf());
    if (daily && isDate(daily)) return this.enter({ puzzle, top, ...this.daily(daily) });
    if (daily) this.panel.alert(words("puzzles.no-date", { date: daily }));
    const choose = async (/** @type {Entry[]} */ entries) => {
      if (!wanted) return this.first(entries);
      const linked =
        entries.find(({ key }) => key === wanted) ?? (await this.puzzleSet.retiredPuzzle(wanted));
      if (!linked) this.panel.alert(words("puzzles.unknown"));
      return linked ?? this.first(entries);
    };
    const here = wanted ? wanted === puzzle.key : this.suits(puzzle);
    this.enter({ puzzle, choose: here ? undefined : choose, top });
  }

  /** @param {Puzzle} puzzle Whether it will do as the first, without a look at the others. */
  suits({ key, rating = 0, starter }) {
    if (Object.values(this.filters).some(Boolean)) return false;
    if (!this.byRating) return readMark(key)?.result !== "right";
    if (isTried(key)) return false;
    if (starter && !ratedAttempts(this.attempts).length) return true;
    return Math.abs(rating - ratingOf(this.attempts).rating) <= NEAR;
  }

  /** The set's game, if that must be named. */
  get variant() {
    return this.exercise.board.dataset.variant;
  }

  /** All the reader's attempts, of which those in this game are rated. */
  get attempts() {
    return countedAttempts(this.variant);
  }

  get mode() {
    return this.state.run ? "run" : this.state.daily ? "daily" : "puzzles";
  }

  get hasRun() {
    return !!this.querySelector("[data-do=run]");
  }

  get byRating() {
    return this.select("order")?.value === "by-rating";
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

  /** The value of each that is not at its first choice. */
  get filters() {
    const chosen = (/** @type {HTMLSelectElement | null} */ select) =>
      select?.selectedIndex ? select.value : "";
    return Object.fromEntries(FILTERS.map((name) => [name, chosen(this.select(name))]));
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
    select.value = choice ?? choices[0];
    return !value || choice !== undefined;
  }

  /**
   * Congratulate a reader who has no missed or unsolved puzzle left, if that is what they listed.
   * @param {Entry[]} entries
   */
  cheer(entries) {
    if (!isCleared(entries, this.filters, readResults())) return false;
    const code = this.filters.show === "missed" ? "puzzles.cleared.missed" : "puzzles.cleared.new";
    this.panel.alert(make("span", { class: "ck-success" }, words(code)));
    return true;
  }

  /** @param {Entry[]} entries Once the reader has cleared their list, they go on with the rest. */
  fitting(entries) {
    if (this.cheer(entries)) this.filter("show", "");
    const found = fitting(entries, this.filters, readResults());
    if (!found.length) this.panel.alert(words("puzzles.none"));
    return found;
  }

  /** @param {Entry[]} entries */
  first(entries) {
    const found = this.fitting(entries);
    return this.byRating ? nearest(found, this.attempts) : firstUnsolved(found, readResults());
  }

  /** @param {Entry[]} listed */
  next(listed) {
    const unseen = listed.filter(({ key }) => !this.trail.includes(key));
    const near = this.byRating ? nearest(unseen, this.attempts) : undefined;
    return near ?? neighbour(listed, this.state.puzzle.number, 1);
  }

  /** @param {Entry[]} entries */
  previous(entries) {
    const [before] = this.byRating && this.trail.length > 1 ? this.trail.splice(-2) : [];
    const seen = entries.find(({ key }) => key === before);
    return seen ?? neighbour(this.fitting(entries), this.state.puzzle.number, -1);
  }

  /** Start on the puzzles that fit the filters. */
  begin() {
    this.change((entries) => this.first(entries));
  }

  /** @param {string} day */
  daily(day) {
    return { daily: day, choose: (/** @type {Entry[]} */ entries) => dailyOf(entries, day) };
  }

  /** @param {Partial<State>} mode */
  turnTo(mode) {
    this.enter({ puzzle: this.state.puzzle, ...mode });
    find(this, ".ck-task").scrollIntoView({ block: "nearest" });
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
  async show({ puzzle, choose, top, daily, run }, signal) {
    const { puzzleSet, exercise, mode } = this;
    this.dataset.mode = mode;
    if (mode !== "puzzles") find(this, ".ck-modes").hidden = false;
    for (const tab of findAll(this, ".ck-modes button"))
      tab.ariaPressed = `${tab.dataset.do === mode}`;
    showActions(this, { "start-run": run === "ready", "end-run": run === "going" });
    if (run) return this.showRun(signal);
    if (choose) {
      exercise.wait();
      // A puzzle can be chosen without the survey. If that fails, `tally` says so.
      const surveyed = Promise.allSettled([surveySite(puzzleSet)]);
      const [entries] = await during(signal, Promise.all([puzzleSet.entries(), surveyed]));
      const found = await during(signal, choose(entries));
      const other = found && found.key !== puzzle.key ? found : puzzle;
      const chosen = "task" in other ? other : await during(signal, puzzleSet.puzzle(other));
      return this.enter({ puzzle: chosen, top, daily });
    }
    const dated = daily === dayOf() ? "today" : daily; // So that a bookmark serves every day.
    amendAddress({ puzzle: !daily && puzzle.key, ...this.filters, daily: dated, run: false });
    if (this.trail.at(-1) !== puzzle.key) this.trail.push(puzzle.key);
    this.label(puzzle, daily);
    if (daily === dayOf()) this.today = daily;
    const posed = exercise.state?.attempt;
    if (posed?.item === puzzle.key && posed.setting.mode === mode) exercise.solver.stopWaiting();
    else this.pose(puzzle, mode, top);
    await this.tally();
  }

  /** @param {AbortSignal} signal */
  async showRun(signal) {
    const { puzzle, run } = this.state;
    amendAddress({ puzzle: false, daily: false, run: 1 });
    if (!this.exercise.state) this.pose(puzzle, "run");
    this.exercise.wait();
    find(this, ".ck-task strong").textContent = words("puzzles.run.title");
    const entries = await during(signal, this.puzzleSet.entries());
    await during(signal, this.tally());
    const set = await during(signal, this.puzzleSet.name());
    if (run === "ready") return this.run.report(set);
    await this.run.play(entries, set, signal);
    this.enter({ puzzle, run: "ready" });
  }

  /** @param {unknown} error */
  fail(error) {
    const { puzzle, choose, top, run } = this.state;
    if (choose) this.enter({ puzzle, top });
    if (run === "going") this.enter({ puzzle, run: "ready" });
    this.panel.alert(explained(error));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} [daily]
   */
  label(puzzle, daily) {
    for (const [part, text] of Object.entries(describe(puzzle, daily)))
      find(this, part).replaceChildren(...unbroken(text ?? ""));
  }

  /**
   * Only a first attempt is rated, so a later one cannot replace it even if the clock is set back.
   * @param {Puzzle} puzzle
   * @param {string} mode
   * @param {boolean} [top] Whether White is at the top, if the address says.
   */
  pose(puzzle, mode, top, answers = answersOf(puzzle)) {
    const { key, task, theme } = puzzle;
    const { exercise } = this;
    exercise.board.face(top ?? isWhiteOnTop(puzzle));
    amendAddress({ top: top !== undefined && topOf(exercise.board) });
    const rating = isTried(key) || puzzle.retired ? undefined : puzzle.rating;
    exercise.pose(key, new TaskJudge(exercise, task, puzzle.book, answers), {
      rating,
      theme,
      mode,
      variant: this.variant,
    });
    void answers.fetch();
  }

  async share() {
    const { puzzle, daily, run } = this.state;
    const text = run ? this.run.invitation(await this.puzzleSet.name()) : invitation(puzzle, daily);
    // The link has no filters, since they would give the theme away.
    const query = run ? { run: 1 } : daily ? { daily } : { puzzle: puzzle.key };
    const url = amended(location.pathname + location.hash, query); // A lesson may be in the fragment.
    if ((await share({ text, url })) !== "unable") return;
    const copied = await this.panel.copy(`${text} ${url}`, words("puzzles.uncopied"));
    if (copied) this.panel.alert(words("puzzles.copied"));
  }

  retally() {
    this.tally().catch((error) => this.panel.alert(explained(error)));
  }

  /** Show what is solved and where the reader stands, and fetch the puzzle that would be next. */
  async tally() {
    const { puzzleSet } = this;
    const [entries, set] = await Promise.all([
      puzzleSet.entries(),
      puzzleSet.name(),
      surveySite(puzzleSet),
    ]);
    const { puzzle, run } = this.state;
    const [results, attempts] = [readResults(), this.attempts];
    const runs = this.run.runsOn(set);
    const offered = this.hasRun && !find(this, ".ck-modes").hidden;
    const scoreboard = drawScoreboard(attempts, offered || runs.length ? runs : undefined);
    find(this, ".ck-scoreboard").replaceChildren(...scoreboard);
    const attempt = this.exercise.state?.attempt;
    if (run || attempt?.item !== puzzle.key) return;
    drawChange(find(this, ".ck-change"), attempt, attempts);
    const entry = entries.find(({ key }) => key === puzzle.key);
    find(this, ".ck-theme").replaceChildren(...drawAfterword(entry, attempt));
    const solved = entries.filter(({ key }) => results.get(key)?.result === "right").length;
    find(this, ".ck-panel progress").setAttribute("value", `${solved / entries.length}`);
    find(this, ".ck-tally").textContent = words("puzzles.tally", { solved, all: entries.length });
    const listed = fitting(entries, this.filters, results);
    if (attempt.solved) this.cheer(entries);
    this.list.show(listed, results, puzzle.number);
    this.worksheet.offer(listed.length);
    const next = this.next(listed);
    // If this fails, it is asked for again, and reported, when the reader wants it.
    if (next) await Promise.allSettled([puzzleSet.puzzle(next)]);
  }
}

/** @param {string} key */
function isTried(key) {
  return allAttempts().some(({ item }) => item === key);
}

/** @param {string} text */
function isDate(text) {
  return new Date(text).toJSON()?.slice(0, 10) === text;
}

define("checkers-puzzles", Puzzles);
