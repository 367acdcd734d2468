// The export: a file with all that the reader keeps. One table says what goes into it, how an
// import merges each record, and what Reset erases.

import { download } from "../page/download.js";
import { words } from "../page/words.js";
import { ATTEMPTS, attemptId } from "./attempts.js";
import { DRAFTS, draftMerger } from "./drafts.js";
import { DRILLS, TALLY, mergeTally } from "./drills.js";
import { LATEST, SHELF, gameMerger, waitingGames } from "./games.js";
import { GUESSES } from "./guesses.js";
import { allAttempts } from "./history.js";
import { attemptMerger, mergeOldMark } from "./merging.js";
import { OLD_MARKS } from "./old-marks.js";
import { RUNS } from "./runs.js";
import { SITTINGS, mergeSitting } from "./sittings.js";
import { Store, StoreError, isText, setUnstored, storedNames } from "./store.js";
import { STUDIES, studyMerger } from "./studies.js";
import { TEST_RESULTS } from "./test-results.js";
import { SEARCHED_GAMES } from "./turning-points.js";
import { UNFINISHED } from "./unfinished.js";

/**
 * @typedef {import("./store.js").Records<any>} Records
 * @typedef {(records: Records) => (id: string, record: any) => boolean} Merger
 *   Called once an import. Its function takes in a record, and says whether that was news.
 * @typedef {{records: Records, noun: string, merger: Merger, lasting?: boolean}} Kind
 *   A reader calls one by its `noun`. What is `lasting` is their own work, which Reset leaves.
 */

/** @type {Merger} */
const keepBoth = (records) => (id, record) => records.add(id, record);
/** @type {Merger} */
const keepOurs = (records) => (id, record) =>
  !records.store(id).read() && records.store(id).update(record);
/** @type {Merger} */
const keepLaterForm = (records) => {
  const merge = gameMerger();
  return (id, game) => merge(records.store(id), game);
};

/** @type {Record<string, Kind>} By their names in the file, and in the order of an import. */
const KINDS = {
  attempts: { records: ATTEMPTS, noun: "attempt", merger: attemptMerger },
  marks: { records: OLD_MARKS, noun: "result", merger: () => mergeOldMark },
  games: { records: LATEST, noun: "game", merger: keepLaterForm, lasting: true },
  shelf: { records: SHELF, noun: "game", merger: keepLaterForm, lasting: true },
  studies: { records: STUDIES, noun: "study", merger: studyMerger, lasting: true },
  drafts: { records: DRAFTS, noun: "draft", merger: draftMerger, lasting: true },
  drills: { records: DRILLS, noun: "drill", merger: keepBoth },
  tally: { records: TALLY, noun: "drill", merger: () => (_, tally) => mergeTally(tally) },
  guesses: { records: GUESSES, noun: "guess", merger: () => mergeGuesses },
  runs: { records: RUNS, noun: "run", merger: keepBoth },
  tests: { records: TEST_RESULTS, noun: "test", merger: keepOurs },
  sittings: { records: SITTINGS, noun: "sitting", merger: () => mergeSitting },
  // Two devices may each have searched one game, and its points must come up only once.
  turns: { records: SEARCHED_GAMES, noun: "turn", merger: keepOurs },
  unfinished: { records: UNFINISHED, noun: "unfinished", merger: keepOurs },
};

const VERSION = 3;

/** @param {unknown} value */
const isTable = (value) => value instanceof Object && !Array.isArray(value);

/** @returns {Store<{name: string}>} Version 1. */
export function readerStore() {
  return new Store("reader", "progress", ({ name }) => isText(name));
}

function everyRecord() {
  return Object.entries(KINDS).flatMap(([section, kind]) =>
    storedNames(kind.records.start).map((id) => ({
      section,
      kind,
      id,
      store: kind.records.store(id),
    })),
  );
}

export function countUnreadable() {
  return everyRecord().filter(({ store }) => !store.readIfSound()).length;
}

export function eraseProgress() {
  for (const { kind, store } of everyRecord()) if (!kind.lasting) store.erase();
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
  for (const { section, kind, id, store } of everyRecord()) {
    const record = store.readIfSound();
    if (record) sections[section][id] = record;
    else sections.unreadable[kind.records.start + id] = store.text;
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
      const { records, noun, merger } = KINDS[section];
      const merge = merger(records);
      for (const [id, record] of Object.entries(sections[section])) {
        const key = records.start + id;
        if (!isTable(record) || !records.store(id).fits({ version: 1, ...record })) unknown(key);
        else take(key, () => merge(id, record) && taken.push(noun));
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
 * @param {import("./guesses.js").Guesses} theirs
 */
function mergeGuesses(key, theirs) {
  const ours = GUESSES.store(key).read() ?? theirs;
  const extended = ours.guesses.every((guess, turn) => guess === theirs.guesses[turn]);
  const { guesses } = extended ? theirs : ours;
  const { best } = (theirs.best ?? -1) > (ours.best ?? -1) ? theirs : ours;
  return GUESSES.store(key).update({ guesses, best });
}
