// The one way in which a page fetches what the build has published.

import { Trouble, words } from "./words.js";

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/** @param {string} file A name beside the scripts, or an address. */
export function urlOf(file) {
  return new URL(file, import.meta.url).href;
}

/**
 * A file's content, fetched once however many ask. After a failure, the next to ask tries again.
 * @template [Content=any]
 * @param {string} file A name beside the scripts, or an address.
 * @param {object} [options]
 * @param {string} [options.failure] The code of the sentence that tells the reader of a failure.
 * @param {(response: Response) => Promise<Content>} [options.read] JSON, unless this is given.
 * @param {boolean} [options.changing] Whether its name outlasts its content, so no copy will do.
 * @returns {Promise<Content>}
 */
export function fetchFile(file, { failure, read = (response) => response.json(), changing } = {}) {
  const url = urlOf(file);
  const request =
    requests.get(url) ??
    fetch(url, { priority: "high", cache: changing ? "no-cache" : "default" })
      .then((response) => {
        if (!response.ok) throw new Error(`${url} gave ${response.status}`);
        return read(response);
      })
      .catch((cause) => {
        requests.delete(url);
        throw failure ? new Trouble(words(failure), { cause }) : cause;
      });
  if (!changing) requests.set(url, request);
  return request;
}
