import { findAll, settings } from "./dom.js";
import { readMark } from "./marks.js";
import { SITE } from "./store.js";

/** @import {Chapter} from "./types.js" */

/** @type {Promise<Chapter[]> | undefined} */
let loading;

/** The site's chapters in reading order, each with the reader's results. */
export async function chapters() {
  loading ??= fetch(new URL(settings().course, import.meta.url))
    .then((response) => response.json())
    .catch(() => {
      loading = undefined;
      throw new Error("the list of chapters could not be downloaded");
    });
  return (await loading).map((chapter) => {
    const items = chapter.items.map((item) => ({ ...item, mark: readMark(item.key) }));
    const right = items.filter(({ mark }) => mark?.result === "right").length;
    const href = new URL(SITE + chapter.url, location.href).href;
    return { ...chapter, href, items, right, done: right === items.length };
  });
}

export async function tickChapters() {
  const done = (await chapters()).filter((chapter) => chapter.done).map(({ href }) => href);
  for (const link of findAll(document, "nav:not(.md-footer__inner) a[href]")) {
    link.classList.toggle("ck-done", done.includes(/** @type {HTMLAnchorElement} */ (link).href));
  }
}
