// A link that holds a whole lesson, and what a pupil sees on opening it.

import { Preview } from "./preview.js";

/** @import {Files} from "./preview.js" */
/** @typedef {{text: string, files: Files}} Lesson */

/**
 * A link to this page that holds a lesson. Rejects with a `Trouble` if the lesson is too long.
 * @param {string} text
 * @param {Files} files
 * @returns {Promise<string>}
 */
export async function lessonLink(text, files = {}) {
  return new URL(`#lesson=${encodeURIComponent(JSON.stringify({ text, files }))}`, location.href).href;
}

/** Whether the page's address holds a lesson. If so, call `showLinkedLesson` and load no editor. */
export function holdsLesson() {
  return location.hash.startsWith("#lesson=");
}

/**
 * The lesson in the page's address. Rejects with a `Trouble` if it is damaged or too long.
 * @returns {Promise<Lesson>}
 */
export async function linkedLesson() {
  return JSON.parse(decodeURIComponent(location.hash.slice("#lesson=".length)));
}

/**
 * Fill `element` with the pupil's view: the notice and the lesson, or else the refusal. The rest
 * of the page's content is hidden until `signal` aborts. The caller listens for `hashchange`.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export async function showLinkedLesson(element, signal) {
  const { text, files } = await linkedLesson();
  new Preview(element, { signal }).show(text, files);
}
