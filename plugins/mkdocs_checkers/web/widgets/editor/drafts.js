// Which lesson is on the desk. The address names it, so a reload and each tab keep their own.

import { amendAddress, presentAddress } from "../../page/address-bar.js";
import { fromBase64, toBase64 } from "../../page/base64.js";
import { confirmed } from "../../page/confirm.js";
import { find } from "../../page/dom.js";
import { settings } from "../../page/settings.js";
import { words } from "../../page/words.js";
import { DRAFTS, DraftSlot, idOfDraft, storedDrafts } from "../../storage/drafts.js";
import { StoreError, setUnstored } from "../../storage/store.js";
import { showShelf } from "../shared/shelf.js";
import { samplesFor } from "./files.js";

/** @import {Draft} from "../../storage/drafts.js" */
/** @import {Store} from "../../storage/store.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Files} from "./preview.js" */

const PAUSE_MS = 250;

/** @param {string} text A lesson's first heading, else its first words. */
export function titleOf(text) {
  const [, title = ""] = /^#+ +(.+)/m.exec(text) ?? /^(\p{L}.*)/mu.exec(text) ?? [];
  return [...title.trim()].slice(0, 60).join("");
}

/**
 * @template From, To
 * @param {Record<string, From>} files
 * @param {(file: From) => To} convert
 */
function converted(files, convert) {
  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, convert(file)]));
}

export class Drafts {
  #slot = new DraftSlot({ text: "", files: {} });
  #timer = 0;
  #page = location.pathname;
  /** Why the lesson on the desk is not stored. */
  #trouble = "";
  /** Files are slow to encode, and seldom change. */
  #encoded = new WeakMap();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.dialog = /** @type {HTMLDialogElement} */ (find(desk.controls, ".ck-drafts dialog"));
    const { panel, editor } = desk;
    panel.bind({
      drafts: () => {
        this.#keep();
        this.#list();
        this.dialog.showModal();
      },
      "close-drafts": () => this.dialog.close(),
      "new-lesson": async () =>
        (await this.begin("", panel.action("new-lesson"))) && desk.box.focus(),
    });
    const keep = () => this.#keep();
    const options = { signal: editor.stay };
    addEventListener("pagehide", keep, options);
    document.addEventListener("visibilitychange", keep, options);
    addEventListener("beforeunload", (leaving) => keep() || leaving.preventDefault(), options);
    editor.addEventListener("focusout", keep);
    editor.stay.addEventListener("abort", keep);
  }

  /** Open what the address asks for, else the latest draft, else a lesson to start from. */
  start() {
    const { desk } = this;
    const query = new URL(presentAddress()).searchParams;
    const [example, id] = [query.get("example"), query.get("draft")];
    if (example !== null) return this.#open(example, samplesFor(example, desk));
    const all = storedDrafts();
    const asked = all.find(({ store }) => idOfDraft(store) === id);
    if (all.length) this.#resume(asked ?? all[0]);
    else this.#open(desk.editor.data("first"), {});
    if (id && !asked) desk.panel.alert(words("editor.elsewhere"));
  }

  /**
   * Start another draft, and say whether that was done.
   * @param {string} text
   * @param {HTMLElement} control
   */
  async begin(text, control) {
    if (!(await this.#mayLeave(control))) return false;
    this.desk.open(text, {});
    this.#slot = new DraftSlot({ text: "", files: {} });
    amendAddress({ draft: undefined, example: undefined });
    this.desk.tell("");
    this.#keep();
    return true;
  }

  keepSoon() {
    this.#timer ||= setTimeout(() => this.#keep(), PAUSE_MS);
  }

  /** @param {HTMLElement} control A lesson that could not be stored goes only if its author says so. */
  async #mayLeave(control) {
    return this.#keep() || confirmed(control, words("editor.unkept"), words("shelf.yes"));
  }

  /** @param {{store: Store<Draft>, saved: Draft}} draft */
  #resume({ store, saved }) {
    this.#open(saved.text, converted(saved.files, fromBase64), store);
    this.#name(store);
  }

  /**
   * @param {string} text
   * @param {Files} files
   * @param {Store<Draft>} [store]
   */
  #open(text, files, store) {
    this.desk.open(text, files);
    this.#slot = new DraftSlot(this.#written, store);
  }

  get #written() {
    const { box, files } = this.desk;
    if (!this.#encoded.has(files))
      this.#encoded.set(
        files,
        converted(files, (bytes) => toBase64(bytes.slice().buffer)),
      );
    return { text: box.text, files: this.#encoded.get(files) };
  }

  /** @returns {boolean} Whether nothing would be lost with the page. */
  #keep() {
    const { panel } = this.desk;
    const pending = this.#timer;
    clearTimeout(pending);
    this.#timer = 0;
    const before = this.#slot.store;
    try {
      this.#slot.keep(this.#written);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.desk.tell("");
      panel.alert((this.#trouble = error.message));
      return false;
    }
    if (this.#trouble) panel.alert();
    this.#trouble = "";
    setUnstored(DRAFTS.subject, false);
    const { store } = this.#slot;
    if (before && store !== before) panel.alert(words("editor.forked"));
    if (store && (pending || store !== before)) this.#name(store);
    return true;
  }

  /** @param {Store<Draft>} store */
  #name(store) {
    this.desk.tell(words("editor.kept"));
    // The last keys may be stored once instant navigation has turned the page.
    if (location.pathname === this.#page)
      amendAddress({ draft: idOfDraft(store), example: undefined });
  }

  #list() {
    const when = new Intl.DateTimeFormat(settings().language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const entries = storedDrafts().map(({ store, saved }) => ({
      name: titleOf(saved.text) || words("editor.untitled"),
      details: when.format(saved.date),
      open: async () => {
        this.dialog.close();
        if (!(await this.#mayLeave(this.desk.panel.action("drafts")))) return;
        this.#resume({ store, saved: store.readIfSound() ?? saved });
      },
      erase: () => {
        store.erase();
        if (store.key !== this.#slot.store?.key) return;
        this.#open("", {});
        this.desk.tell("");
        amendAddress({ draft: undefined });
      },
    }));
    showShelf(this.desk.panel, entries, () => this.#list());
    find(this.dialog, "details").setAttribute("open", "");
  }
}
