import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { lookUp } from "../../rules/known.js";
import { announce, fenOf, turnOf } from "../../rules/line.js";
import { keepGuesses } from "../../storage/guesses.js";

/** @import {Description, Ply} from "../../rules/protocol.js" */
/** @import {LineBoard} from "../shared/line-board.js" */
/** @import {Step, Turn} from "../shared/solver.js" */
/** @import {HiddenGame} from "./game.js" */

/** Scores each guess against the game, which then goes on as it was played. */
export class GuessJudge {
  /** @type {string[]} One is empty where the reader gave up. */
  guesses = [];

  /**
   * @param {LineBoard} lines
   * @param {HiddenGame} game
   * @param {string} key Under which the guesses are kept.
   */
  constructor(lines, game, key) {
    this.lines = lines;
    this.game = game;
    this.key = key;
  }

  /** How many plies are played before the next question, or else in all. */
  get due() {
    return this.game.due(this.guesses);
  }

  /** @param {number} plies Whether nothing is left to guess or to play after so many. */
  isOver(plies) {
    return this.guesses.length === this.game.choices.length && plies === this.due;
  }

  /** @param {Turn} turn */
  offer({ line }) {
    const { board, known } = this.lines;
    board.offer(/** @type {Description} */ (lookUp(known, fenOf(line))));
  }

  /**
   * @param {Turn} turn
   * @param {Ply} [move] None gives up.
   * @returns {Step[]}
   */
  verdict({ line }, move) {
    const { game } = this;
    const [text, index, asked] = [move?.text ?? "", this.guesses.length, line.moves.length];
    const guesses = (this.guesses = [...this.guesses, text]);
    const total = guesses.length === game.choices.length ? game.score(guesses) : undefined;
    const name = game.verdict(text, index);
    const said =
      words(`guess.verdict.${name}`, { move: text, played: game.move(asked).text }) +
      keepGuesses(this.key, guesses, total);
    const tried = name === "played" ? undefined : move;
    const steps = Array.from({ length: this.due - asked }, (_, ply) =>
      this.step(asked + ply + 1, true, said, !ply && !tried),
    );
    if (name === "played") steps[0].right = true;
    return tried ? [{ line, tried, right: game.earns(text, index), say: said }, ...steps] : steps;
  }

  /**
   * The game after so many plies, and what is said there.
   * @param {string} verdict On the last guess. It stays in sight while the game moves on.
   * @param {boolean} fresh Whether the verdict has yet to be spoken.
   * @returns {Step}
   */
  step(plies = this.due, animate = false, verdict = "", fresh = true) {
    const line = this.game.lineTo(plies);
    const [last, over] = [line.moves.at(-1), this.isOver(plies)];
    const since = plies - this.game.choices[this.guesses.length - 1]?.[0];
    const own = animate && since % 2 === 1;
    const side = words(`side.${turnOf(fenOf(line))}`);
    const said = [
      own && since > 1 && words("guess.forced", { move: `${last?.text}` }),
      !own && announce(last),
      over ? this.#total() : plies === this.due && words("guess.ask", { side }),
    ];
    // At the end the total replaces the last verdict, unless that has yet to be spoken.
    const before =
      verdict && (fresh || !over)
        ? make("span", { "aria-hidden": `${!fresh}` }, `${verdict} `)
        : "";
    return { line, animate, say: [before, said.filter(Boolean).join(" ")] };
  }

  #total() {
    const { game, guesses } = this;
    const same = guesses.filter((guess, index) => game.verdict(guess, index) === "played").length;
    const total = words("guess.total", { score: game.score(guesses), of: guesses.length });
    return `${total} ${words("guess.same", { count: same })}`;
  }
}
