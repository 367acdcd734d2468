import { boardOf } from "../../board/board.js";
import { find, findAll, make } from "../../page/dom.js";
import { DOUBLE_TAP_MS } from "../../page/taps.js";
import { namesSquares } from "../../page/typing.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { keepDrill } from "../../storage/drills.js";
import { shareTop } from "../../storage/link.js";
import { Panel } from "../panel.js";

/**
 * @typedef {{ask: string, path: number[], written?: boolean}} Round
 * @typedef {{rounds: Round[], results: boolean[], tapped: number[], missed?: boolean}} Run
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
  lamps = make("div", { class: "ck-rounds", "aria-hidden": "true" });
  #tap = { square: 0, at: 0 };

  setUp() {
    const answer = this.panel.field("answer");
    this.board.addViewTools(true);
    shareTop(this.board);
    find(this, ".ck-bar").append(this.lamps);
    this.board.present("", { onTap: (square) => this.tap(square) });
    find(this, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      if (answer.value.trim()) this.judge(answer.value.trim());
      answer.value = "";
    });
    const start = () => {
      const fresh = { rounds: makeRounds(this.data("squares")), results: [], tapped: [] };
      this.board.say();
      this.board.judge();
      this.enter(this.state?.missed ? { ...this.state, missed: false } : fresh);
    };
    this.panel.bind({ start });
  }

  /** @param {number} square */
  tap(square) {
    const run = this.state;
    const round = run?.rounds[run.results.length];
    const last = this.#tap;
    this.#tap = { square, at: performance.now() };
    const doubled = square === last.square && this.#tap.at - last.at < DOUBLE_TAP_MS;
    if (!round || run.missed) return this.panel.action("start").focus({ preventScroll: true });
    if (round.written) {
      if (!doubled) this.board.say(words("drill.type"));
      return this.panel.field("answer").focus({ preventScroll: true });
    }
    if (!square || (doubled && round.path[run.tapped.length] !== square)) return;
    const tapped = run.tapped.includes(square) ? [] : [...run.tapped, square];
    if (tapped.length === round.path.length) this.judge(tapped.join("-"), square);
    else this.enter({ ...run, tapped });
  }

  /**
   * @param {string} given
   * @param {number} [square] The last one tapped, if the answer was not typed.
   */
  judge(given, square) {
    if (!this.state) return;
    const { rounds, results } = this.state;
    const { path } = rounds[results.length];
    const truth = path.join("-");
    const missed = !namesSquares(given, path);
    const judged = [...results, !missed];
    const trouble =
      judged.length === rounds.length
        ? keepDrill(judged.filter(Boolean).length, rounds.length)
        : "";
    this.board.judge(missed ? "wrong" : "right", square);
    this.board.say(words(missed ? "drill.wrong" : "drill.right", { given, truth }), trouble);
    this.enter({ rounds, results: judged, tapped: [], missed });
  }

  /** @param {Run} run */
  show({ rounds, results, tapped, missed }) {
    const [asked, right] = [results.length, results.filter(Boolean).length];
    const { board } = this;
    const round = missed ? undefined : rounds[asked];
    const lit = missed ? rounds[asked - 1].path : round?.written ? round.path : [];
    board.squares.select(...tapped);
    if (tapped.length) return board.judge();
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
    const lamps = rounds.map((_, at) =>
      make("span", at < asked ? { "data-verdict": results[at] ? "right" : "wrong" } : {}),
    );
    this.lamps.replaceChildren(...lamps);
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
