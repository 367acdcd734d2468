import { find, linkOf } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { searched } from "./search.js";
import { Rows, grouped } from "./rows.js";

/** @import {Library} from "./games.js" */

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
    const change = () => {
      this.#writeAddress();
      this.update();
    };
    this.search.addEventListener("input", change);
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
      const shown = searched(all.rows, this.wanted);
      rows.show(shown, this.#count(shown.length));
    });
  }

  #writeAddress() {
    const { search, sort, reverse } = this.wanted;
    const order = reverse ? `-${sort}` : sort !== "archive" && sort;
    this.library.bookmark.write({ find: search, sort: order });
  }

  /** @param {number} count */
  #count(count) {
    return count ? words("games.count", { count, games: grouped(count) }) : words("games.none");
  }
}
