import { boardOf } from "./board.js";
import { define, find } from "./dom.js";
import { Tool } from "./tool.js";

/** @typedef {{ask: string, path: number[], written?: boolean}} Round */

const ROUNDS_OF_A_KIND = 3;

/** Practice in finding squares, naming them, and reading and writing moves. */
class Drill extends Tool {
  board = boardOf(this);
  /** @type {Round[]} */
  rounds = [];
  asked = 0;
  right = 0;
  /** @type {number[]} */
  tapped = [];

  setUp() {
    const { board } = this;
    const answer = this.field("answer");
    board.addViewTools();
    board.onTap = (square) => {
      const round = this.rounds[this.asked];
      if (!round || round.written || !square) return;
      board.squares.select(...(this.tapped = [...this.tapped, square]));
      if (this.tapped.length === round.path.length) this.judge(this.tapped.join("-"));
    };
    find(this, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (answer.value.trim()) this.judge(answer.value.match(/\d+/g)?.join("-") ?? answer.value);
      answer.value = "";
    });
    this.action("start").addEventListener("click", () => {
      Object.assign(this, { rounds: makeRounds(this.data("squares")), asked: 0, right: 0 });
      board.say("");
      this.ask([]);
    });
  }

  /** @param {string} given */
  judge(given) {
    const { path, written } = this.rounds[this.asked++];
    const right = given === path.join("-");
    this.right += Number(right);
    const truth = written
      ? `It was ${path.join("-")}`
      : `That was ${given}; ${path.join("-")} is red`;
    this.board.say(right ? `Right: ${given}.` : `Not quite. ${truth}.`);
    this.ask(right || written ? [] : path);
  }

  /** @param {number[]} missed The squares of the last round, if they were not found. */
  ask(missed) {
    const { board, rounds, asked } = this;
    const round = rounds[asked];
    const shown = round?.written ? round.path : [];
    this.tapped = [];
    board.squares.select();
    board.squares.mark("refused", missed);
    board.squares.mark("lit", shown);
    board.squares.arrows("hint", [shown]);
    board.toggleAttribute("data-numbers", !round);
    find(this, "form").hidden = !round?.written;
    this.action("start").hidden = !!round;
    find(this, ".ck-task").textContent = round
      ? `${asked + 1} of ${rounds.length}. ${round.ask}`
      : `You scored ${this.right} of ${rounds.length}.`;
    if (!round) this.action("start").focus({ preventScroll: true });
    else if (round.written) this.field("answer").focus({ preventScroll: true });
    else board.focusSquares();
  }
}

/**
 * @param {Record<number, {black: number[], white: number[]}>} steps Python's, for each square.
 * @returns {Round[]}
 */
function makeRounds(steps) {
  const squares = Object.keys(steps).map((square) => [Number(square)]);
  const moves = squares.flatMap(([from]) =>
    [...steps[from].black, ...steps[from].white].map((to) => [from, to]),
  );
  const draw = (/** @type {number[][]} */ paths) =>
    Array.from(
      { length: ROUNDS_OF_A_KIND },
      () => paths.splice(Math.floor(Math.random() * paths.length), 1)[0],
    );
  return [
    ...draw(squares).map((path) => ({ path, ask: `Tap square ${path}.` })),
    ...draw(moves).map((path) => ({ path, ask: `Tap the move ${path.join("-")}.` })),
    ...draw(squares).map((path) => ({ path, ask: "Which square is lit?", written: true })),
    ...draw(moves).map((path) => ({ path, ask: "Write down this move.", written: true })),
  ];
}

define("checkers-drill", Drill);
