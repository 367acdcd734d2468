import { boardOf } from "../../board/board.js";
import { find, findAll, make } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { Panel } from "../panel.js";

/**
 * @typedef {{ask: string, path: number[], written?: boolean}} Round
 * @typedef {{rounds: Round[], asked: number, right: number, tapped: number[], missed?: boolean}} Run
 *   While `missed`, the board shows the answer to the last round.
 */

const ROUNDS_OF_A_KIND = 3;

/**
 * Practice in finding squares, naming them, and reading and writing moves.
 * @extends {Widget<Run | undefined>}
 */
class Drill extends Widget {
  board = boardOf(this);
  panel = new Panel(this);

  setUp() {
    const answer = this.panel.field("answer");
    this.board.addViewTools();
    this.board.present("", { onTap: (square) => this.tap(square) });
    find(this, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (answer.value.trim()) this.judge(answer.value.match(/\d+/g)?.join("-") ?? answer.value);
      answer.value = "";
    });
    this.panel.action("start").addEventListener("click", () => {
      const fresh = { rounds: makeRounds(this.data("squares")), asked: 0, right: 0, tapped: [] };
      this.board.say("");
      this.enter(this.state?.missed ? { ...this.state, missed: false } : fresh);
    });
  }

  /** @param {number} square */
  tap(square) {
    const run = this.state;
    const round = run?.rounds[run.asked];
    if (!round || run.missed || round.written || !square) return;
    const tapped = run.tapped.includes(square) ? [] : [...run.tapped, square];
    if (tapped.length === round.path.length) this.judge(tapped.join("-"));
    else this.enter({ ...run, tapped });
  }

  /** @param {string} given */
  judge(given) {
    if (!this.state) return;
    const { rounds, asked, right } = this.state;
    const truth = rounds[asked].path.join("-");
    const missed = given !== truth;
    this.board.say(words(missed ? "drill.wrong" : "drill.right", { given, truth }));
    this.enter({ rounds, asked: asked + 1, right: right + Number(!missed), tapped: [], missed });
  }

  /** @param {Run} run */
  show({ rounds, asked, right, tapped, missed }) {
    const { board } = this;
    const round = missed ? undefined : rounds[asked];
    const lit = missed ? rounds[asked - 1].path : round?.written ? round.path : [];
    board.squares.select(...tapped);
    if (tapped.length) return;
    if (!missed) {
      const values = { number: asked + 1, all: rounds.length, right, ask: round?.ask ?? "" };
      const [from, to] = lit.map((square) => this.placeOf(square));
      const places = from ? words(to ? "drill.route" : "drill.spot", { from, to }) : "";
      const task = words(round ? "drill.round" : "drill.score", values);
      find(this, ".ck-task").replaceChildren(
        task,
        make("span", { class: "ck-spoken" }, places && ` ${places}`),
      );
    }
    board.squares.mark("lit", lit);
    board.squares.arrows("hint", [lit]);
    board.toggleAttribute("data-numbers", !round);
    find(this, "form").hidden = !round?.written;
    const onward = this.panel.action("start");
    Object.assign(onward, {
      hidden: !!round,
      textContent: words(missed ? "drill.on" : "drill.again"),
    });
    if (!round) onward.focus({ preventScroll: true });
    else if (round.written) this.panel.field("answer").focus({ preventScroll: true });
    else board.focusSquares();
  }

  /**
   * Where a square is drawn, for those who cannot see it lit.
   * @param {number} square
   */
  placeOf(square) {
    const place = findAll(this, "[data-square]").indexOf(this.board.squares.cell(square));
    const row = 1 + Math.floor(place / 4);
    return words("drill.place", { row, column: 1 + 2 * (place % 4) + (row % 2) });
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
    ...draw(squares).map((path) => ({ path, ask: words("drill.tap-square", { square: path[0] }) })),
    ...draw(moves).map((path) => ({
      path,
      ask: words("drill.tap-move", { move: path.join("-") }),
    })),
    ...draw(squares).map((path) => ({ path, ask: words("drill.name-square"), written: true })),
    ...draw(moves).map((path) => ({ path, ask: words("drill.name-move"), written: true })),
  ];
}

define("checkers-drill", Drill);
