import { make } from "./dom.js";
import { urlOf } from "./fetch.js";

/** @param {string} name A style sheet that only some readers need. */
export function addSheet(name) {
  const sheet = make("link", { rel: "stylesheet", href: urlOf(name) });
  return new Promise((resolve, reject) => {
    document.head.append(Object.assign(sheet, { onload: resolve, onerror: reject }));
  });
}
