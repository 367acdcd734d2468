import { button, find, make } from "../../page/dom.js";
import { told, words } from "../../page/words.js";
import { isOpen, notation, recordOf } from "../../rules/line.js";
import { showBook } from "../shared/book.js";
import { tellWork } from "../shared/engine.js";

/** @import {BookValue, Report, MoveValue} from "../../rules/protocol.js" */
/** @import {Analysis} from "./analysis.js" */

const LINES = 3;
const HALF_FULL = 200; // The lead, in hundredths of a man, that fills half of the other side's bar.

/** What the engine makes of the position: a bar, a verdict, the best lines and every move's value. */
export class Evaluation {
  /** @type {MoveValue[]} */
  #moves = [];
  /** The line that is being valued. Notes on it do not start the search again. */
  #subject = "";
  #search = new AbortController();
  bar = make("div", {
    class: "ck-lead",
    role: "meter",
    "aria-label": words("analysis.bar", { side: words("side.black") }),
  });

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.analysis = analysis;
    this.lines = Array.from({ length: LINES }, (_, rank) => {
      const play = button("", () => analysis.follow(this.#moves[rank].line), "");
      play.ariaLabel = words("analysis.play-line", { rank: rank + 1 });
      return make("p", {}, make("b"), " ", make("span"), play);
    });
    find(analysis, ".ck-best").append(...this.lines);
    analysis.freePlay.written.replaceWith(this.bar);
    analysis.stay.addEventListener("abort", () => this.stop());
    this.#fillBar(0);
  }

  stop() {
    this.#search.abort();
    this.#subject = "";
  }

  /** Value the position on the board, unless that is under way. */
  async start() {
    const { analysis } = this;
    const record = recordOf(analysis.state.line);
    if (this.#subject === JSON.stringify(record)) return;
    this.stop();
    this.#subject = JSON.stringify(record);
    const { signal } = (this.#search = new AbortController());
    if (isOpen(record.fen)) return this.#show(words("analysis.open"), [], 0);
    tellWork(words("analysis.thinking"), (text) => this.#show(text, []), signal);
    await analysis.seen;
    const { outcome, news } = await analysis.lines.ask({ op: "describe", ...record }, signal);
    if (outcome) return this.#show(told(news), [], outcome.winner === "Black" ? 1e6 : -1e6);
    await analysis.lines.ask({ op: "analyse", ...record }, signal, (report) =>
      this.#report(report),
    );
  }

  /** @param {number} lead */
  #fillBar(lead) {
    const share = 50 + (50 * lead) / (Math.abs(lead) + HALF_FULL);
    this.bar.ariaValueNow = `${Math.round(share)}`;
    this.bar.style.setProperty("--ck-share", `${share}%`);
  }

  /** @param {Report} report */
  #report({ verdict, depth, lead, moves, book }) {
    const searched = depth ? words("analysis.depth", { count: depth }) : "";
    this.#show(told(verdict), moves, lead, book);
    this.bar.title = `${told(verdict)} ${searched}`;
    find(this.analysis, ".ck-report").dataset.depth = searched;
  }

  /**
   * @param {string} verdict
   * @param {MoveValue[]} moves
   * @param {number} [lead] Black's. With none the bar waits where it is.
   * @param {BookValue[]} book
   */
  #show(verdict, moves, lead, book = []) {
    const { analysis, bar } = this;
    const report = find(analysis, ".ck-report");
    this.#moves = moves;
    report.ariaBusy = `${lead === undefined}`;
    report.dataset.depth = "";
    find(report, ".ck-title").textContent = bar.ariaValueText = verdict;
    if (lead !== undefined) this.#fillBar(lead);
    this.lines.forEach((element, rank) => {
      element.style.visibility = moves[rank] ? "" : "hidden";
      if (!moves[rank]) return;
      const { tree, at } = analysis.state;
      const [value, text] = [told(moves[rank].value), notation(moves[rank].line, tree[at].counted)];
      find(element, "b").textContent = value;
      find(element, "span").textContent = find(element, "button").title = text;
      find(element, "span").toggleAttribute("data-goes-on", !moves[rank].ends);
    });
    if (moves.length || lead !== undefined) analysis.values.show(moves);
    if (lead !== undefined) showBook(analysis, book);
    analysis.board.squares.arrows("advice", moves.length ? [moves[0].move.path] : []);
  }
}
