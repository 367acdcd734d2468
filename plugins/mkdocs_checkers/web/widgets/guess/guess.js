import { poseOnPaper } from "../../board/paper.js";
import { confirmed } from "../../page/confirm.js";
import { enable, find, make } from "../../page/dom.js";
import { once } from "../../page/taps.js";
import { define, pause } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { lookUp } from "../../rules/known.js";
import { announce, extended, fenOf, recordOf, turnOf } from "../../rules/line.js";
import { guessStore, keepGuesses } from "../../storage/guesses.js";
import { watch } from "../shared/board-widget.js";
import { gameText } from "../shared/game-text.js";
import { GameViewer } from "../game/game.js";
import { lineTo, locate } from "../shared/tree.js";
import { HiddenGame } from "./game.js";

/** @import {Description, Ply} from "../../rules/protocol.js" */
/** @import {Free} from "../shared/free-board.js" */

/**
 * @typedef {object} Run
 * @property {string[]} guesses
 * @property {number} reached How many plies the reader may see.
 * @property {string} [verdict] On the last guess. It stays in sight while the game moves on.
 * @property {boolean} [fresh] Whether the verdict has yet to be spoken.
 * @property {Ply} [tried] A guess that was not the game's move, while it is on the board.
 */

const TRIED_MS = 1100;

/**
 * A viewer whose game ends at the move that the reader is to guess.
 * @extends {GameViewer<Run>}
 */
class Guess extends GameViewer {
  key = `${this.dataset.run}`;
  game = new HiddenGame(
    /** @type {HTMLTemplateElement} */ (find(this, "template")).content,
    this.data("choices"),
  );
  /** @type {number | undefined} The plies that the sheet shows. */
  #written;

  setUp() {
    poseOnPaper(this.board, this.board.fen);
    super.setUp();
    const actions = { reveal: () => this.giveUp(), restart: () => this.restart() };
    for (const [name, action] of Object.entries(actions)) {
      find(this, `[data-do=${name}]`).addEventListener("click", (click) => {
        once(click);
        action();
      });
    }
    const follow = (/** @type {StorageEvent} */ { key }) =>
      key === guessStore(this.key).key && this.readSheet();
    addEventListener("storage", follow, { signal: this.stay });
  }

  /** Take the run up where it was left, in this tab or another. */
  readSheet() {
    const { guesses = [] } = guessStore(this.key).readIfSound() ?? {};
    this.reach({ guesses: guesses.slice(0, this.game.choices.length) });
  }

  async restart() {
    const { guesses } = this.state;
    if (!guesses.length) return this.reach({ guesses: [] });
    const question = words("guess.sure", {
      name: find(this, ".ck-title").textContent || words("game.untitled"),
      score: this.game.score(guesses),
      of: guesses.length,
    });
    if (!(await confirmed(find(this, "[data-do=restart]"), question, words("guess.yes")))) return;
    this.reach({ guesses: [], verdict: keepGuesses(this.key, []), fresh: true });
  }

  giveUp() {
    const { guesses, reached } = this.state;
    if (reached < this.game.due(guesses) || this.isOver(this.state)) return;
    if (this.isAtFront(this.state)) this.guess();
    else this.reach({ guesses });
  }

  /** @param {Ply} [move] */
  guess(move) {
    const { game, state } = this;
    const [text, index] = [move?.text ?? "", state.guesses.length];
    const guesses = [...state.guesses, text];
    const total = guesses.length === game.choices.length ? game.score(guesses) : undefined;
    const name = game.verdict(text, index);
    const said = words(`guess.verdict.${name}`, {
      move: text,
      played: game.move(state.reached).text,
    });
    const run = { guesses, verdict: said + keepGuesses(this.key, guesses, total), fresh: true };
    if (move && name !== "played") this.enter({ ...state, ...run, tried: move });
    else this.reach(run, state.reached + 1, true);
  }

  /**
   * Go to the last of the plies that the reader may see.
   * @param {Omit<Run, "reached">} run
   */
  reach(run, reached = this.game.due(run.guesses), animate = false) {
    const [at, tree] = [this.game.places[reached], this.treeFor({ ...run, reached })];
    const line = lineTo(tree, at);
    this.enter({ ...run, reached, tree, at, line, shared: line.moves.length, animate });
  }

  /**
   * The reader looks elsewhere, so the moves that were still to be played are simply shown.
   * @param {Free} next
   */
  go(next, near = this.state.at) {
    const { guesses } = this.state;
    const run = { guesses, reached: this.game.due(guesses) };
    const [tree, { fen, moves }] = [this.treeFor(run), recordOf(next.line)];
    this.enter({
      ...next,
      ...run,
      tree,
      ...(locate(tree, fen, moves, near) ?? { at: 0, shared: 0 }),
    });
  }

  /** @param {Run} run */
  isOver({ guesses, reached }) {
    return guesses.length === this.game.choices.length && reached === this.game.due(guesses);
  }

  /** @param {Run} run */
  treeFor(run) {
    return this.game.treeTo(this.isOver(run) ? undefined : run.reached);
  }

  /** @param {Guess["state"]} state */
  isAtFront({ at, reached, line, shared, coming }) {
    return at === this.game.places[reached] && shared === line.moves.length && !coming?.length;
  }

  /**
   * @param {Guess["state"]} state
   * @param {AbortSignal} signal
   */
  async show(state, signal) {
    const { guesses, reached, verdict, tried, line, tree, at } = state;
    this.showRun(state);
    if (!this.isAtFront(state)) return super.show(state, signal);
    const score = this.game.score(guesses);
    this.sheet.textContent = words("guess.score", { score, of: guesses.length });
    this.showPlace(at, tried ? [] : tree[at].shapes);
    if (tried) await this.showTried(state, tried, signal);
    else this.showFront(state);
    if (this.isOver(state)) return void (await this.offer(line, signal));
    if (reached === this.game.due(guesses)) {
      return this.board.offer(/** @type {Description} */ (lookUp(this.known, fenOf(line))));
    }
    // With no moves on offer, early input is kept for the next question.
    if (!tried) await watch(this.game.move(reached - 1), signal);
    this.reach({ guesses, verdict }, reached + 1, true);
  }

  /**
   * @param {Guess["state"]} state
   * @param {Ply} tried
   * @param {AbortSignal} signal
   */
  showTried({ line, guesses, verdict = "" }, tried, signal) {
    // A second try, made in haste, must not be kept as the answer to the next question.
    this.display(extended(line, tried), { onTap() {} }, true, verdict);
    this.board.judge(this.game.earns(tried.text, guesses.length - 1) ? "right" : "wrong");
    return pause(TRIED_MS, signal);
  }

  /** @param {Guess["state"]} state */
  showFront(state) {
    const { guesses, reached, verdict, fresh, line, animate } = state;
    const { game, board } = this;
    const [last, over] = [line.moves.at(-1), this.isOver(state)];
    const answered = game.choices[guesses.length - 1]?.[0];
    const own = animate && (reached - answered) % 2 === 1;
    const said = [
      own && reached > answered + 1 && words("guess.forced", { move: `${last?.text}` }),
      !own && announce(last),
      over && this.total(guesses),
      !over &&
        reached === game.due(guesses) &&
        words("guess.ask", { side: words(`side.${turnOf(fenOf(line))}`) }),
    ];
    const onMove = (/** @type {Ply} */ move) => (over ? this.play(line, move) : this.guess(move));
    this.display(line, { onMove }, animate, said.filter(Boolean).join(" "));
    // The total takes the verdict's room, unless they come together.
    if (verdict && (fresh || !over)) {
      board.status.news.prepend(make("span", { "aria-hidden": `${!fresh}` }, `${verdict} `));
    }
    if (fresh && guesses.length && guesses.at(-1) === last?.text) board.judge("right");
    if (animate) this.readOut();
  }

  /** @param {string[]} guesses */
  total(guesses) {
    const { game } = this;
    const same = guesses.filter((guess, index) => game.verdict(guess, index) === "played").length;
    const total = words("guess.total", { score: game.score(guesses), of: guesses.length });
    return `${total} ${words("guess.same", { count: same })}`;
  }

  /**
   * What is left, the buttons, and as much of the sheet as may be seen.
   * @param {Guess["state"]} state
   */
  showRun(state) {
    const { game } = this;
    const { guesses, reached } = state;
    const [over, all] = [this.isOver(state), game.choices.length];
    const best = guessStore(this.key).readIfSound()?.best ?? undefined;
    const points = [
      guesses.length < all && words("guess.count", { count: all - guesses.length }),
      best !== undefined && words("guess.best", { score: best, of: all }),
    ];
    find(this, ".ck-points").textContent = points.filter(Boolean).join(" ");
    enable(find(this, "[data-do=reveal]"), guesses.length < all);
    enable(find(this, "[data-do=restart]"), guesses.length);
    this.toggleAttribute("data-finished", over);
    const seen = lineTo(game.tree, game.places[reached]);
    this.pdn = over ? game.pdn : gameText(seen, game.tree[0].counted);
    if (reached === this.#written) return;
    this.#written = reached;
    find(this, ".ck-sheet").replaceWith(game.sheetTo(over ? undefined : reached));
  }
}

define("checkers-guess", Guess);
