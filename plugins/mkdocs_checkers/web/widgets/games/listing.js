import { button, find, make } from "../../page/dom.js";
import { linkOf } from "../../page/clicked.js";
import { words } from "../../page/words.js";
import { isPosition, outcomeWords } from "./query.js";
import { searched } from "./search.js";
import { Rows, grouped } from "./rows.js";

/** @import {Library} from "./games.js" */
/** @import {Query} from "./query.js" */
/** @import {Tally} from "./search.js" */

/** The list of all the games, with its search and its order. */
export class Listing {
  /** @param {Library} library */
  constructor(library) {
    const { panel, archive, bookmark } = (this.library = library);
    const pane = library.pane("list");
    this.search = panel.field("search");
    this.sort = panel.field("sort");
    this.reverse = find(pane, "[name=reverse]");
    this.rows = new Rows(
      pane,
      ({ id }) => library.linkTo(id),
      () => this.update(),
    );
    this.rows.show(archive.first, this.#count(archive.about.count), archive.about.count);
    const change = () => this.#change();
    this.search.addEventListener("input", (input) => {
      // A position that is being typed is not whole until Enter.
      const whole = input instanceof InputEvent && (input.data?.length ?? 0) > 1;
      if (!(whole && !input.isComposing && this.#findPosition(this.search.value))) change();
    });
    this.search.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.#findPosition(this.search.value);
    });
    // The box would join the lines of a drawn board.
    this.search.addEventListener("paste", (paste) => {
      if (this.#findPosition(paste.clipboardData?.getData("text") ?? "")) paste.preventDefault();
    });
    this.search.addEventListener("focus", () => this.update(), { once: true });
    this.sort.addEventListener("change", change);
    this.reverse.addEventListener("click", () => {
      this.reverse.ariaPressed = `${!this.wanted.reverse}`;
      change();
    });
    /** @param {Event} click Instant navigation follows a link within its page without an event. */
    const follow = (click) => {
      const link = linkOf(click);
      const player = link && link.pathname === location.pathname && bookmark.playerIn(link.href);
      if (player) setTimeout(() => this.showPlayer(player));
    };
    addEventListener("click", follow, { capture: true, signal: library.stay });
  }

  get wanted() {
    const reverse = this.reverse.ariaPressed === "true";
    return { search: this.search.value, sort: this.sort.value, reverse };
  }

  /**
   * @param {string} search
   * @param {string} order A field, after a minus sign if it runs backwards.
   */
  want(search, order) {
    const before = JSON.stringify(this.wanted);
    this.search.value = search;
    this.sort.value = order.replace(/^-/, "");
    this.sort.value ||= "archive";
    this.reverse.ariaPressed = `${order.startsWith("-")}`;
    if (JSON.stringify(this.wanted) !== before) this.update();
  }

  /** @param {string} name */
  showPlayer(name) {
    this.want(`"${name.replace(/["“”]/g, " ")}"`, "");
    this.#writeAddress();
    this.library.turnTo("list");
  }

  /** The whole list is a large download, so it waits until the reader needs it. */
  update() {
    const { library, rows } = this;
    return library.attempt(async () => {
      rows.pane.ariaBusy = "true";
      const all = await library.archive.list().finally(() => (rows.pane.ariaBusy = "false"));
      const { rows: shown, query, tally } = searched(all.rows, this.wanted);
      const typing = !shown.length && isPosition(this.search.value);
      rows.show(shown, typing ? words("games.enter") : this.#count(shown.length));
      this.#showTally(tally, query);
    });
  }

  #change() {
    this.#writeAddress();
    this.update();
  }

  /** @param {string} text Whether it is taken for a position, which the explorer then shows. */
  #findPosition(text) {
    if (!isPosition(text)) return false;
    const { library } = this;
    library.attempt(async () => {
      this.rows.pane.ariaBusy = "true";
      await library.findPosition(text).finally(() => (this.rows.pane.ariaBusy = "false"));
      if (!isPosition(this.search.value)) return;
      this.search.value = "";
      this.#change();
    });
    return true;
  }

  /**
   * The wins, draws and losses of the player whom the search names. Each narrows the search.
   * @param {Tally} tally
   * @param {Query} query
   */
  #showTally({ players, counts }, { outcome, rest }) {
    const holder = find(this.rows.pane, ".ck-outcomes");
    const focused = [...holder.children].findIndex((each) => each === document.activeElement);
    const labels = [
      words("games.tally.won"),
      words("games.tally.drawn"),
      words("games.tally.lost"),
    ];
    const buttons = outcomeWords().map((list, each) => {
      const element = button(labels[each], () => {
        this.search.value = each === outcome ? rest : `${rest} ${list.split(" ")[0]}`;
        this.#change();
      });
      element.append(" ", make("b", {}, grouped(counts[each])));
      return Object.assign(element, { ariaPressed: `${each === outcome}` });
    });
    holder.hidden = players.size !== 1;
    holder.replaceChildren(make("span", {}, [...players][0] ?? ""), ...buttons);
    buttons[focused - 1]?.focus({ preventScroll: true });
  }

  #writeAddress() {
    const { search, sort, reverse } = this.wanted;
    const order = reverse ? `-${sort}` : sort !== "archive" && sort;
    this.library.bookmark.write({ find: search, sort: order, row: 0 });
  }

  /** @param {number} count */
  #count(count) {
    return count ? words("games.count", { count, games: grouped(count) }) : words("games.none");
  }
}
