// In the place of `page/fetch.js`.

import { make } from "../page/dom.js";
import { Trouble, words } from "../page/words.js";
import { load, portable, unpacked } from "./files.js";

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/** @param {string} file A name beside the scripts, or an address. */
export function urlOf(file) {
  return new URL(file, import.meta.url).href;
}

/** @type {typeof import("../page/fetch.js").fetchFile} */
export function fetchFile(
  file,
  { read = (/** @type {Response} */ response) => response.json() } = {},
) {
  const url = urlOf(file);
  const request = requests.get(url) ?? open(url).then(read);
  requests.set(url, request);
  return request;
}

/** @param {string} url */
async function open(url) {
  if (url.startsWith("data:")) return fetch(url);
  const name = url.replace(/.*assets\/checkers\/[^/]+\//, "");
  const missing = (/** @type {unknown} */ cause) => {
    throw new Trouble(words(portable.single ? "single.no-file" : "disk.no-file"), { cause });
  };
  // A site that is built for a disk has a script beside each file, which adds it to the others.
  if (!portable.files[name] && !portable.single)
    await load(make("script", { src: `${url}.js` })).catch(missing);
  return portable.files[name] ? unpacked(name) : missing(url);
}
