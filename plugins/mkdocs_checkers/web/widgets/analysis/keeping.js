// A study outlives its page as PDN: in the address, on a shelf, in a file or on the clipboard.

import { make } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { settings } from "../../page/settings.js";
import { told, words } from "../../page/words.js";
import { recordOf } from "../../rules/line.js";
import { StoreError } from "../../storage/store.js";
import { storedStudies } from "../../storage/studies.js";
import { showShelf } from "../shelf.js";
import { ancestry } from "../tree/tree.js";

/** @import {Tree} from "../tree/tree.js" */
/** @import {Analysis} from "./analysis.js" */
/** @import {Studying} from "./study.js" */

const SHORT_LINE = 4; // A few bare moves are not worth a place on the shelf.

export class Keeping {
  /** @type {WeakMap<Tree, Promise<string>>} */
  #written = new WeakMap();

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.analysis = analysis;
    const pdn = () => this.pdn(analysis.state);
    analysis.panel.bind({
      link: async () => this.#copy(await this.#link(), "link"),
      export: async () => download(`${words("analysis.file")}.pdn`, await pdn()),
      fence: async () => this.#copy(`\`\`\`pdn\n${await pdn()}\`\`\`\n`, "game"),
      markdown: async () => {
        const { fen, flipped } = analysis.board;
        await this.#placed();
        this.#copy(await analysis.ask({ op: "markdown", fen, flipped }), "diagram");
      },
    });
    this.list();
  }

  /** @param {Studying} state */
  pdn({ tree, about: { tags, result } }) {
    const request = /** @type {const} */ ({ op: "export", study: { tags, result, places: tree } });
    if (!this.#written.has(tree)) this.#written.set(tree, this.analysis.ask(request));
    return /** @type {Promise<string>} */ (this.#written.get(tree));
  }

  /** @param {Studying} state */
  async keep(state) {
    const { analysis } = this;
    const { line, tree, about, edited } = state;
    const bare = isBare(state);
    // Until Python answers, the address has the line with the study as it last was.
    analysis.address.write(recordOf(line), bare ? { pdn: undefined } : {});
    if (bare && line.moves.length <= SHORT_LINE && !about.slot.taken) return this.list();
    const pdn = await this.pdn(state);
    const now = analysis.state;
    if (now.tree === tree && !isBare(now)) analysis.address.write(recordOf(now.line), { pdn });
    try {
      if (edited)
        about.slot.keep({
          pdn,
          title: told(about.title),
          heading: about.title ?? undefined,
          date: Date.now(),
        });
      else about.slot.adopt(pdn);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      analysis.panel.alert(error.message);
    }
    this.list();
  }

  list() {
    const { analysis } = this;
    const others = storedStudies().filter(({ store }) => !analysis.state?.about.slot.is(store));
    const rows = others.map(({ store, saved: { pdn, title, heading, date } }) => ({
      store,
      name: told(heading) || title || words("analysis.untitled"),
      details: new Date(date).toLocaleString(settings().language, {
        dateStyle: "medium",
        timeStyle: "short",
      }),
      open: () => analysis.panel.attempt(() => analysis.load({ text: pdn })),
    }));
    showShelf(analysis.panel, rows, () => this.list());
  }

  /** The position that is being set up, if one is. Python must first accept it. */
  async #placed() {
    const { setup } = this.analysis.state;
    return setup && this.analysis.ask({ op: "place", pieces: [...setup.pieces], turn: setup.turn });
  }

  async #link() {
    const { address, state } = this.analysis;
    const placed = await this.#placed();
    const pdn = placed || isBare(state) ? undefined : await this.pdn(state);
    return address.link(recordOf(placed ?? state.line), { pdn });
  }

  /**
   * @param {string} text
   * @param {"link" | "diagram" | "game"} subject
   */
  async #copy(text, subject) {
    try {
      await navigator.clipboard.writeText(text);
      this.analysis.board.say(words(`analysis.copied.${subject}`));
    } catch {
      const label = words("analysis.uncopied");
      const area = make("textarea", { readonly: "", rows: "4", "aria-label": label }, text);
      this.analysis.panel.alert(label, area);
      area.select();
    }
  }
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
  return untagged && result === "*" && !tree[0].counted && ancestry(tree, at).every(plain);
}
