// A game whose moves are to be guessed: what each guess earns, and how much of it may be seen.

import { find } from "../../page/dom.js";
import { gameIn } from "../shared/tree-view.js";
import { changed, lineTo, mainLine } from "../shared/tree.js";

/** @import {Ply} from "../../rules/protocol.js" */

/** @typedef {[ply: number, verdicts: Record<string, string>]} Choice As `blocks/game/guess.py` has it. */

const CREDITED = ["played", "proved", "good"];

export class HiddenGame {
  /**
   * @param {DocumentFragment} written The whole sheet.
   * @param {Choice[]} choices
   */
  constructor(written, choices) {
    const { tree, pdn } = gameIn(written);
    this.written = written;
    this.choices = choices;
    this.tree = tree;
    this.pdn = pdn;
    this.places = mainLine(tree);
  }

  /** @param {number} plies */
  lineTo(plies) {
    return lineTo(this.tree, this.places[plies]);
  }

  /** @param {number} plies How many come before it. */
  move(plies) {
    return /** @type {Ply} */ (this.tree[this.places[plies + 1]].move);
  }

  /**
   * How many plies are played before the next question, or else in all.
   * @param {string[]} guesses
   */
  due(guesses) {
    const setUp = this.places.findIndex((at) => at && !this.tree[at].move);
    return this.choices[guesses.length]?.[0] ?? (setUp < 0 ? this.places.length : setUp) - 1;
  }

  /**
   * @param {string} guess Empty if the reader gave up.
   * @param {number} index
   */
  verdict(guess, index) {
    const [ply, verdicts] = this.choices[index];
    if (guess === this.move(ply).text) return "played";
    return guess ? (verdicts[guess] ?? "worse") : "shown";
  }

  /**
   * @param {string} guess
   * @param {number} index
   */
  earns(guess, index) {
    return CREDITED.includes(this.verdict(guess, index));
  }

  /** @param {string[]} guesses */
  score(guesses) {
    return guesses.filter((guess, index) => this.earns(guess, index)).length;
  }

  /** @param {number} [plies] The tree ends after these, if any are given. */
  treeTo(plies) {
    return plies === undefined
      ? this.tree
      : changed(this.tree, this.places[plies], { children: [] });
  }

  /** @param {number} [plies] The sheet ends after these, if any are given. */
  sheetTo(plies) {
    const sheet = find(document.importNode(this.written, true), ".ck-sheet");
    const next =
      plies !== undefined && sheet.querySelector(`[data-id="${this.places[plies + 1]}"]`);
    if (!next) return sheet;
    while (next.nextSibling) next.nextSibling.remove();
    next.remove();
    find(sheet, "[download]").remove();
    return sheet;
  }
}
