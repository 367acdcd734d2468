// The three-move deck. The address keeps the reader's place: ?side=white&ballot=11-15_23-19_8-11

import { Repertoire } from "../../learner/repertoire.js";
import { amendAddress, presentAddress } from "../../page/address-bar.js";
import { button, find, findAll, make } from "../../page/dom.js";
import { fetchFile } from "../../page/fetch.js";
import { amended, queryOf } from "../../page/link.js";
import { settings } from "../../page/settings.js";
import { Widget, define, during } from "../../page/widget.js";
import { Trouble, explained, words } from "../../page/words.js";
import { writes } from "../../storage/store.js";
import { STUDIES } from "../../storage/studies.js";
import "../shared/trainer.js";

/** @import {PackedRepertoire} from "../../rules/protocol.js" */
/** @import {Trainer} from "../shared/trainer.js" */

/** @typedef {{set: PackedRepertoire, pdn: string}} Lines */

/** @extends {Widget<HTMLElement | undefined>} The row that is being practised. */
class Deck extends Widget {
  #rows = findAll(this, "details > ul > li");
  #dialog = /** @type {HTMLDialogElement} */ (find(this, "dialog"));
  #choice = /** @type {RadioNodeList} */ (
    /** @type {HTMLFormElement} */ (find(this, "form")).elements.namedItem("human")
  );

  get #side() {
    return this.#choice.value === "white" ? "white" : "black";
  }

  setUp() {
    const query = new URL(presentAddress()).searchParams;
    this.#choice.value = query.get("side") ?? this.#side;
    for (const row of this.#rows) this.#furnish(row);
    this.#pointLinks();
    find(this, "form").addEventListener("change", () => {
      amendAddress({ side: this.#side });
      this.#pointLinks();
    });
    find(this, "header button").addEventListener("click", () => this.#dialog.close());
    // A board claims Escape, but needs it only to put a piece down.
    const escape = (/** @type {KeyboardEvent} */ { key }) =>
      key === "Escape" && !this.querySelector("[aria-selected=true]") && this.#dialog.close();
    this.#dialog.addEventListener("keydown", escape, true);
    this.#dialog.addEventListener("close", () => {
      amendAddress({ ballot: undefined });
      this.state?.querySelector("button")?.focus();
      this.enter(undefined);
    });
    // Back from a game or from the library finds the list as it was left.
    const groups = findAll(this, "details");
    for (const group of groups) {
      group.toggleAttribute("open", `${query.get("open")}`.split("_").includes(nameOf(group)));
      group.addEventListener("toggle", () => {
        const open = groups.filter((each) => each.hasAttribute("open"));
        amendAddress({ open: open.map(nameOf).join("_") });
      });
    }
    const asked = this.#rows.find((row) => nameOf(row) === query.get("ballot"));
    asked?.closest("details")?.setAttribute("open", "");
    if (asked?.dataset.file) this.enter(asked);
  }

  /** @param {HTMLElement} row */
  #furnish(row) {
    const { links } = settings();
    const { fen, file } = row.dataset;
    if (links.games) row.querySelector("a")?.setAttribute("href", amended(links.games, { fen }));
    for (const part of findAll(row, "i")) part.style.flexGrow = `${part.textContent}`;
    const actions = [
      ...(file ? [button(words("deck.practise"), () => this.enter(row))] : []),
      ...(links.play ? [make("a", { class: "ck-button" }, words("deck.play"))] : []),
    ];
    for (const each of actions)
      each.ariaLabel = `${each.textContent} ${find(row, "b").textContent}`;
    row.append(make("div", { class: "ck-row" }, ...actions));
  }

  #pointLinks() {
    const { links } = settings();
    for (const row of links.play ? this.#rows : []) {
      const moves = nameOf(row).split("_");
      const game = { ...queryOf({ fen: this.data("start"), moves }), ballot: moves.length };
      const query = { ...game, play: this.#side, for: links.play === links.analysis && "play" };
      find(row, ".ck-row a").setAttribute("href", amended(links.play, query));
    }
  }

  /**
   * @param {HTMLElement | undefined} row
   * @param {AbortSignal} signal
   */
  async show(row, signal) {
    if (!row) return;
    const dialog = this.#dialog;
    amendAddress({ ballot: nameOf(row) });
    find(dialog, "header p").replaceChildren(...find(row, "p").cloneNode(true).childNodes);
    find(dialog, ".ck-alert").replaceChildren();
    dialog.ariaBusy = "true";
    dialog.showModal();
    const fetching = fetchFile(`${row.dataset.file}`, { failure: "lines.unloaded" });
    /** @type {Lines | undefined} */
    const lines = (await during(signal, fetching))[this.#side];
    if (!lines) throw new Trouble(words("deck.no-lines"));
    dialog.ariaBusy = "false";
    const repertoire = new Repertoire(lines.set);
    const tried = () => [...repertoire.standings().values()].some((each) => each !== "new");
    // An attempt joins the history just after it is written.
    const keep = () => queueMicrotask(() => tried() && this.#keep(row, lines));
    writes.addEventListener("write", keep, { signal });
    await /** @type {Trainer} */ (find(dialog, "checkers-openings")).open(repertoire);
  }

  /**
   * Lines that the reader has worked on become a study of theirs, and so come back in review.
   * @param {HTMLElement} row
   * @param {Lines} lines
   */
  #keep(row, { set, pdn }) {
    const { side } = set;
    const store = STUDIES.store(`${nameOf(row)}_${side}`);
    if (store.text !== null) return;
    const title = `${find(row, "p").textContent}`;
    try {
      store.write({ pdn, title, date: Date.now(), lines: { version: 1, side, set } });
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {unknown} error */
  fail(error) {
    find(this.#dialog, ".ck-alert").textContent = explained(error);
  }
}

/** @param {HTMLElement} part A ballot or a group, whose moves are given as an address has them. */
function nameOf(part) {
  return `${find(part, "b").textContent}`.replaceAll(" ", "_");
}

define("checkers-deck", Deck);
