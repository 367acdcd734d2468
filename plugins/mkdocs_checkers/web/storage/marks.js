// The reader's results. Each has a storage key of its own, so two tabs never write over each other.

import { Store, StoreError, storedNames } from "./store.js";

/**
 * Version 1 of a stored result. `missed` stays until a later visit gets it right first time.
 * @typedef {{result: string, missed: boolean, chosen: string, at: number}} Mark
 */

export const MARKS = "mark:";

/** @param {any} mark */
export function isMark(mark) {
  return (
    ["right", "wrong"].includes(mark?.result) &&
    typeof mark.missed === "boolean" &&
    typeof mark.chosen === "string" &&
    Number.isFinite(mark.at)
  );
}

/**
 * @param {string} key What the build called a question or exercise, after its content.
 * @returns {Store<Mark>}
 */
export function markStore(key) {
  return new Store(MARKS + key, "progress", isMark);
}

/**
 * A result, if one can be read. The progress page reports those that cannot.
 * @param {string} key
 */
export function readMark(key) {
  return markStore(key).readIfSound();
}

/**
 * Keep a result. Returns words for the reader if it cannot be kept.
 * @param {string} key
 * @param {Omit<Mark, "at">} mark
 */
export function keepMark(key, mark) {
  try {
    const earlier = markStore(key).read();
    // What is solved stays solved, so that trying other answers costs no tick.
    const kept = mark.result === "wrong" && earlier?.result === "right";
    markStore(key).write({ ...(kept ? earlier : mark), missed: mark.missed, at: Date.now() });
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    return ` (${error.message})`;
  }
  return "";
}

/**
 * Take in a result from elsewhere. The better one stays, and of two as good the later.
 * @param {string} key
 * @param {Mark} mark
 * @returns {boolean} Whether it was taken.
 */
export function mergeMark(key, mark) {
  const ours = markStore(key).read();
  const better =
    !ours || (mark.result === ours.result ? mark.at > ours.at : mark.result === "right");
  if (better) markStore(key).write(mark);
  return better;
}

/** The keys that have something stored. */
export function markedKeys() {
  return storedNames(MARKS);
}
