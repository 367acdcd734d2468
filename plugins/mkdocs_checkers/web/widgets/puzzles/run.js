import { find, make } from "../../page/dom.js";
import { numeral } from "../../page/formats.js";
import { during, pause } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { dayOf } from "../../storage/attempts.js";
import { RUNS } from "../../storage/runs.js";
import { troubleOf } from "../../storage/store.js";
import { ladderOf } from "./choosing.js";
import { bestOf } from "../shared/scoreboard.js";
import { answersOf } from "../shared/puzzle.js";

/** @import {Run} from "../../storage/runs.js" */
/** @import {Entry} from "../../learner/puzzle-set.js" */

const RUN_MS = 180_000;
const HURRY_MS = 15_000;
const TICK_MS = 100;
const VERDICT_MS = { solved: 1000, guessed: 2000, missed: 2000 };
const MOST_MISSES = 3;
const MOST_PUZZLES = 50;

/** Puzzles against the clock. It runs only on the reader's move, so a slow line costs them nothing. */
export class TimedRun {
  /** @type {{run: Run, record: boolean, trouble: string} | undefined} The latest in this tab. */
  #ended;
  #left = RUN_MS;

  /** @param {import("./puzzles.js").Puzzles} block */
  constructor(block) {
    this.block = block;
  }

  /**
   * The runs on a set, the latest first.
   * @param {string} name
   */
  runsOn(name) {
    return RUNS.values().filter(({ set }) => set === name);
  }

  /**
   * Say how the last run went, or what a run is.
   * @param {string} set
   */
  report(set) {
    const { run = this.runsOn(set).at(0), record, trouble = "" } = this.#ended ?? {};
    const count = run?.solved ?? 0;
    const said = this.#ended
      ? [words("puzzles.run.over", { count }), record && words("puzzles.run.record")]
      : [words("puzzles.run.rules"), run && words("puzzles.run.last", { count })];
    this.block.exercise.board.say(said.filter(Boolean).join(" "), trouble);
    this.#draw(this.#ended?.run);
  }

  /**
   * A sentence to share.
   * @param {string} set
   */
  invitation(set) {
    const count = bestOf(this.runsOn(set));
    return words(count ? "puzzles.share.run" : "puzzles.run.rules", { count });
  }

  /**
   * However a run ends, even by a reload, its score is kept.
   * @param {Entry[]} entries
   * @param {string} set
   * @param {AbortSignal} signal
   */
  async play(entries, set, signal) {
    const { block } = this;
    const run = { at: Date.now(), day: dayOf(), set, solved: 0, missed: 0, variant: block.variant };
    signal.addEventListener("abort", () => {
      const record = run.solved > bestOf(this.runsOn(set));
      const trouble = run.solved + run.missed ? troubleOf(() => RUNS.add(`${run.at}`, run)) : "";
      this.#ended = { run, record, trouble };
    });
    this.#left = RUN_MS;
    this.#draw(run);
    const ladder = ladderOf(entries, MOST_PUZZLES);
    let coming = this.#fetch(ladder[0]);
    for (const next of [...ladder.slice(1), undefined]) {
      block.exercise.wait();
      const { puzzle, answers } = await during(signal, coming);
      if (next) void Promise.allSettled([(coming = this.#fetch(next))]); // It fails in its turn.
      block.label(puzzle);
      block.pose(puzzle, "run", undefined, answers);
      const verdict = await this.#watch(run, signal);
      if (!verdict) return;
      if (verdict === "guessed") block.exercise.board.say(words("puzzles.run.guessed"));
      else run[verdict] += 1;
      this.#draw(run);
      await pause(VERDICT_MS[verdict], signal);
      if (run.missed === MOST_MISSES) return;
    }
  }

  /** @param {Entry} entry */
  async #fetch(entry) {
    const puzzle = await this.block.puzzleSet.puzzle(entry);
    const answers = answersOf(puzzle);
    await answers.fetch();
    return { puzzle, answers };
  }

  /**
   * Run the clock until the puzzle is judged, or time is up.
   * @param {Run} run
   * @param {AbortSignal} signal
   */
  async #watch(run, signal) {
    const { exercise } = this.block;
    while (this.#left > 0) {
      const [before, thinking] = [performance.now(), exercise.state.phase.name === "solving"];
      await pause(TICK_MS, signal);
      if (thinking) this.#left = Math.max(0, this.#left - (performance.now() - before));
      this.#draw(run);
      const { phase, attempt } = exercise.state;
      if (["hinted", "missed"].includes(attempt.grade)) return "missed";
      if (attempt.solved && attempt.grade === "clean") return "solved";
      if (phase.name === "judged") return "guessed";
    }
  }

  #draw({ solved, missed } = { solved: 0, missed: 0 }) {
    const seconds = Math.ceil(this.#left / 1000);
    const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
    const time = `${numeral(minutes)}:${numeral(rest, { minimumIntegerDigits: 2 })}`;
    const clock = find(this.block, ".ck-clock");
    const label = words("puzzles.run.state", { time, solved, missed });
    if (clock.ariaLabel === label) return;
    clock.ariaLabel = label;
    clock.replaceChildren(
      make("span", { "data-verdict": "right" }, `✓ ${numeral(solved)}`),
      make("span", { "data-verdict": "wrong" }, `✗ ${numeral(missed)}/${numeral(MOST_MISSES)}`),
      make("b", this.#left <= HURRY_MS ? { "data-verdict": "wrong" } : {}, time),
    );
  }
}
