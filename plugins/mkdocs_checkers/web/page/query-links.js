import { linkOf } from "./dom.js";

/**
 * Instant navigation ignores a link that changes only the query, so have the browser follow it.
 * @param {AbortSignal} signal
 */
export function followQueryLinks(signal) {
  /** @param {Event} click */
  const follow = (click) => {
    const link = linkOf(click);
    if (link?.pathname === location.pathname && link.search !== location.search)
      link.target ||= "_self";
  };
  addEventListener("click", follow, { capture: true, signal });
}
