// A study outlives its page as PDN: in the address, on a shelf, in a file or on the clipboard.

import { nameIn } from "../../board/squares.js";
import { findAll } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { settings } from "../../page/settings.js";
import {
  labelOf,
  nameForRecord,
  pliesBefore,
  variantOf,
  variantOfRecord,
} from "../../page/variants.js";
import { told, words } from "../../page/words.js";
import { notation, recordOf } from "../../rules/line.js";
import { presentAddress } from "../../page/address-bar.js";
import { StoreError } from "../../storage/store.js";
import { linesOf, storedStudies, titleOf } from "../../storage/studies.js";
import { handOn } from "../../page/tab.js";
import { showShelf } from "../shared/shelf.js";
import { ancestry, mainLine } from "../shared/tree.js";
import { keyOf, place } from "./editor.js";
import { sourceOf } from "./learning.js";

/** @import {Study} from "../../rules/protocol.js" */
/** @import {Slot} from "../../storage/studies.js" */
/** @import {Tree} from "../shared/tree.js" */
/** @import {Analysis} from "./analysis.js" */
/** @import {Studying} from "./study.js" */

/**
 * A study that Python has yet to turn into PDN. `kept` is the earlier PDN that the shelf holds.
 * @typedef {{study: Study, edited?: boolean, own?: boolean, kept: string}} Draft
 */

const SHORT_LINE = 4; // A few bare moves are not worth a place on the shelf.

export class Saving {
  /** @type {WeakMap<Tree, Promise<string>>} */
  #written = new WeakMap();
  /** @type {WeakMap<Slot, Studying>} Python's answers may come out of order, and the last one asked for counts. */
  #latest = new WeakMap();
  /** @type {Draft | undefined} The next page gets it, if the reader leaves before it is stored. */
  draft;

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.analysis = analysis;
    const left = handOn(
      `draft:${findAll(document, analysis.localName).indexOf(analysis)}`,
      () => this.draft && { draft: this.draft, query: query() },
      analysis.stay,
    );
    if (left?.query === query()) this.draft = left.draft;
    addEventListener("storage", () => this.list(), { signal: analysis.stay });
    const pdn = () => this.pdn(analysis.state);
    analysis.bindAsking({
      link: async () => this.#copy(await this.#link(), "link"),
      fen: async () => {
        await this.#placed();
        this.#copy(`${analysis.board.dataset.fen}`, "fen");
      },
      export: async () => download(`${words("analysis.file")}.pdn`, await pdn()),
      fence: async () => {
        // PDN names every game but the one that needs no tag.
        const { variant, lines } = analysis;
        const named = variant.tag || variant === variantOf(lines.drawn);
        const line = named ? "" : `variant: ${variant.name}\n`;
        this.#copy(`\`\`\`pdn\n${line}${await pdn()}\`\`\`\n`, "game");
      },
      markdown: async () => {
        const { fen, flipped } = analysis.board;
        const usual = variantOf(analysis.lines.drawn).name;
        await this.#placed();
        this.#copy(await analysis.lines.ask({ op: "markdown", fen, flipped, usual }), "diagram");
      },
    });
    this.list();
  }

  /** @param {Studying} state */
  pdn(state) {
    const { tree } = state;
    const request = /** @type {const} */ ({ op: "export", study: studyOf(state) });
    if (!this.#written.has(tree)) this.#written.set(tree, this.analysis.lines.ask(request));
    return /** @type {Promise<string>} */ (this.#written.get(tree));
  }

  /** @param {Studying} state It goes into the address and, if it is worth it, onto the shelf. */
  async keep(state) {
    const { analysis } = this;
    const { line, about, edited, setup } = state;
    const { slot, own } = about;
    const [bare, variant] = [isBare(state), variantOf(line.fen)];
    const slight = edited && bare && line.moves.length <= SHORT_LINE && !own && !slot.taken;
    this.#latest.set(slot, state);
    this.draft = slight ? undefined : { study: studyOf(state), edited, own, kept: slot.pdn };
    // Until Python answers, the address has the line with the study as it last was.
    const placing = { setup: setup && keyOf(setup, variant) };
    analysis.address.write(recordOf(line), bare ? { ...placing, pdn: undefined } : placing);
    if (slight) return this.list();
    const pdn = await this.pdn(state);
    if (this.#latest.get(slot) !== state) return;
    if (analysis.state.about === about) {
      this.draft = undefined;
      if (!bare) analysis.address.write(recordOf(line), { pdn });
    }
    try {
      if (!edited) slot.adopt(pdn);
      if (edited || own) slot.keep(savedOf(state, pdn));
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      analysis.panel.alert(error.message);
    }
    this.list();
    if (linesOf(slot.store?.readIfSound())?.stale) void analysis.learning.renew();
  }

  /** @param {Studying} state As the shelf would hold it. */
  async record(state) {
    return savedOf(state, await this.pdn(state));
  }

  list() {
    const { analysis } = this;
    const others = storedStudies().filter(({ store }) => !analysis.state?.about.slot.is(store));
    const rows = others.map(({ store, saved }) => {
      const variant = variantOfRecord(saved.variant);
      const date = new Date(saved.date).toLocaleString(settings().language, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return {
        erase: () => store.erase(),
        name: titleOf(saved),
        details: [labelOf(variant), date].filter(Boolean).join(" · "),
        open: () => analysis.panel.attempt(() => analysis.load(sourceOf(saved))),
        more: analysis.learning.buttonFor(store),
      };
    });
    showShelf(analysis.panel, rows, () => this.list());
    analysis.learning.show();
  }

  /** The position that is being set up, if one is. Python must first accept it. */
  async #placed() {
    const { setup } = this.analysis.state;
    return setup && place(this.analysis, setup);
  }

  async #link() {
    const { address, state } = this.analysis;
    const placed = await this.#placed();
    const pdn = placed || isBare(state) ? undefined : await this.pdn(state);
    return address.link(recordOf(placed ?? state.line), { pdn, setup: undefined });
  }

  /**
   * @param {string} text
   * @param {"link" | "fen" | "diagram" | "game"} subject
   */
  async #copy(text, subject) {
    const { panel, board } = this.analysis;
    const copied = await panel.copy(text, words("analysis.uncopied"));
    if (copied) board.say(words(`analysis.copied.${subject}`));
  }
}

/** The part of the address that is the same in every language. */
function query() {
  const { search, hash } = new URL(presentAddress());
  return search + hash;
}

/** @param {Studying} state */
function studyOf({ tree, about: { tags, result } }) {
  return { tags, result, places: tree };
}

/**
 * @param {Studying} state
 * @param {string} pdn
 */
function savedOf(state, pdn) {
  const [heading, variant] = [state.about.title ?? undefined, variantOf(state.line.fen)];
  return { pdn, title: nameOf(state), heading, date: Date.now(), ...nameForRecord(variant) };
}

/**
 * One without a title goes by the pieces that were set up, its first moves and its last.
 * @param {Studying} state
 */
function nameOf({ tree, about }) {
  const [fen, { counted }] = [`${tree[0].start}`, tree[0]];
  const moves = mainLine(tree).flatMap((at) => tree[at].move ?? []);
  const first = notation(moves.slice(0, SHORT_LINE), counted);
  const last = notation(moves.slice(SHORT_LINE).slice(-1), counted + moves.length - 1);
  const pieces = fen === variantOf(fen).start ? [] : armiesOf(fen);
  const parts = [...pieces, last ? `${first} … ${last}` : first];
  return told(about.title) || parts.filter(Boolean).join(" · ");
}

/** @param {string} fen As a book lists them: `White 14, K22`. */
function armiesOf(fen) {
  const [, ...armies] = fen.split(":", 3);
  return armies.map((army) => {
    const squares = army.slice(1).replace(/\d+/g, (square) => nameIn(fen, Number(square)));
    const side = words(army[0] === "B" ? "side.black" : "side.white");
    return `${side} ${squares.replaceAll(",", ", ")}`;
  });
}

/**
 * Whether the line on the board is all that there is to the study.
 * @param {Studying} state
 */
function isBare({ tree, at, about: { tags, result } }) {
  const plain = (/** @type {number} */ each) => {
    const { children, start, mark, signs, intro, comment, shapes, commands } = tree[each];
    const noted = mark || signs || intro || comment || shapes?.length || commands;
    return children.length === Number(each !== at) && !noted && !(each && start);
  };
  const untagged = Object.keys(tags).every((name) => ["FEN", "GameType"].includes(name));
  const unnumbered = tree[0].counted === pliesBefore(`${tree[0].start}`);
  return untagged && result === "*" && unnumbered && ancestry(tree, at).every(plain);
}
