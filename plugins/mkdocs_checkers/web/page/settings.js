/**
 * @typedef {object} Settings
 * @property {string} runtime
 * @property {string} tables
 * @property {string} course
 * @property {string} language
 * @property {Record<string, string | Record<string, string>>} words By code, then plural form.
 * @property {Record<string, {name: string}>} reasons
 * @property {Record<string, string>} links
 */

const FOLDER = "assets/checkers/";
const script = new URL(import.meta.url).pathname;

/** The path of the top of the site. */
export const SITE = script.slice(0, script.lastIndexOf(FOLDER));

/** @type {Settings} */
let page;
/** @type {Element | null} */
let holder = null;

/** The settings of the current page, or of the last one that had any. */
export function settings() {
  if (!holder?.isConnected && (holder = document.querySelector("[data-checkers]"))) {
    page = JSON.parse(`${holder.getAttribute("data-checkers")}`);
  }
  return page;
}
