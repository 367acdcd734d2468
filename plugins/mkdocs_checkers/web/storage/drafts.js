// The lessons that an author is writing in the editor.

import { Records, isText } from "./store.js";

/** @import {Store} from "./store.js" */

/** @typedef {{text: string, files: Record<string, string>}} Written Each file is in Base64. */
/** @typedef {Written & {date: number}} Draft Version 1. */

/** @param {any} file */
const isBase64 = (file) =>
  isText(file) && file.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(file);

/** @type {Records<Draft>} */
export const DRAFTS = new Records(
  "draft:",
  ({ text, files, date }) =>
    isText(text) &&
    Number.isFinite(date) &&
    !isNaN(+new Date(date)) &&
    files instanceof Object &&
    Object.values(files).every(isBase64),
  "draft",
);

/** @param {Written} [draft] The same for drafts that differ only in their dates. */
const contentOf = (draft) => JSON.stringify([draft?.text, draft?.files]);

/** The latest first. */
export function storedDrafts() {
  return DRAFTS.stored().sort((a, b) => b.saved.date - a.saved.date);
}

/** @param {Store<Draft>} store */
export function idOfDraft({ key }) {
  return key.slice(DRAFTS.store().key.length);
}

/**
 * Takes in drafts from elsewhere, and says whether each was news. Two forms of one draft both stay.
 * @returns {(id: string, draft: Draft) => boolean}
 */
export function draftMerger() {
  const known = new Set(DRAFTS.values().map(contentOf));
  return (id, draft) => !known.has(contentOf(draft)) && DRAFTS.add(id, draft);
}

/** One draft's place in storage. If another tab has written there, it takes a new one. */
export class DraftSlot {
  /** What this tab last read or wrote. */
  #seen;

  /**
   * @param {Written} opened It is stored only once it has changed.
   * @param {Store<Draft>} [store] Where it came from.
   */
  constructor(opened, store) {
    this.#seen = contentOf(opened);
    this.store = store;
  }

  /** @param {Written} written */
  keep(written) {
    if (contentOf(written) === this.#seen) return;
    const ours = contentOf(this.store?.readIfSound()) === this.#seen ? this.store : undefined;
    const store = ours ?? DRAFTS.store(`${crypto.getRandomValues(new BigUint64Array(1))}`);
    store.write({ ...written, date: Date.now() });
    this.store = store;
    this.#seen = contentOf(written);
  }
}
