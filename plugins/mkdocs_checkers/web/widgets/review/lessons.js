// A question or exercise is taken from its lesson's own page, so it is just as the author made it.

import { findAll } from "../../page/dom.js";
import { Trouble, words } from "../../page/words.js";

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();

/**
 * A copy of an item, which is not yet alive. Nothing, if its page no longer shows it.
 * @param {string} href
 * @param {string} key
 */
export async function copyItem(href, key) {
  if (!pages.has(href)) pages.set(href, fetchPage(href));
  const original = (await pages.get(href))?.getElementById(`q-${key}`);
  if (!original) return;
  const item = /** @type {HTMLElement} */ (original.cloneNode(true));
  for (const name of ["href", "src"])
    for (const each of findAll(item, `[${name}]`))
      each.setAttribute(name, new URL(`${each.getAttribute(name)}`, href).href);
  // The lesson may be this very page.
  item.id = `again-${key}`;
  for (const input of findAll(item, "input[name]")) input.setAttribute("name", item.id);
  return item;
}

/** @param {string} href */
async function fetchPage(href) {
  const html = await fetch(href)
    .then((response) => (response.ok || response.status === 404 ? response.text() : undefined))
    .catch(() => undefined);
  if (html !== undefined) return new DOMParser().parseFromString(html, "text/html");
  pages.delete(href);
  throw new Trouble(words("review.no-lesson"));
}
