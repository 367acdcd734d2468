import { button, find, findAll, make } from "../../page/dom.js";
import { define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { notation } from "../../rules/line.js";
import { FreeBoard } from "../free-board.js";
import { listenToSteps } from "../steps.js";

/** @import {Ply} from "../../rules/protocol.js" */
/** @import {Free} from "../free-board.js" */

/**
 * A place in a game: a move, or a position from which moves start.
 * @typedef {{element?: HTMLElement, parent?: Place, children: Place[], move?: Ply, start?: string}} Place
 */

/**
 * Steps through the game that Python laid out. The reader may leave it and return.
 * `place` is the last in the game that the line passes through, after `shared` of its moves.
 * @extends {FreeBoard<Free & {place: Place, shared: number}>}
 */
class GameViewer extends FreeBoard {
  setUp() {
    this.board.addViewTools();
    this.addLinks("play", "analysis");
    this.readSheet();
    listenToSteps(this, (step) => this.step(step));
    const chooser = this.querySelector("select");
    chooser?.addEventListener("change", () => this.choose(chooser));
  }

  readSheet() {
    /** @type {Place[]} */
    const places = [{ children: [], start: find(this, ".ck-sheet").dataset.start }];
    for (const element of findAll(this, "[data-id]")) {
      const { id, after, move, start } = element.dataset;
      const parent = places[Number(after)];
      const place = { element, parent, children: [], move: move && JSON.parse(move), start };
      parent.children.push((places[Number(id)] = place));
      element.addEventListener("click", () => this.visit(place));
    }
    this.visit(places[0]);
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
      const retry = button(words("board.retry"), () => this.choose(chooser));
      return this.board.say(words("viewer.missing"), " ", retry);
    }
    this.readSheet();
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
    const { place, line, shared } = this.state;
    const away = shared < line.moves.length;
    if (away && step === "back") return this.undo();
    if (away && step !== "first" && step !== "last") return this.visit(place);
    const siblings = place.parent?.children ?? [];
    let [first, last] = [place, place];
    while (first.parent) first = first.parent;
    while (last.children.length) last = last.children[0];
    const target = {
      first,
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
    const animate = !!target.parent && target.parent === this.state.place;
    this.board.cancel();
    this.go({ line: { fen: `${from.start}`, moves: moves.reverse() }, animate }, target);
    const comment = target.element?.nextElementSibling;
    if (comment?.matches(".ck-comment")) {
      this.board.news.append(make("span", { class: "ck-spoken" }, ` ${comment.textContent}`));
    }
  }

  /**
   * Find a line's moves in the game.
   * @param {Free} next
   */
  go(next, near = this.state.place) {
    const { fen, moves } = next.line;
    let [place, shared] = [near, 0];
    while (place.parent && place.start !== fen) place = place.parent;
    for (const { text } of place.start === fen ? moves : []) {
      const fits = place.children.filter((child) => child.move?.text === text);
      if (!fits.length) break;
      place = fits.find((child) => leadsTo(child, near)) ?? fits[0];
      shared += 1;
    }
    this.enter({ ...next, place, shared });
  }

  /**
   * @param {GameViewer["state"]} state
   * @param {AbortSignal} signal
   */
  show(state, signal) {
    const { line, place, shared } = state;
    const away = shared < line.moves.length;
    this.sheet.textContent = away
      ? words("viewer.your-line", { moves: notation(line, shared) })
      : "";
    this.querySelector("[aria-current]")?.removeAttribute("aria-current");
    place.element?.setAttribute("aria-current", "true");
    const list = find(this, ".ck-score-sheet");
    list.scrollTop = place.element ? place.element.offsetTop - list.clientHeight / 3 : 0;
    const shown = super.show(state, signal);
    const back = button(words("viewer.return"), () => {
      find(this, "[data-step=next]").focus({ preventScroll: true });
      this.visit(place);
    });
    if (away) this.board.news.append(back);
    return shown;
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
