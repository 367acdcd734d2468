import { boardOf } from "./board.js";
import { define, find, findAll, make } from "./dom.js";
import { Tool } from "./tool.js";

/** @typedef {{ask: string, path: number[], written?: boolean}} Round */

const ROUNDS_OF_A_KIND = 3;
const GO_ON = "Go on";

/** Practice in finding squares, naming them, and reading and writing moves. */
class Drill extends Tool {
  board = boardOf(this);
  /** @type {Round[]} */
  rounds = [];
  /** @type {Round | undefined} The one that waits for an answer. */
  round;
  asked = 0;
  right = 0;
  /** @type {number[]} */
  tapped = [];

  setUp() {
    const { board } = this;
    const answer = this.field("answer");
    board.addViewTools();
    board.onTap = (square) => {
      const { round } = this;
      if (!round || round.written || !square) return;
      this.tapped = this.tapped.includes(square) ? [] : [...this.tapped, square];
      board.squares.select(...this.tapped);
      if (this.tapped.length === round.path.length) this.judge(this.tapped.join("-"));
    };
    find(this, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (answer.value.trim()) this.judge(answer.value.match(/\d+/g)?.join("-") ?? answer.value);
      answer.value = "";
    });
    this.action("start").addEventListener("click", () => {
      if (this.action("start").textContent !== GO_ON) {
        Object.assign(this, { rounds: makeRounds(this.data("squares")), asked: 0, right: 0 });
      }
      board.say("");
      this.ask();
    });
  }

  /** @param {string} given */
  judge(given) {
    const { board } = this;
    const { path } = this.rounds[this.asked++];
    const truth = path.join("-");
    if (given === truth) {
      this.right += 1;
      board.say(`Right: ${truth}.`);
      return this.ask();
    }
    board.say(`Not quite: you gave ${given}. The board shows ${truth}.`);
    this.show(undefined, path, GO_ON);
  }

  ask() {
    const { rounds, asked } = this;
    const round = rounds[asked];
    find(this, ".ck-task").textContent = round
      ? `${asked + 1} of ${rounds.length}. ${round.ask}`
      : `You scored ${this.right} of ${rounds.length}.`;
    const lit = round?.written ? round.path : [];
    const places = lit.map((square) => this.placeOf(square)).join(" to ");
    find(this, ".ck-task").append(make("span", { class: "ck-spoken" }, places && ` ${places}.`));
    this.show(round, lit, "Start again");
  }

  /**
   * Where a square is drawn, for those who cannot see it lit.
   * @param {number} square
   */
  placeOf(square) {
    const place = findAll(this, "[data-square]").indexOf(this.board.squares.cell(square));
    const row = 1 + Math.floor(place / 4);
    return `row ${row}, column ${1 + 2 * (place % 4) + (row % 2)}`;
  }

  /**
   * @param {Round | undefined} round With none, the numbers show and a button leads on.
   * @param {number[]} lit
   * @param {string} label
   */
  show(round, lit, label) {
    const { board } = this;
    const onward = this.action("start");
    this.round = round;
    this.tapped = [];
    board.squares.select();
    board.squares.mark("lit", lit);
    board.squares.arrows("hint", [lit]);
    board.toggleAttribute("data-numbers", !round);
    find(this, "form").hidden = !round?.written;
    Object.assign(onward, { hidden: !!round, textContent: label });
    if (!round) onward.focus({ preventScroll: true });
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
