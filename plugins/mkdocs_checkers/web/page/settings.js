/**
 * @typedef {object} Settings
 * @property {string} runtime
 * @property {string} tables
 * @property {string} course
 * @property {{archives: string[], scripts: string[], options: object}} compiler
 *   On a page that compiles lessons: what Python loads, which widgets have scripts, and the settings.
 * @property {boolean} versioned Whether the site lies beside other versions of itself.
 * @property {string[]} later The widgets whose scripts are fetched once they near the screen.
 * @property {string} language
 * @property {Record<string, string[]>} terms Its words for captions, on a page with a paste box.
 * @property {Record<string, string | Record<string, string>>} words By code, then plural form.
 * @property {Record<string, {name: string, duty?: 1}>} reasons
 * @property {string} [variant] The site's own game, if it must be named.
 * @property {import("./variants.js").Variant[]} variants On a page that may change its game.
 * @property {Record<string, string>} links A refusal's starts with `*` if it serves any game.
 */

const FOLDER = "assets/checkers/";
const script = new URL(import.meta.url).pathname;

/** The path of the top of the site. */
export const SITE = script.slice(0, script.lastIndexOf(FOLDER));

/** @type {Settings} */
let page;
/** @type {Element | null} */
let holder = null;

/** The element that holds the settings. It leaves the document when its page does. */
export function pageMark() {
  if (!holder?.isConnected && (holder = document.querySelector("[data-checkers]"))) {
    const read = (/** @type {string} */ name) => JSON.parse(`${holder?.getAttribute(name)}`);
    page = { ...read("data-checkers"), words: read("data-words"), reasons: read("data-reasons") };
  }
  return holder;
}

/** The settings of the current page, or of the last one that had any. */
export function settings() {
  pageMark();
  return page;
}

/** Sites that share a host share its storage, so each one's keys start with its own path. */
export function prefix() {
  return `mkdocs-checkers:${settings().versioned ? SITE.replace(/[^/]+\/$/, "") : SITE}:`;
}
