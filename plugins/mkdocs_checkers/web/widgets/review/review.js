import { button, find, findAll, make, showActions } from "../../page/dom.js";
import { reveal } from "../../page/in-view.js";
import { bindActions } from "../../page/taps.js";
import { Widget, define, during } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { RulesError, rules } from "../../rules/client.js";
import { readCourse } from "../../learner/course.js";
import { isBlocked } from "../../storage/store.js";
import { Panel } from "../shared/panel.js";
import { pose, unfinishedOf } from "./cards.js";
import { dueToday, readCards } from "../../learner/review-queue.js";
import { drawRest } from "./rest.js";
import { searchGame, unsearchedGames } from "../../learner/game-search.js";

/** @import {Card} from "../../learner/review-queue.js" */

/**
 * What is due today, one item at a time. With no `card`, the state is to look for the next.
 * @extends {Widget<{card?: Card, focus?: boolean}>}
 */
export class Review extends Widget {
  panel = new Panel(this);
  stage = find(this, ".ck-stage");
  /** The keys that this visit has served, and those that the reader has answered. */
  served = new Set();
  done = new Set();
  searching = false;

  setUp() {
    bindActions(this, { skip: () => this.advance(), next: () => this.advance() });
    this.addEventListener("judged", () => this.judged());
    const { stay: signal } = this;
    const refresh = () => this.refresh();
    addEventListener("storage", refresh, { signal });
    document.addEventListener("visibilitychange", refresh, { signal }); // It may be another day.
    if (isBlocked()) this.panel.alert(words("store.blocked.progress"));
    else this.search().catch((error) => this.panel.report(error, words("review.unsearched")));
    this.enter({});
  }

  advance() {
    const key = this.state.card?.key;
    if (key) this.served.add(key);
    if (key && this.done.has(key) && unfinishedOf(key).readIfSound()) unfinishedOf(key).erase();
    this.panel.alert();
    this.enter({ focus: true });
  }

  /** Take in what has changed elsewhere, and leave the reader's item alone. */
  refresh() {
    if (!this.state.card) this.enter({});
    else this.tally(this.signal).catch((error) => this.panel.report(error));
  }

  judged() {
    const right = !!this.stage.querySelector("[data-result=right]");
    this.done.add(this.state.card?.key);
    showActions(this, { skip: false, next: true });
    this.panel.action("next").classList.toggle("ck-main", right);
    const verdict = this.stage.querySelector("[role=status]:has(strong)");
    if (verdict) reveal(verdict); // It may follow a drag, and must clear the button just shown.
    this.refresh();
  }

  /** Search new games for turning points, while the reader gets on with the rest. */
  async search() {
    const note = find(this, ".ck-search");
    const games = unsearchedGames();
    if (!games.length) return;
    this.searching = true;
    const tell = () => {
      const { state, fault } = rules;
      if (state !== "failed") note.textContent = words("review.searching", { count: games.length });
      else note.textContent = `${words("review.unsearched")} ${fault.cause}`;
    };
    rules.addEventListener("change", tell, { signal: this.stay });
    try {
      for (; games.length; games.shift()) {
        tell();
        await searchGame(games[0], this.stay).catch((error) => {
          if (!(error instanceof RulesError)) throw error;
          this.panel.report(error, words("review.unsearched")); // The other games may be sound.
        });
        if (games.length > 1) this.refresh();
      }
    } finally {
      rules.removeEventListener("change", tell);
      note.textContent = "";
      this.searching = false;
      this.refresh();
    }
  }

  /**
   * Show how many items are left. Returns those, and all that are in review.
   * @param {AbortSignal} signal
   */
  async tally(signal) {
    const cards = await during(signal, readCourse().then(readCards));
    const { served, done, state } = this;
    // What the reader was in the middle of comes first, even if a hint or a miss has put it off.
    const begun = cards.filter(({ key }) => unfinishedOf(key).readIfSound());
    const left = [...begun, ...dueToday(cards)].filter(
      ({ key }) => !served.has(key) && !done.has(key),
    );
    // A hint puts an item off until another day, but it is still on the board.
    const open = state.card && !done.has(state.card.key) ? [state.card] : [];
    const count = new Set([...open, ...left].map(({ key }) => key)).size;
    find(this, ".ck-left").textContent = words("review.left", { count });
    find(this, ".ck-queue progress").setAttribute(
      "value",
      `${done.size / (done.size + count || 1)}`,
    );
    return { cards, left };
  }

  /**
   * @param {Review["state"]} state
   * @param {AbortSignal} signal
   */
  async show({ card, focus }, signal) {
    if (card) await this.serve(card, signal);
    else {
      const { cards, left } = await this.tally(signal);
      if (left.length) return this.enter({ card: left[0], focus });
      this.rest(cards);
    }
    if (!focus) return;
    this.stage.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < parseFloat(getComputedStyle(this).scrollMarginTop))
      this.scrollIntoView();
  }

  /**
   * @param {Card} card
   * @param {AbortSignal} signal
   */
  async serve(card, signal) {
    const origin = find(this, ".ck-origin");
    for (const part of findAll(this, ".ck-queue, .ck-onward")) part.hidden = false;
    showActions(this, { skip: true, next: false });
    origin.replaceChildren();
    this.stage.replaceChildren(make("p", { class: "ck-coming" }, words("review.coming")));
    const posed = await pose(card, this, signal);
    const swapped = posed.swapped ? make("small", {}, words("review.swapped")) : "";
    origin.append(posed.origin, " ", swapped);
  }

  /** @param {Card[]} cards */
  rest(cards) {
    for (const part of findAll(this, ".ck-queue, .ck-onward")) part.hidden = true;
    // What was answered is still due only if storage could not keep the answer.
    const today = new Set(dueToday(cards));
    const open = cards.filter((card) => !today.has(card) || !this.done.has(card.key));
    const visit = { done: this.done.size, searching: this.searching };
    const notice = drawRest(open, visit, () => {
      this.served.clear();
      this.advance();
    });
    if (notice.textContent !== this.stage.textContent) this.stage.replaceChildren(notice);
  }

  /** @param {string} name Of a widget, which is made from its template. */
  blank(name) {
    const { content } = /** @type {HTMLTemplateElement} */ (
      find(this, `template[data-for=${name}]`)
    );
    return /** @type {HTMLElement} */ (find(content, "*").cloneNode(true));
  }

  /**
   * An item has a figure of its own, so it looks as it does in a lesson.
   * @param {HTMLElement} widget
   */
  place(widget) {
    const outer = /** @type {HTMLElement} */ (this.parentElement);
    const kind = widget.localName === "checkers-quiz" ? "quiz" : "exercise";
    const figure = make("figure", { class: `checkers ck-${kind}`, id: `${outer.id}-item` });
    Object.assign(figure.dataset, outer.dataset);
    widget.id ||= `${figure.id}-posed`;
    this.stage.replaceChildren(figure);
    figure.append(widget);
  }

  /** @param {unknown} error */
  fail(error) {
    const retry = button(words("board.retry"), () => {
      this.panel.alert();
      this.enter({ ...this.state, focus: true });
    });
    this.stage.replaceChildren();
    this.panel.alert(explained(error), " ", retry);
  }
}

define("checkers-review", Review);
