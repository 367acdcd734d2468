// On a site with versions, storage belongs to them all. Version 1.0 of the plugin kept it apart for
// each, and may still serve the older ones, so what it stored is copied here and left in place.

import { prefix, settings } from "../page/settings.js";
import { mergeOldMark } from "./merging.js";
import { OLD_MARKS } from "./old-marks.js";
import { StoreError } from "./store.js";

function adoptEarlierVersions() {
  const site = prefix().slice(0, -1);
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(site))) {
    const [, name] = /^[^/:]+\/:((?:mark|game):.*)/.exec(key.slice(site.length)) ?? [];
    const [text, copied] = [
      `${localStorage.getItem(key)}`,
      `${prefix()}copied:${key.slice(site.length)}`,
    ];
    // What was copied once stays erased if the reader erases it.
    if (!name || localStorage.getItem(copied) === text) continue;
    try {
      const id = name.slice(OLD_MARKS.start.length);
      if (name.startsWith(OLD_MARKS.start)) mergeOldMark(id, OLD_MARKS.store(id).parse(text));
      else localStorage[prefix() + name] ??= text;
      localStorage.setItem(copied, text);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      console.warn(`checkers: ${key} is left as it is:`, error.message);
    }
  }
}

try {
  if (settings().versioned) adoptEarlierVersions();
} catch (error) {
  console.warn("checkers: earlier versions' progress cannot be copied:", error);
}
