import { confirmed } from "../../page/confirm.js";
import { button, find, findAll, make } from "../../page/dom.js";
import { once } from "../../page/taps.js";
import { Widget, define, during, pause } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { readerStore } from "../../storage/backup.js";
import { begunAt } from "../../storage/sittings.js";
import { troubleOf } from "../../storage/store.js";
import {
  TEST_RESULTS,
  isResultLink,
  linkedText,
  resultId,
  resultsOf,
} from "../../storage/test-results.js";
import { Desk } from "./desk.js";
import { SIGNS, showFootnotes, wordsFor } from "./marks.js";
import { Paper } from "./paper.js";
import { clockOf, drawHandOver, drawItems, drawScore } from "./report.js";

/** @import {TestResult} from "../../storage/test-results.js" */

const TICK_MS = 250;
const HURRY_MS = 60_000;

/**
 * Runs the test on its page. A test with a time limit is `waiting` until the pupil starts it, and
 * a page whose address holds somebody's result shows only that, as `linked`.
 * @extends {Widget<"waiting" | "sitting" | "marked" | "linked">}
 */
class Test extends Widget {
  /** @type {{test: string, seconds: number, shuffle: boolean}} */
  terms = { ...this.data("terms"), test: this.dataset.test };
  /** @type {string[]} The same test in the site's other languages. */
  translations = this.data("translations") ?? [];
  figure = /** @type {HTMLElement} */ (this.closest("figure"));
  sheet = /** @type {HTMLElement} */ (this.figure.nextElementSibling);
  desk = new Desk(this.terms, findAll(this.sheet, "[data-item], [data-choice]").length, this.stay);
  paper = new Paper(this.sheet, this.desk);
  name = make("input", { name: "pupil", maxlength: "80", autocomplete: "name" });
  alert = make("p", { class: "ck-test-alert", role: "alert" });
  count = make("span");
  clock = make("b", { role: "timer" });
  handIn = button(words("test.hand-in"), () => this.askToHandIn(), "ck-button ck-main");
  bar = make("figure", { ...lookOf(this.figure), class: "checkers ck-test-bar" });
  /** @type {TestResult[]} Those that storage would not take. */
  unstored = [];
  /** When the sitting that is shown was handed in. A sleeping tab may miss a whole retake. */
  ended = 0;

  setUp() {
    const { desk, stay: signal } = this;
    this.bar.id = `${this.figure.id}-bar`;
    this.bar.append(make("div", {}, this.clock, this.count, this.handIn));
    this.sheet.append(this.bar);
    this.name.value = readerStore().readIfSound()?.name ?? "";
    this.name.addEventListener("input", () => this.rename());
    desk.addEventListener("change", () => this.tally());
    for (const type of ["storage", "pageshow", "hashchange"])
      addEventListener(type, () => this.follow(), { signal });
    this.follow();
  }

  /** Show the sitting as it now stands, whichever tab has changed it. */
  follow() {
    if (isResultLink(location.hash)) return this.enter("linked");
    const { at, ended = 0 } = this.desk.sitting;
    const state = ended ? "marked" : at || !this.terms.seconds ? "sitting" : "waiting";
    if (document.activeElement !== this.name)
      this.name.value = readerStore().readIfSound()?.name ?? this.name.value;
    const same = state === this.state && ended === this.ended;
    this.ended = ended;
    if (!same) this.enter(state);
    else if (state === "sitting") this.showPaper();
  }

  /**
   * @param {Test["state"]} state
   * @param {AbortSignal} signal
   */
  show(state, signal) {
    this.dataset.state = state;
    this.sheet.hidden = state === "waiting" || state === "linked";
    this.bar.hidden = state !== "sitting";
    this.bar.querySelector("dialog")?.close();
    if (state === "linked") return this.showLinked(signal);
    if (state === "marked") return this.showMarks(signal);
    this.showTerms();
    if (state === "sitting") return this.sit(signal);
  }

  /** @param {unknown} error */
  fail(error) {
    this.alert.textContent = explained(error);
    this.append(this.alert);
  }

  /** @param {TestResult} [result] */
  showPaper(result) {
    this.paper.arrange(this.desk.sitting.ranks, this.terms.shuffle);
    for (const item of this.paper.items)
      item.show(result?.items.find(({ id }) => id === item.id)?.mark);
    showFootnotes(this.sheet, !!result);
    this.tally();
  }

  showTerms() {
    const [{ seconds }, number] = [this.terms, this.nextSitting()];
    const facts = [
      words("test.items", { count: this.paper.items.length }),
      seconds && words("test.limit", { count: Math.round(seconds / 0.6) / 100 }),
      number > 1 && words("test.retaken", { number }),
    ];
    const start = button(words("test.start"), () => this.start(), "ck-button ck-main");
    start.addEventListener("click", once);
    const rules = `${words("test.rules")} ${seconds ? words("test.timed") : ""}`;
    this.replaceChildren(
      make("p", { class: "ck-test-title" }, facts.filter(Boolean).join(" · ")),
      make("p", { class: "ck-note" }, rules),
      make("label", {}, words("test.name"), this.name),
      this.state === "waiting" ? make("div", { class: "ck-row" }, start) : "",
      this.alert,
    );
  }

  start() {
    this.desk.change();
    this.follow();
    this.turnToHead();
  }

  /** @param {AbortSignal} signal */
  async sit(signal) {
    this.showPaper();
    this.clock.hidden = !this.terms.seconds;
    if (!this.terms.seconds) return;
    // The deadline is a time of day, so a sleeping phone or a closed tab gains nothing.
    for (let left; (left = this.desk.deadline - Date.now()) > 0; await pause(TICK_MS, signal)) {
      if (this.clock.textContent !== clockOf(left)) this.clock.textContent = clockOf(left);
      const hurry = left <= HURRY_MS;
      if (hurry && !this.clock.classList.contains("ck-hurry"))
        this.bar.append(make("p", { class: "ck-spoken", role: "alert" }, words("test.hurry")));
      this.clock.classList.toggle("ck-hurry", hurry);
    }
    this.close();
  }

  tally() {
    const { items } = this.paper;
    const count = items.filter(({ answered }) => answered).length;
    this.count.textContent = words("test.answered", { count, all: items.length });
    this.warn(this.desk.trouble);
  }

  /** @param {string} trouble With storage, if there is any. */
  warn(trouble) {
    const text = trouble && words("test.unstored") + trouble;
    if (text !== this.alert.textContent) this.alert.textContent = text;
  }

  async askToHandIn() {
    const count = this.paper.items.filter(({ answered }) => !answered).length;
    const question = words("test.unanswered", { count });
    if (count && !(await during(this.signal, confirmed(this.handIn, question, words("test.yes")))))
      return;
    this.close();
  }

  close() {
    this.desk.close();
    this.follow();
    this.turnToHead();
  }

  turnToHead() {
    this.tabIndex = -1;
    this.focus({ preventScroll: true });
    this.scrollIntoView({ behavior: "instant" });
  }

  results() {
    return [...this.unstored, ...resultsOf([this.terms.test, ...this.translations])];
  }

  /** One that was begun earlier in another language counts, though it was never handed in. */
  nextSitting() {
    const now = this.desk.sitting.at || Infinity;
    const left = this.translations.map(begunAt).filter((at) => at && at < now);
    return 1 + Math.max(left.length, ...this.results().map(({ sitting }) => sitting));
  }

  /** That of the sitting on the desk, once it has been marked. */
  result() {
    const { at } = this.desk.sitting;
    return this.results().find((each) => each.at === at);
  }

  /** @param {TestResult} result */
  keep(result) {
    const trouble = troubleOf(() => TEST_RESULTS.store(resultId(result)).write(result));
    this.unstored = this.unstored.filter(({ at }) => at !== result.at);
    if (trouble) this.unstored.push(result);
    this.warn(trouble);
    return result;
  }

  /** The clock may hand a test in before it has a name, so its result takes one later too. */
  rename() {
    const [name, result] = [this.name.value.trim(), this.result()];
    this.warn(troubleOf(() => readerStore().write({ name })));
    return result && this.keep({ ...result, name });
  }

  /** @param {AbortSignal} signal */
  async mark(signal) {
    this.replaceChildren(make("p", { role: "status" }, words("test.marking")));
    const items = await during(signal, this.paper.marked());
    const [{ test, seconds }, { at, ended = at }] = [this.terms, this.desk.sitting];
    const [title, name] = [titleOf(this.figure), this.name.value.trim()];
    const sat = { sitting: this.nextSitting(), at, ended, ...(seconds && { limit: seconds }) };
    return this.result() ?? this.keep({ test, title, name, ...sat, items }); // Another tab's stays.
  }

  /** @param {AbortSignal} signal */
  async showMarks(signal) {
    const result = this.result() ?? (await this.mark(signal));
    this.showPaper(result);
    const named = () => (this.name.value.trim() ? this.rename() : void this.name.focus());
    const advice = this.paper.adviceFor(result.items).map(({ childNodes }) => {
      const text = [...childNodes].map((node) => node.cloneNode(true));
      return make("p", { class: "ck-test-advice" }, ...text);
    });
    const retake = button(words("test.retake"), () => this.retake(retake), "ck-test-retake");
    this.replaceChildren(
      drawScore(result),
      this.drawMarks(result),
      ...advice,
      make("label", {}, words("test.name"), this.name),
      drawHandOver(named),
      this.alert,
      retake,
    );
  }

  /** @param {TestResult} result A way to each item, in the order in which they were asked. */
  drawMarks({ items }) {
    const marks = findAll(this.sheet, "[data-item]").map((item, place) => {
      const mark = items.find(({ id }) => id === item.dataset.item)?.mark ?? "blank";
      const go = button(`${place + 1} ${SIGNS[mark]}`, () => {
        const asked = find(item, "legend, .ck-task");
        asked.tabIndex = -1;
        asked.focus({ preventScroll: true });
        asked.scrollIntoView();
      });
      go.dataset.mark = mark;
      go.ariaLabel = `${place + 1}. ${wordsFor(mark)}`;
      return go;
    });
    return make("div", { class: "ck-test-marks" }, ...marks);
  }

  /** @param {HTMLElement} control */
  async retake(control) {
    const sure = confirmed(control, words("test.sure"), words("test.again"));
    if (!(await during(this.signal, sure))) return;
    this.desk.clear();
    this.follow();
    this.turnToHead();
  }

  /** @param {AbortSignal} signal */
  async showLinked(signal) {
    const result = await during(signal, linkedResult());
    const shown = result
      ? [make("p", {}, words("test.result-of", { name: result.name, title: result.title }))]
      : [make("p", { role: "alert" }, words("test.damaged"))];
    const leave = button(words("test.leave"), () => (location.hash = ""), "ck-test-retake");
    this.replaceChildren(
      ...shown,
      ...(result ? [drawScore(result), drawItems(result)] : []),
      leave,
    );
  }
}

/** @returns {Promise<TestResult | undefined>} None if the address is damaged or cut short. */
async function linkedResult() {
  try {
    const results = Object.values(JSON.parse(await linkedText(location.hash)).tests);
    return results.find((each) => TEST_RESULTS.store().fits(each));
  } catch (error) {
    console.info("checkers: the link holds no result:", error);
  }
}

/** @param {HTMLElement} figure */
function lookOf({ dataset: { palette = "", style = "" } }) {
  return { "data-palette": palette, "data-style": style };
}

/** @param {HTMLElement} figure The page's heading, without a theme's link to it. */
function titleOf(figure) {
  const parts = [...(figure.parentElement?.querySelector("h1")?.childNodes ?? [])];
  const own = parts.filter((part) => !(part instanceof Element && part.matches(".headerlink")));
  const heading = own.map((part) => part.textContent).join("");
  return heading.trim() || document.title;
}

define("checkers-test", Test);
