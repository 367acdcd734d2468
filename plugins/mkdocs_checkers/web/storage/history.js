// All the reader's attempts. Ticks, what is due, the rating and the streak are worked out from these.
// Each has a storage key of its own, so two tabs or two devices only ever add to one another.

import { listAt } from "../page/lists.js";
import { ATTEMPTS, attemptId, updated } from "./attempts.js";
import { OLD_MARKS, attemptBehind } from "./old-marks.js";
import { storedNames } from "./store.js";

/** @import {Attempt} from "./attempts.js" */

/** @type {Map<string, string[]> | undefined} Listing years of keys is slow, so it is done once. */
let index;
// Another tab may store attempts, also while this page waits unseen for the Back button.
addEventListener("storage", () => (index = undefined));
addEventListener("pagehide", () => (index = undefined));

/** The IDs of the stored attempts, under each item that has been tried. */
export function triedItems() {
  if (index) return index;
  index = new Map();
  for (const name of storedNames("")) {
    const id = name.slice(name.indexOf(":") + 1);
    if (name.startsWith(OLD_MARKS.start)) listAt(index, id);
    else if (name.startsWith(ATTEMPTS.start))
      listAt(index, id.slice(0, id.lastIndexOf(":"))).push(id);
  }
  return index;
}

/**
 * The earliest first. The progress page reports records that cannot be read.
 * @param {string} item
 * @returns {Attempt[]}
 */
export function attemptsAt(item) {
  const ids = triedItems().get(item);
  if (!ids) return [];
  const stored = inOrder(ids.flatMap((id) => ATTEMPTS.store(id).readIfSound() ?? []));
  const mark = OLD_MARKS.store(item).readIfSound();
  if (!mark) return stored;
  const marked = attemptBehind(item, mark, stored);
  return inOrder([...stored.filter(({ at }) => at !== marked.at), marked]);
}

/** The earliest first. */
export function allAttempts() {
  return inOrder([...triedItems().keys()].flatMap(attemptsAt));
}

/** @param {Attempt[]} attempts */
function inOrder(attempts) {
  return attempts.sort((one, other) => one.at - other.at);
}

/**
 * Keep an attempt, or what has become of it since it began.
 * @param {Attempt} attempt
 * @returns {boolean} Whether that was news.
 */
export function mergeAttempt(attempt) {
  const id = attemptId(attempt);
  const news = updated(ATTEMPTS.store(id).read(), attempt);
  if (!news) return false;
  ATTEMPTS.store(id).write(news);
  const ids = listAt(triedItems(), attempt.item);
  if (!ids.includes(id)) ids.push(id);
  return true;
}
