// The studies that a reader has worked on.

import { told, words } from "../page/words.js";
import { Records, isText } from "./store.js";

/** @import {PackedRepertoire, Phrase} from "../rules/protocol.js" */
/** @import {Store} from "./store.js" */

/**
 * @typedef {{pdn: string, title: string, heading?: Phrase, date: number, variant?: string,
 *   lines?: Lines}} SavedStudy
 *   Version 1. The `heading` is the title as a page in any language can say it.
 * @typedef {{version: 1, side: "black" | "white", set?: PackedRepertoire, stale?: boolean}} Lines
 *   The reader learns the study for that `side`. There is no `set` while it has nothing to learn.
 *   The set is `stale` from an edit until Python has prepared it again.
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

/**
 * A study's lines, if it is learnt. A set that cannot be read costs the reader nothing, as it can
 * be prepared again.
 * @param {SavedStudy} [study]
 * @returns {Lines | undefined}
 */
export function linesOf(study) {
  const { version, side, set } = study?.lines ?? {};
  if (side !== "black" && side !== "white") return undefined;
  const sound = version === 1 && (set === undefined || (isSet(set) && set.side === side));
  return sound ? study?.lines : { version: 1, side, stale: true };
}

/** @param {any} set */
function isSet(set) {
  /** @type {(list: any, fits: (each: any) => boolean) => boolean} */
  const all = (list, fits) => Array.isArray(list) && list.every(fits);
  const values = (/** @type {any} */ table) => table instanceof Object && Object.values(table);
  const isMove = (/** @type {any} */ move) => isText(move) && /^\w\S+$/.test(move);
  const isBranch = (/** @type {any} */ branch) =>
    isMove(branch?.move) && all(branch.sequel ?? [], (each) => isMove(each?.[0]));
  return (
    all(set?.starts, (start) => Array.isArray(start) && isText(start[0])) &&
    set.starts.length > 0 &&
    all(values(set.branches), (moves) => all(moves, isBranch)) &&
    all(values(set.cards), isText) &&
    all(values(set.known?.positions), Array.isArray)
  );
}

/** @param {SavedStudy} study */
export function titleOf({ heading, title }) {
  return told(heading) || title || words("lines.untitled");
}

/** @param {Store<SavedStudy>} store */
export function idOfStudy({ key }) {
  return key.slice(STUDIES.store().key.length);
}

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
    const news = known.has(study.pdn) ? takeLines(study) : STUDIES.add(id, study);
    known.add(study.pdn);
    return news;
  };
}

/** @param {SavedStudy} theirs Ours of the same text gains its lines, unless it has some. */
function takeLines({ pdn, lines }) {
  const ours = lines ? STUDIES.stored().filter(({ saved }) => saved.pdn === pdn) : [];
  if (!ours.length || ours.some(({ saved }) => saved.lines)) return false;
  return ours[0].store.update({ ...ours[0].saved, lines });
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

  /** Its place, unless another tab has changed or deleted the study there. */
  get store() {
    return this.#store?.readIfSound()?.pdn === this.#pdn ? this.#store : undefined;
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
    const lines = linesOf(this.store?.readIfSound());
    this.#write({ ...study, lines: lines && { ...lines, stale: true } });
  }

  /** @param {SavedStudy} study With its lines. It is kept even if the reader never changed it. */
  learn(study) {
    if (!this.store) this.adopt(study.pdn);
    return this.#write(study);
  }

  /** @param {SavedStudy} study */
  #write(study) {
    this.#store = this.store ?? STUDIES.store(`${crypto.getRandomValues(new BigUint64Array(1))}`);
    this.#store.write(study);
    this.#pdn = study.pdn;
    return this.#store;
  }
}
