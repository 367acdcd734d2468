import { button, find, make } from "../../page/dom.js";
import { during } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { fenOf } from "../../rules/line.js";
import { bookValues } from "./book.js";
import { Rows, grouped, playedRow, signed } from "./rows.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Library} from "./games.js" */

/** What was played in the position on the board, what the book makes of it, and the games. */
export class Explorer {
  /** @param {Library} library */
  constructor(library) {
    this.library = library;
    this.pane = library.pane("explorer");
    this.rows = new Rows(this.pane, ({ id }) => library.linkTo(id));
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   */
  async show(line, signal) {
    const { pane, library } = this;
    const { archive, freePlay } = library;
    const fen = fenOf(line);
    pane.ariaBusy = "true";
    const wanted = Promise.all([archive.explore(fen), bookValues(fen, archive.variantOf(fen))]);
    const [{ rows, played }, values] = await during(signal, wanted);
    pane.ariaBusy = "false";
    const [table, others] = [find(pane, "tbody"), find(pane, ".ck-unplayed")];
    const focused = [table, others].some((each) => each.contains(document.activeElement));
    // Until the next position's moves arrive, these are still in sight, but no longer apply.
    const lines = played.map((each) => {
      const play = () => signal.aborted || freePlay.play(line, each.move);
      return playedRow(each, rows.length, values.get(each.move.text), play);
    });
    table.replaceChildren(...lines);
    find(pane, "table").hidden = !lines.length;
    const unplayed = [...values].filter(([text]) => !played.some(({ move }) => move.text === text));
    others.replaceChildren(...unplayed.map((each) => this.#unplayed(...each, signal)));
    pane.toggleAttribute("data-book", values.size > 0);
    const count = { count: rows.length, games: grouped(rows.length) };
    this.rows.show(rows, rows.length ? words("games.reach", count) : words("games.unreached"));
    find(pane, ".ck-scroll").scrollTop = 0;
    const next = pane.querySelector("tbody button, .ck-unplayed button");
    const home = next instanceof HTMLElement ? next : find(library, "[data-step=back]");
    if (focused) home.focus({ preventScroll: true });
  }

  /**
   * A move that only the book has.
   * @param {string} text
   * @param {number} value
   * @param {AbortSignal} signal
   */
  #unplayed(text, value, signal) {
    const { library } = this;
    const play = () => signal.aborted || library.attempt(() => library.playText(text));
    const element = button(text, play);
    element.append(" ", make("small", {}, signed(value)));
    return element;
  }
}
