// The studies that a reader has worked on.

import { Records, isText } from "./store.js";

/** @import {Phrase} from "../rules/protocol.js" */
/** @import {Store} from "./store.js" */

/**
 * @typedef {{pdn: string, title: string, heading?: Phrase, date: number, variant?: string}} SavedStudy
 *   Version 1. The `heading` is the title as a page in any language can say it.
 */

/**
 * @param {any} heading
 * @returns {boolean}
 */
function isHeading(heading) {
  return (
    ["game.players", "game.at", "game.named"].includes(heading?.code) &&
    heading.values instanceof Object &&
    Object.values(heading.values).every((value) => isText(value) || isHeading(value))
  );
}

/** @type {Records<SavedStudy>} */
export const STUDIES = new Records(
  "study:",
  ({ pdn, title, heading, date, variant = "" }) =>
    [pdn, title, variant].every(isText) &&
    Number.isFinite(date) &&
    (heading === undefined || isHeading(heading)),
  "study",
);

export function storedStudies() {
  return STUDIES.stored().sort((a, b) => b.saved.date - a.saved.date);
}

/**
 * Takes in studies from elsewhere, and says whether each was news. Two forms of one study both stay.
 * @returns {(id: string, study: SavedStudy) => boolean}
 */
export function studyMerger() {
  const known = new Set(STUDIES.values().map(({ pdn }) => pdn));
  return (id, study) => {
    const news = !known.has(study.pdn) && STUDIES.add(id, study);
    known.add(study.pdn);
    return news;
  };
}

/** One study's place in storage. If another tab has written there, it takes a new one. */
export class Slot {
  /** @type {Store<SavedStudy> | undefined} */
  #store;
  #pdn = "";

  /** What this tab last read or wrote there. */
  get pdn() {
    return this.#pdn;
  }

  get taken() {
    return !!this.#store;
  }

  /** @param {Store<SavedStudy>} store */
  is(store) {
    return store.key === this.#store?.key;
  }

  /** @param {string} pdn A study that was opened goes on in its old place, if it has one. */
  adopt(pdn) {
    if (pdn === this.#pdn) return;
    this.#store = storedStudies().find(({ saved }) => saved.pdn === pdn)?.store;
    this.#pdn = this.#store ? pdn : "";
  }

  /** @param {SavedStudy} study */
  keep(study) {
    if (study.pdn === this.#pdn) return;
    if (this.#store?.readIfSound()?.pdn !== this.#pdn) this.#store = undefined;
    this.#store ??= STUDIES.store(`${crypto.getRandomValues(new BigUint64Array(1))}`);
    this.#store.write(study);
    this.#pdn = study.pdn;
  }
}
