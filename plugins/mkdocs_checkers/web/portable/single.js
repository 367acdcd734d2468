// What a single file runs first. It fits the page to where it is shown, and unpacks the scripts.

import { find, make } from "../page/dom.js";
import { unpacked } from "./files.js";

const root = document.documentElement;
const dark = matchMedia("(prefers-color-scheme: dark)");
const paint = () => (root.dataset.mdColorScheme = dark.matches ? "slate" : "default");

/** Storage that lasts as long as the page. Its own properties are its items, as in the real one. */
class Memory {
  /** @param {string} key */
  getItem(key) {
    return Object.hasOwn(this, key) ? Reflect.get(this, key) : null;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  setItem(key, value) {
    Reflect.set(this, key, `${value}`);
  }

  /** @param {string} key */
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

/** @param {"localStorage" | "sessionStorage"} name */
function isRefused(name) {
  try {
    return !window[name];
  } catch {
    return true;
  }
}

paint();
dark.addEventListener("change", paint);
root.classList.toggle("ck-framed", window !== window.top);

const forgetful = isRefused("localStorage");
for (const name of /** @type {const} */ (["localStorage", "sessionStorage"]))
  if (isRefused(name)) Object.defineProperty(window, name, { value: new Memory() });

// In a frame that was given its text and no address, such a link would load the page around it.
addEventListener("click", (event) => {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (event.defaultPrevented || location.protocol !== "about:" || !href || href[0] !== "#") return;
  event.preventDefault();
  location.hash = href;
});

addEventListener("DOMContentLoaded", async () => {
  find(document, ".ck-forgetful").hidden = !forgetful;
  document.head.append(make("script", {}, await unpacked("portable.js").text()));
});
