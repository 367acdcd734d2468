// Clicks on links.

/** @param {Event} event The link that it happened on, if any. */
export function linkOf({ target }) {
  return target instanceof Element ? target.closest("a") : null;
}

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
