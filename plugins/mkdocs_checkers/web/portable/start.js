// Runs the page's modules from one classic script, as browsers refuse real ones on a disk.

import { portable } from "./files.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
// Storage is kept by the top of the site, and a single file is a site of its own.
const folder = portable.single
  ? `file:///${location.pathname.replace(/^\//, "")}assets/checkers/-/`
  : new URL(".", script.src).href;

/** @type {Record<string, {exports: unknown}>} */
const started = {};

/** @param {string} path */
function run(path) {
  const name = `${path.split("/").at(-1)}`;
  if (!started[name]) portable.modules[name](run, (started[name] = { exports: {} }), folder + name);
  return started[name].exports;
}

function start() {
  if ("checkersScripts" in globalThis) return; // A browser may be set to run the real modules.
  const holder = /** @type {HTMLElement} */ (document.querySelector("[data-checkers]"));
  const tags = [...holder.querySelectorAll("script[type=module]")];
  const paths = holder.dataset.scripts?.split(" ") ?? tags.map((tag) => tag.getAttribute("src"));
  for (const path of ["core.js", ...paths])
    if (`${path?.split("/").at(-1)}` in portable.modules) run(`${path}`);
}

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
