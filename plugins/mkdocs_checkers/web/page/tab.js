// What a page had no time to store before it was left, and so hands on to the next page in its tab.

import { prefix } from "./settings.js";

/**
 * Leave a value whenever a page is left.
 * @template Value
 * @param {string} name
 * @param {() => Value | undefined} last
 * @param {AbortSignal} [signal]
 * @returns {Value | undefined} The one that the page before left.
 */
export function handOn(name, last, signal) {
  const key = prefix() + name;
  const swap = (/** @type {Value | undefined} */ value) => {
    try {
      const left = sessionStorage.getItem(key);
      if (value === undefined) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
      return left ? JSON.parse(left) : undefined;
    } catch (error) {
      console.warn(`checkers: ${key} cannot be handed on:`, error);
    }
  };
  addEventListener("pagehide", () => swap(last()), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && swap(undefined), { signal });
  return swap(undefined);
}
