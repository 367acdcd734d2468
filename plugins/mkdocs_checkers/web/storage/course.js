import { findAll } from "../page/dom.js";
import { SITE, settings } from "../page/settings.js";
import { Trouble, words } from "../page/words.js";
import { markedKeys, readMark } from "./marks.js";

/** @typedef {{title: string, url: string, source: string, items: {key: string, text: string}[]}} Chapter */

/** @type {Promise<Chapter[]> | undefined} */
let loading;

/** The site's chapters in reading order, each with the reader's results. */
export async function chapters() {
  loading ??= fetch(new URL(settings().course, import.meta.url))
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
      throw new Trouble(words("error.course"));
    });
  return (await loading).map((chapter) => {
    const items = chapter.items.map((item) => ({ ...item, mark: readMark(item.key) }));
    const right = items.filter(({ mark }) => mark?.result === "right").length;
    const href = new URL(SITE + chapter.url, location.href).href;
    return { ...chapter, href, items, right, done: right === items.length };
  });
}

/** Tick finished chapters in the theme's menu. A first visit loads nothing for it. */
export async function tickMenu() {
  try {
    if (markedKeys().length) await tickChapters();
  } catch (error) {
    console.warn("checkers: the menu has no ticks:", error);
  }
}

export async function tickChapters() {
  const done = (await chapters()).filter((chapter) => chapter.done).map(({ href }) => href);
  for (const link of findAll(document, "nav:not(.md-footer__inner) a[href]")) {
    link.classList.toggle("ck-done", done.includes(/** @type {HTMLAnchorElement} */ (link).href));
  }
}
