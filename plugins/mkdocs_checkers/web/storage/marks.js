// The reader's results. Each has a storage key of its own, so two tabs never write over each other.

import { dayOf, mergeAttempt, storedAttempts } from "./attempts.js";
import { Store, storedNames } from "./store.js";

/**
 * Version 1 of a stored result. `missed` stays until a later visit gets it right first time.
 * @typedef {{result: string, missed: boolean, chosen: string, at: number, logged?: true}} Mark
 *   One that is not `logged` was made before attempts were kept, and stands for its own.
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
 * @param {string[]} twins The keys of a question's other languages, whose results count for it.
 * @returns {Mark | undefined}
 */
export function readMark(key, twins = []) {
  const marks = [key, ...twins].flatMap((each) => markStore(each).readIfSound() ?? []);
  const [last] = marks.sort((one, other) => other.at - one.at);
  const right = marks.find(({ result }) => result === "right");
  return last && { ...last, ...right, missed: last.missed, at: last.at };
}

/**
 * Keep the result of an attempt that is logged.
 * @param {string} key
 * @param {Omit<Mark, "at">} mark
 */
export function keepMark(key, mark) {
  const earlier = markStore(key).read();
  attemptsBehind(key, earlier).forEach(mergeAttempt);
  // What is solved stays solved, so that trying other answers costs no tick.
  const kept = mark.result === "wrong" && earlier?.result === "right" ? earlier : mark;
  markStore(key).write({ ...kept, missed: mark.missed, at: Date.now(), logged: true });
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
  attemptsBehind(key, better ? ours : mark).forEach(mergeAttempt);
  if (better) markStore(key).write(mark);
  return better;
}

/** The keys that have something stored. */
export function markedKeys() {
  return storedNames(MARKS);
}

/** All that the reader has tried, the earliest first. */
export function allAttempts() {
  const old = markedKeys().flatMap((key) => attemptsBehind(key, readMark(key)));
  const once = new Map([...old, ...storedAttempts()].map((each) => [each.item + each.at, each]));
  return [...once.values()].sort((one, other) => one.at - other.at);
}

/**
 * @param {string} item
 * @param {Mark} [mark]
 * @returns {import("./attempts.js").Attempt[]}
 */
function attemptsBehind(item, mark) {
  if (!mark || mark.logged) return [];
  const { at, missed, result } = mark;
  const solved = result === "right";
  return [{ item, at, day: dayOf(at), grade: missed || !solved ? "missed" : "clean", solved }];
}
