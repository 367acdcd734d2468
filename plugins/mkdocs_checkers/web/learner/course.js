// The site's chapters with the reader's results, and the reader's place among them.

import { fetchFile } from "../page/fetch.js";
import { SITE, settings } from "../page/settings.js";
import { words } from "../page/words.js";
import { readMark } from "./marks.js";

/**
 * @typedef {{key: string, text: string, kind: string, index: string, locked: boolean,
 *   translations: string[], optional: boolean, retired: string, variant?: string, exercise: boolean,
 *   mark?: import("./marks.js").Mark}} Item
 * @typedef {{title: string, url: string, source: string, items: Item[], cards: string}} Listed
 *   `cards` names the file from which review asks its items.
 * @typedef {Listed & {href: string, practice: Item[], right: number, asked: number,
 *   done: boolean}} Chapter Its `items` are questions and exercises, and it is `done` once all
 *   that are `asked` are `right`. Puzzles, drills and games are `practice`.
 */

/**
 * Every page that asks or offers something, in reading order.
 * @returns {Promise<Chapter[]>}
 */
export async function readCourse() {
  /** @type {Listed[]} */
  const pages = await fetchFile(settings().course, { failure: "error.course" });
  return pages.map((page) => {
    const all = page.items.map((item) => ({
      ...item,
      mark: readMark(item.key, item.translations),
    }));
    const items = all.filter(({ kind }) => kind === "question");
    const practice = all.filter(({ kind }) => kind !== "question");
    const right = items.filter(({ mark }) => mark?.result === "right").length;
    const asked = right + items.filter(isAwaited).length;
    const href = new URL(SITE + page.url, location.href).href;
    return { ...page, href, items, practice, right, asked, done: right > 0 && right === asked };
  });
}

/** @param {Item} item */
function isAwaited({ mark, optional }) {
  return !optional && mark?.result !== "right";
}

/**
 * The first open item from where the reader last answered one.
 * @param {Chapter[]} chapters
 */
export function nextStep(chapters) {
  const steps = chapters.flatMap((chapter) => chapter.items.map((item) => ({ ...item, chapter })));
  const times = steps.map(({ mark }) => mark?.at ?? 0);
  return steps.slice(times.indexOf(Math.max(...times))).find(isAwaited) ?? steps.find(isAwaited);
}

/** @param {Item & {chapter: Chapter}} step */
export function stepLink({ key, chapter: { href, title, items } }) {
  const begun = items.some(({ mark }) => mark);
  return [
    begun ? `${href}#q-${key}` : href,
    words(begun ? "course.continue" : "course.start", { title }),
  ];
}
