import { boardOf } from "./board.js";
import { Widget, button, define, find, findAll, make } from "./dom.js";
import { claim } from "./keyboard.js";
import { Line, notation } from "./line.js";
import "./prose.js";

/** @import {Move} from "./types.js" */

/**
 * A place in a game: a move, or a position from which moves start.
 * @typedef {{element?: HTMLElement, parent?: Place, children: Place[], move?: Move, start?: string}} Place
 */

/** @type {Record<string, string>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "next",
  End: "last",
  ArrowUp: "above",
  ArrowDown: "below",
};

/** Steps through the game that Python laid out. The reader may leave it and return. */
class GameViewer extends Widget {
  board = boardOf(this);
  line = new Line(this.board, this.data("known"));
  /** @type {Place} */
  root = { children: [] };
  /** The last place in the game that the board's moves pass through. */
  place = this.root;
  away = make("p", { class: "ck-moves" });

  setUp() {
    const { board, line } = this;
    line.onChange = () => this.follow(line);
    board.addViewTools();
    line.addLinks("play", "analysis");
    find(board, "[role=status]").after(this.away);
    this.readSheet();
    for (const step of findAll(this, "[data-step]")) {
      step.addEventListener("click", () => this.step(`${step.dataset.step}`));
    }
    this.addEventListener("keydown", (event) => {
      if (!KEYS[event.key] || event.altKey || event.target instanceof HTMLSelectElement) return;
      claim(event);
      this.step(KEYS[event.key]);
    });
    const chooser = this.querySelector("select");
    chooser?.addEventListener("change", () => this.choose(chooser));
  }

  readSheet() {
    this.place = this.root = { children: [], start: find(this, ".ck-sheet").dataset.start };
    const places = [this.root];
    for (const element of findAll(this, "[data-id]")) {
      const { id, after, move, start } = element.dataset;
      const parent = places[Number(after)];
      const place = { element, parent, children: [], move: move && JSON.parse(move), start };
      parent.children.push((places[Number(id)] = place));
      element.addEventListener("click", () => this.visit(place));
    }
  }

  /** @param {HTMLSelectElement} chooser */
  async choose(chooser) {
    const index = chooser.selectedIndex;
    const each = Number(chooser.dataset.each);
    const file = JSON.parse(`${chooser.dataset.files}`)[Math.floor(index / each)];
    try {
      const sheets = await (await fetch(new URL(file, import.meta.url))).json();
      if (index !== chooser.selectedIndex) return;
      find(this, ".ck-sheet").outerHTML = sheets[index % each]; // Written and escaped by the build.
    } catch {
      const retry = button("Retry", () => this.choose(chooser));
      return this.board.say("That game could not be downloaded. ", retry);
    }
    this.readSheet();
    this.visit(this.root);
  }

  /** Go back to the first game, which is the one that the page's prose speaks of. */
  async goHome() {
    const chooser = this.querySelector("select");
    if (!chooser?.selectedIndex) return;
    chooser.selectedIndex = 0;
    await this.choose(chooser);
  }

  /** @param {string} step */
  step(step) {
    const { place, line } = this;
    if (step === "first") return this.visit(this.root);
    if (this.away.firstChild && step === "back") return line.undo();
    if (this.away.firstChild && step !== "last") return this.visit(place);
    const siblings = place.parent?.children ?? [];
    let last = place;
    while (last.children.length) last = last.children[0];
    const target = {
      back: place.parent,
      next: place.children[0],
      last,
      above: siblings[siblings.indexOf(place) - 1],
      below: siblings[siblings.indexOf(place) + 1],
    }[step];
    if (target) this.visit(target);
  }

  /** @param {Place} target */
  visit(target) {
    const moves = [];
    let from = target;
    for (; from.move && from.parent; from = from.parent) moves.push(from.move);
    const forward = target.parent === this.place;
    this.place = target;
    this.board.cancel();
    this.line.go(`${from.start}`, moves.reverse(), forward);
    const comment = target.element?.nextElementSibling;
    if (comment?.matches(".ck-comment")) {
      this.board.message.append(make("span", { class: "ck-spoken" }, ` ${comment.textContent}`));
    }
  }

  /**
   * Find the board's moves in the game, and show how far they stray from it.
   * @param {Line} line
   */
  follow({ start, moves }) {
    let place = this.place;
    while (place.parent && place.start !== start) place = place.parent;
    let shared = 0;
    for (const { text } of place.start === start ? moves : []) {
      const fits = place.children.filter((child) => child.move?.text === text);
      if (!fits.length) break;
      place = fits.find((child) => leadsTo(child, this.place)) ?? fits[0];
      shared += 1;
    }
    this.place = place;
    this.away.replaceChildren();
    if (shared < moves.length) {
      const back = button("Return to the game", () => {
        find(this, "[data-step=next]").focus({ preventScroll: true });
        this.visit(place);
      });
      this.away.append(`Your line: ${notation(start, moves, shared)} `, back);
    }
    this.querySelector("[aria-current]")?.removeAttribute("aria-current");
    place.element?.setAttribute("aria-current", "true");
    const list = find(this, ".ck-score-sheet");
    list.scrollTop = (place.element?.offsetTop ?? 0) - list.clientHeight / 3;
  }
}

/**
 * Two variations may open with the same move, and only the reader's place tells them apart.
 * @param {Place} place
 * @param {Place | undefined} goal
 */
function leadsTo(place, goal) {
  while (goal && goal !== place) goal = goal.parent;
  return !!goal;
}

define("checkers-game", GameViewer);
