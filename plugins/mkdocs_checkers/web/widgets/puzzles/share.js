import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { amended } from "../../page/link.js";

/**
 * Offer a sentence and a link to this page: to the device's share sheet, or else to the clipboard.
 * The link has only `query`, since a filter in the address would give the theme away.
 * @param {string} text
 * @param {import("../../page/link.js").Query} query
 * @returns {Promise<(Node | string)[]>} What to tell the reader.
 */
export async function share(text, query) {
  const url = amended(location.pathname, query);
  try {
    if (navigator.share) return await navigator.share({ text, url }).then(() => []);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return []; // They chose not to.
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return [words("puzzles.copied")];
  } catch {
    const label = words("puzzles.uncopied");
    const attributes = { readonly: "", rows: "4", "aria-label": label };
    return [label, make("textarea", attributes, `${text} ${url}`)];
  }
}
