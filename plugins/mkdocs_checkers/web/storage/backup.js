// The export: a file with all that the reader keeps. One table says what goes into it, how an
// import merges each record, and what Reset erases.

import { download } from "../page/download.js";
import { words } from "../page/words.js";
import { attemptStore, mergeAttempt } from "./attempts.js";
import { drillStore, mergeTally, tallyStore } from "./drills.js";
import { gameMerger, gameStore, waitingGames } from "./games.js";
import { guessStore } from "./guesses.js";
import { markStore, mergeMark } from "./marks.js";
import { runStore } from "./runs.js";
import { Store, StoreError, addRecord, setUnstored, storedNames } from "./store.js";
import { mergeStudy, studyStore } from "./studies.js";
import { turningPointStore } from "./turning-points.js";
import { UNFINISHED, unfinishedStore } from "./unfinished.js";

/**
 * @typedef {object} Kind
 * @property {string} start How its names start in storage. The rest is a record's ID.
 * @property {string} noun What a reader calls one.
 * @property {(id: string) => Store<any>} store
 * @property {(id: string, record: any, mergeGame: ReturnType<typeof gameMerger>) => boolean} merge
 *   Says whether the record was news.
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
  const merge = (/** @type {string} */ id, /** @type {object} */ record) =>
    addRecord(storeOf, start + id, record);
  return { start, noun, store: (id) => storeOf(start + id), merge };
}

/**
 * @param {string} start
 * @returns {Kind}
 */
function games(start) {
  const kind = events(start, "game", gameStore);
  return { ...kind, merge: (id, game, mergeGame) => mergeGame(start + id, game), lasting: true };
}

/** @type {Record<string, Kind>} By their names in the file. Version 1 had only the first. */
const KINDS = {
  marks: { start: "mark:", noun: "result", store: markStore, merge: mergeMark },
  attempts: { ...events("attempt:", "attempt", attemptStore), merge: (_, it) => mergeAttempt(it) },
  games: games("game:"),
  shelf: games("shelf:"),
  studies: { ...events("study:", "study", studyStore), merge: mergeStudy, lasting: true },
  drills: events("drill:", "drill", drillStore),
  tally: { ...events("drills", "drill", tallyStore), merge: (_, tally) => mergeTally(tally) },
  guesses: { start: "guess:", noun: "guess", store: guessStore, merge: mergeGuesses },
  runs: events("run:", "run", runStore),
  turns: {
    ...events("turn:", "turn", turningPointStore),
    // Two devices may each have searched one game, and its points must come up only once.
    merge: (id, turns) =>
      !turningPointStore(`turn:${id}`).read() && turningPointStore(`turn:${id}`).update(turns),
  },
  unfinished: {
    start: UNFINISHED,
    noun: "unfinished",
    store: unfinishedStore,
    merge: (id, line) => !unfinishedStore(id).read() && unfinishedStore(id).update(line),
  },
};

const VERSION = 2;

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
  waitingGames().forEach((game, place) => (sections.shelf[`${game.fen}:${place}`] = game));
  return JSON.stringify({ version: VERSION, name, ...sections });
}

/**
 * Merge an export of either version into what is here.
 * @param {string} text
 * @returns {{taken: string[], refused: {name: string, cause: string}[]}}
 *   The noun of each record that was news, and each that could not be taken.
 */
export function mergeBackup(text) {
  const { name, unreadable, ...sections } = readBackup(text);
  /** @type {ReturnType<typeof mergeBackup>} */
  const { taken, refused } = { taken: [], refused: [] };
  const mergeGame = gameMerger();
  /** @type {(name: string, merge: () => unknown) => void} */
  const attempt = (name, merge) => {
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
  for (const [section, entries] of Object.entries(sections)) {
    if (section === "version") continue;
    if (!Object.hasOwn(KINDS, section) || !isTable(entries)) unknown(section);
    else {
      const { start, noun, store, merge } = KINDS[section];
      for (const [id, record] of Object.entries(entries)) {
        if (!isTable(record) || !store(id).fits({ version: 1, ...record })) unknown(start + id);
        else attempt(start + id, () => merge(id, record, mergeGame) && taken.push(noun));
      }
    }
  }
  if (isTable(unreadable)) Object.keys(unreadable).forEach(unknown);
  if (name && typeof name === "string") {
    attempt(name, () => readerStore().read()?.name || readerStore().write({ name }));
  }
  return { taken, refused };
}

/**
 * @param {string} text
 * @returns {Record<string, any>}
 */
function readBackup(text) {
  const file = new Store("", "file", ({ marks }) => isTable(marks), VERSION);
  // Version 1 is version 2 with nothing but marks.
  return file.parse(text, (backup) =>
    backup?.version === 1 ? { ...backup, version: VERSION } : backup,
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
