// A board on which the author sets up a position. Python judges it, and writes its block.

import { boardOf } from "../../board/board.js";
import { piecesOf } from "../../board/squares.js";
import { find } from "../../page/dom.js";
import { bindActions } from "../../page/taps.js";
import { variantOfRecord } from "../../page/variants.js";
import { explained, words } from "../../page/words.js";
import { rules } from "../../rules/client.js";
import { fenFrom } from "../../rules/known.js";
import { afterTap, setUpPalette } from "../shared/palette.js";

/** @import {Desk} from "./desk.js" */

export class Setup {
  /** @type {Map<number, string>} */
  #pieces = new Map();
  #opened = new AbortController();
  /** The lesson's game when the board was last opened. */
  #usual = "";

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    const { content } = /** @type {HTMLTemplateElement} */ (find(desk.controls, "template"));
    const dialog = /** @type {HTMLDialogElement} */ (find(content, "dialog"));
    desk.controls.append((this.dialog = dialog));
    dialog.classList.add("ck-placing");
    dialog.addEventListener("close", () => this.#opened.abort());
    this.board = boardOf(dialog);
    this.turn = desk.panel.field("turn");
    this.games = desk.panel.field("variant");
    this.problem = find(dialog, ".ck-problem");
    setUpPalette(dialog);
    this.turn.addEventListener("change", () => this.#show(this.#pieces));
    this.games.addEventListener("change", () => this.#attempt(() => this.#begin()));
    bindActions(dialog, {
      opening: () => this.#show(piecesOf(this.#variant.start)),
      clear: () => this.#show(new Map()),
      cancel: () => dialog.close(),
      "as-diagram": () => this.#attempt(() => this.#insert((block) => block)),
      "as-exercise": () => this.#attempt(() => this.#insert(posed)),
    });
  }

  /** It keeps its last position, as a lesson's next one is often much the same. */
  open() {
    const { name } = this.desk.variant;
    if (name !== this.#usual) {
      this.games.value = this.#usual = name;
      this.#attempt(() => this.#begin());
    }
    this.#opened = new AbortController();
    this.dialog.showModal();
    rules.start();
  }

  get #variant() {
    return variantOfRecord(this.games.value);
  }

  async #begin() {
    await this.board.become(this.games.value);
    this.turn.value = this.#variant.start[0];
    this.#show(new Map());
    this.board.say(words("editor.placing"));
  }

  /** @param {Map<number, string>} pieces */
  #show(pieces) {
    const { board, dialog } = this;
    const onTap = (/** @type {number} */ square) => {
      if (!square) return;
      this.#show(afterTap(dialog, pieces, square));
      board.say(`${board.squares.cell(square).ariaLabel}.`);
    };
    this.#pieces = pieces;
    this.problem.textContent = "";
    board.present(fenFrom({ pieces, turn: this.turn.value }) + this.#variant.tag, { onTap });
  }

  /** @param {(diagram: string) => string} shape */
  async #insert(shape) {
    const { signal } = this.#opened;
    const [pieces, turn, variant] = [[...this.#pieces], this.turn.value, this.games.value];
    if (rules.state !== "ready") this.board.say(words("python.loading"));
    const { fen } = await rules.ask({ op: "place", pieces, turn, variant }, signal);
    const [{ flipped }, usual] = [this.board, this.desk.variant.name];
    const diagram = await rules.ask({ op: "markdown", fen, flipped, usual }, signal);
    this.#opened.abort();
    this.dialog.close();
    this.board.say(words("editor.placing"));
    this.desk.insert(shape(diagram));
  }

  /** @param {() => Promise<void>} work */
  #attempt(work) {
    work().catch((error) => (this.problem.textContent = explained(error)));
  }
}

/** @param {string} diagram Its position, with a goal for the author to change. */
function posed(diagram) {
  return diagram.replace("checkers", "exercise").replace(/```\s*$/, "goal: win a man\n```");
}
