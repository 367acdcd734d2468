// In the place of `page/sheets.js`.

import { make } from "../page/dom.js";
import { urlOf } from "./fetch.js";
import { load, portable, unpacked } from "./files.js";

/** @type {Record<string, Promise<void>>} */
const added = {};

/** @param {string} name A style sheet that only some readers need. It is added once. */
export function addSheet(name) {
  return (added[name] ??= add(name));
}

/** @param {string} name */
async function add(name) {
  if (!portable.files[name]) await load(make("link", { rel: "stylesheet", href: urlOf(name) }));
  else document.head.append(make("style", {}, await unpacked(name).text()));
}
