// The export: a file with all that the reader keeps. One table says what goes into it, how an
// import merges each record, and what Reset erases.

import { download } from "../page/download.js";
import { words } from "../page/words.js";
import { ATTEMPTS, attemptId, attemptStore } from "./attempts.js";
import { drillStore, mergeTally, tallyStore } from "./drills.js";
import { gameMerger, gameStore, waitingGames } from "./games.js";
import { guessStore } from "./guesses.js";
import { allAttempts, attemptMerger, mergeOldMark } from "./history.js";
import { OLD_MARKS, oldMarkStore } from "./old-marks.js";
import { runStore } from "./runs.js";
import { Store, StoreError, addRecord, setUnstored, storedNames } from "./store.js";
import { studyMerger, studyStore } from "./studies.js";
import { turningPointStore } from "./turning-points.js";
import { UNFINISHED, unfinishedStore } from "./unfinished.js";

/**
 * @typedef {object} Kind
 * @property {string} start How its names start in storage. The rest is a record's ID.
 * @property {string} noun What a reader calls one.
 * @property {(id: string) => Store<any>} store
 * @property {() => (id: string, record: any) => boolean} merger Called once an import. Its
 *   function takes in a record, and says whether it was news.
 * @property {boolean} [lasting] Whether it is the reader's own work, which Reset leaves.
 */

/**
 * A kind of record that never changes, so an import only adds those that are missing.
 * @param {string} start
 * @param {string} noun
 * @param {(name: string) => Store<any>} storeOf
 * @returns {Kind}
 */
function events(start, noun, storeOf) {
  const store = (/** @type {string} */ id) => storeOf(start + id);
  return { start, noun, store, merger: () => (id, record) => addRecord(store, id, record) };
}

/**
 * A kind of record that an import takes only where there is none.
 * @param {string} start
 * @param {string} noun
 * @param {Kind["store"]} store
 * @returns {Kind}
 */
function singles(start, noun, store) {
  return {
    start,
    noun,
    store,
    merger: () => (id, it) => !store(id).read() && store(id).update(it),
  };
}

/**
 * @param {string} start
 * @returns {Kind}
 */
function games(start) {
  return {
    ...events(start, "game", gameStore),
    merger() {
      const merge = gameMerger();
      return (id, game) => merge(start + id, game);
    },
    lasting: true,
  };
}

/** @type {Record<string, Kind>} By their names in the file, and in the order of an import. */
const KINDS = {
  attempts: { start: ATTEMPTS, noun: "attempt", store: attemptStore, merger: attemptMerger },
  marks: { start: OLD_MARKS, noun: "result", store: oldMarkStore, merger: () => mergeOldMark },
  games: games("game:"),
  shelf: games("shelf:"),
  studies: { ...events("study:", "study", studyStore), merger: studyMerger, lasting: true },
  drills: events("drill:", "drill", drillStore),
  tally: { ...events("drills", "drill", tallyStore), merger: () => (_, it) => mergeTally(it) },
  guesses: { start: "guess:", noun: "guess", store: guessStore, merger: () => mergeGuesses },
  runs: events("run:", "run", runStore),
  // Two devices may each have searched one game, and its points must come up only once.
  turns: singles("turn:", "turn", (id) => turningPointStore(`turn:${id}`)),
  unfinished: singles(UNFINISHED, "unfinished", unfinishedStore),
};

const VERSION = 3;

/** @param {unknown} value */
const isTable = (value) => value instanceof Object && !Array.isArray(value);

/** @returns {Store<{name: string}>} Version 1. */
export function readerStore() {
  return new Store("reader", "progress", ({ name }) => typeof name === "string");
}

function records() {
  return Object.entries(KINDS).flatMap(([section, kind]) =>
    storedNames(kind.start).map((id) => ({ section, kind, id, store: kind.store(id) })),
  );
}

export function countUnreadable() {
  return records().filter(({ store }) => !store.readIfSound()).length;
}

export function eraseProgress() {
  for (const { kind, store } of records()) if (!kind.lasting) store.erase();
  readerStore().erase();
}

function readerName() {
  return readerStore().readIfSound()?.name ?? "";
}

export function downloadBackup(name = readerName()) {
  download(backupName(name), backupText(name));
}

export function backupName(name = readerName()) {
  return `${["checkers-progress", ...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join("-")}.json`;
}

export function backupText(name = readerName()) {
  /** @type {Record<string, Record<string, unknown>>} */
  const sections = Object.fromEntries([...Object.keys(KINDS), "unreadable"].map((s) => [s, {}]));
  for (const { section, kind, id, store } of records()) {
    const record = store.readIfSound();
    if (record) sections[section][id] = record;
    else sections.unreadable[kind.start + id] = store.text;
  }
  // Old marks go out as the attempts that they tell of.
  delete sections.marks;
  for (const each of allAttempts()) sections.attempts[attemptId(each)] = { ...each, version: 1 };
  waitingGames().forEach((game, place) => (sections.shelf[`${game.fen}:${place}`] = game));
  return JSON.stringify({ version: VERSION, name, ...sections });
}

/**
 * Merge an export of any version into what is here.
 * @param {string} text
 * @returns {{taken: string[], refused: {name: string, cause: string}[]}}
 *   The noun of each record that was news, and each that could not be taken.
 */
export function mergeBackup(text) {
  const { name, unreadable, ...sections } = readBackup(text);
  /** @type {ReturnType<typeof mergeBackup>} */
  const { taken, refused } = { taken: [], refused: [] };
  /** @type {(name: string, merge: () => unknown) => void} */
  const take = (name, merge) => {
    try {
      merge();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      setUnstored(error.record, false); // The file still has it.
      refused.push({ name, cause: error.message });
    }
  };
  const unknown = (/** @type {string} */ name) =>
    refused.push({ name, cause: words("progress.unknown") });
  for (const section of new Set([...Object.keys(KINDS), ...Object.keys(sections)])) {
    if (section === "version" || !Object.hasOwn(sections, section)) continue;
    if (!Object.hasOwn(KINDS, section) || !isTable(sections[section])) unknown(section);
    else {
      const { start, noun, store, merger } = KINDS[section];
      const merge = merger();
      for (const [id, record] of Object.entries(sections[section])) {
        if (!isTable(record) || !store(id).fits({ version: 1, ...record })) unknown(start + id);
        else take(start + id, () => merge(id, record) && taken.push(noun));
      }
    }
  }
  if (isTable(unreadable)) Object.keys(unreadable).forEach(unknown);
  if (name && typeof name === "string") {
    take(name, () => readerStore().read()?.name || readerStore().write({ name }));
  }
  return { taken, refused };
}

/**
 * @param {string} text
 * @returns {Record<string, any>}
 */
function readBackup(text) {
  const file = new Store("", "file", ({ marks, attempts }) => isTable(marks ?? attempts), VERSION);
  // Versions differ only in their sections: 1 has marks, 3 has attempts, and 2 has both.
  return file.parse(text, (backup) =>
    [1, 2].includes(backup?.version) ? { ...backup, version: VERSION } : backup,
  );
}

/**
 * Take in a run from elsewhere. The better score stays, and so does our run unless theirs extends it.
 * @param {string} key
 * @param {{guesses: string[], best: number | null}} theirs
 */
function mergeGuesses(key, theirs) {
  const ours = guessStore(key).read() ?? theirs;
  const extended = ours.guesses.every((guess, turn) => guess === theirs.guesses[turn]);
  const { guesses } = extended ? theirs : ours;
  const { best } = (theirs.best ?? -1) > (ours.best ?? -1) ? theirs : ours;
  return guessStore(key).update({ guesses, best });
}
