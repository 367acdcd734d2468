// Safari, and every browser on its engine, erases a site's storage after seven days without a visit.

import { Store, storedNames } from "./store.js";

/** Whether the site runs from the Home Screen or the Dock, where nothing is erased. */
export function isInstalled() {
  return (
    Reflect.get(navigator, "standalone") === true ||
    matchMedia("(display-mode: standalone)").matches
  );
}

/** @returns {Store<{until: number}>} Version 1. */
export function quietStore() {
  return new Store("quiet", "progress", ({ until }) => until > 0);
}

/** Whether the reader has something to lose, and has not lately been told. */
export function needsOffer() {
  return (
    /AppleWebKit\/6/.test(navigator.userAgent) && // Chrome's says 537.
    !isInstalled() &&
    Date.now() > (quietStore().readIfSound()?.until ?? 0) &&
    storedNames("").some((name) => name.includes(":")) // A record's name is KIND:ID.
  );
}
