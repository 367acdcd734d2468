// The reader's place, in the theme's menu and the page's links. `place.js` fetches this.

import { findAll } from "../page/dom.js";
import { nextStep, readCourse, stepLink } from "./course.js";

/**
 * Tick finished chapters in the theme's menu, and aim each link of the class `checkers-continue` at
 * the reader's place in the folder that it leads to.
 */
export async function showTicks() {
  const course = await readCourse();
  const done = course.filter((chapter) => chapter.done).map(({ href }) => href);
  for (const link of linksIn("nav:not(.md-footer__inner, .md-tabs) a[href]")) {
    link.classList.toggle("ck-done", done.includes(link.href));
  }
  for (const link of linksIn("a.checkers-continue")) {
    const folder = course.find(({ href }) => href === link.href)?.source.replace(/[^/]*$/, "");
    const chapters = course.filter(({ source }) => source.startsWith(folder ?? ""));
    const step = chapters.some(({ items }) => items.some(({ mark }) => mark)) && nextStep(chapters);
    if (step) [link.href, link.textContent] = stepLink(step);
  }
}

/** @param {string} selector */
function linksIn(selector) {
  return /** @type {HTMLAnchorElement[]} */ (findAll(document, selector));
}
