import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  make("a", { download: name, href: URL.createObjectURL(new Blob([text])) }).click();
}
