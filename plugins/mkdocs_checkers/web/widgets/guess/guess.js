import { poseOnPaper } from "../../board/paper.js";
import { confirmed } from "../../page/confirm.js";
import { actionOf, find } from "../../page/dom.js";
import { enable } from "../../page/enable.js";
import { addSheet } from "../../page/sheets.js";
import { bindActions } from "../../page/taps.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { GUESSES, keepGuesses } from "../../storage/guesses.js";
import { FreePlay } from "../shared/free-play.js";
import { gameText } from "../shared/game-text.js";
import { LineBoard } from "../shared/line-board.js";
import { Solver, signOf } from "../shared/solver.js";
import { TreeView, isAway, placedIn } from "../shared/tree-view.js";
import { HiddenGame } from "./game.js";
import { GuessJudge } from "./judge.js";

/** @import {Free} from "../shared/free-play.js" */
/** @import {Stage, Turn} from "../shared/solver.js" */
/** @import {Placed} from "../shared/tree-view.js" */

/**
 * A game that ends at the move that the reader is to guess. They may see the plies `reached`, and
 * while they are `browsing` those, the solver is idle.
 * @extends {Widget<Placed & Turn & {reached: number, browsing?: boolean}>}
 */
class Guess extends Widget {
  key = `${this.dataset.run}`;
  game = new HiddenGame(
    /** @type {HTMLTemplateElement} */ (find(this, "template")).content,
    this.data("choices"),
  );
  lines = new LineBoard(this);
  /** @type {FreePlay} */
  freePlay = new FreePlay(this);
  /** @type {TreeView} */
  treeView = new TreeView(this);
  /** @type {Solver} */
  solver = new Solver(this);
  judge = new GuessJudge(this.lines, this.game, this.key);
  /** @type {number | undefined} The plies that the sheet shows. */
  #written;

  setUp() {
    const { board } = this.lines;
    addSheet("confirm.css").catch(reportError); // A lesson has no panel, whose styles hold these.
    poseOnPaper(board, board.fen);
    board.addViewTools();
    this.lines.addLinks("play", "analysis", "games");
    bindActions(this, { reveal: () => this.giveUp(), restart: () => this.restart() });
    const follow = (/** @type {StorageEvent} */ { key }) =>
      key === GUESSES.store(this.key).key && this.resume();
    addEventListener("storage", follow, { signal: this.stay });
    this.resume();
  }

  /** Go on from the guesses that were kept, in this tab or another. */
  resume() {
    const { guesses = [] } = GUESSES.store(this.key).readIfSound() ?? {};
    this.judge.guesses = guesses.slice(0, this.game.choices.length);
    this.solver.pose(this.judge.step());
  }

  async restart() {
    const { judge, solver } = this;
    if (!judge.guesses.length) return solver.pose(judge.step());
    const question = words("guess.sure", {
      name: find(this, ".ck-title").textContent || words("game.untitled"),
      score: this.game.score(judge.guesses),
      of: judge.guesses.length,
    });
    if (!(await confirmed(actionOf(this, "restart"), question, words("guess.yes")))) return;
    judge.guesses = [];
    solver.pose(judge.step(judge.due, false, keepGuesses(this.key, [])));
  }

  giveUp() {
    const { judge, solver, state } = this;
    if (state.reached < judge.due || judge.isOver(state.reached)) return;
    solver.pose(...(state.browsing ? [judge.step()] : judge.verdict(state)));
  }

  /** @param {Stage} stage At the last of the plies that the reader may see. */
  turnTo(stage) {
    const reached = stage.line.moves.length;
    const [at, tree] = [this.game.places[reached], this.#treeTo(reached)];
    this.enter({ ...stage, judge: this.judge, reached, tree, at });
  }

  /**
   * The reader looks elsewhere, so the moves that were still to be played are simply shown.
   * @param {Free} next
   */
  go(next, near = this.state.at) {
    const { judge } = this;
    const placed = placedIn(next, this.#treeTo(judge.due), near);
    if (placed.at !== this.game.places[judge.due] || isAway(placed) || next.coming?.length)
      this.enter({ ...placed, judge, phase: this.state.phase, reached: judge.due, browsing: true });
    else this.solver.pose(judge.step(judge.due, next.animate));
  }

  /** @param {number} reached */
  #treeTo(reached) {
    return this.game.treeTo(this.judge.isOver(reached) ? undefined : reached);
  }

  /**
   * @param {Guess["state"]} state
   * @param {AbortSignal} signal
   */
  show(state, signal) {
    const { line, phase, reached, tree, at, browsing } = state;
    const { guesses } = this.judge;
    this.#showRun(reached);
    if (browsing) return this.treeView.show(state, signal);
    if (phase.name !== "solving") return this.solver.show(state, signal);
    const { say, animate, right, tried } = phase;
    const score = this.game.score(guesses);
    this.freePlay.written.textContent = words("guess.score", { score, of: guesses.length });
    this.treeView.showPlace(at, tried ? [] : tree[at].shapes);
    const over = this.judge.isOver(reached);
    const shown = over
      ? this.freePlay.show({ line, say, animate }, signal)
      : this.solver.show(state, signal);
    if (over) this.lines.board.judge(signOf(right));
    if (animate) this.treeView.readOut();
    return shown;
  }

  /** @param {unknown} error */
  fail(error) {
    this.lines.report(error);
  }

  /**
   * What is left, the buttons, and as much of the sheet as may be seen.
   * @param {number} reached
   */
  #showRun(reached) {
    const [{ game }, { guesses }] = [this, this.judge];
    const [over, all] = [this.judge.isOver(reached), game.choices.length];
    const best = GUESSES.store(this.key).readIfSound()?.best ?? undefined;
    const points = [
      guesses.length < all && words("guess.count", { count: all - guesses.length }),
      best !== undefined && words("guess.best", { score: best, of: all }),
    ];
    find(this, ".ck-points").textContent = points.filter(Boolean).join(" ");
    enable(actionOf(this, "reveal"), guesses.length < all);
    enable(actionOf(this, "restart"), guesses.length);
    this.toggleAttribute("data-finished", over);
    this.lines.pdn = over ? game.pdn : gameText(game.lineTo(reached), game.tree[0].counted);
    if (reached === this.#written) return;
    this.#written = reached;
    find(this, ".ck-sheet").replaceWith(game.sheetTo(over ? undefined : reached));
  }
}

define("checkers-guess", Guess);
