import { make } from "./dom.js";
import { urlOf } from "./fetch.js";

/** @type {Record<string, {link: HTMLElement, loaded: Promise<unknown>}>} */
const added = {};

/** @param {string} name A style sheet that only some readers need. It is added once. */
export function addSheet(name) {
  // Instant navigation takes a sheet away with its page.
  if (!added[name]?.link.isConnected) {
    const link = make("link", { rel: "stylesheet", href: urlOf(name) });
    const loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    loaded.catch(() => link.remove()); // The next to ask tries again.
    added[name] = { link: document.head.appendChild(link), loaded };
  }
  return added[name].loaded;
}
