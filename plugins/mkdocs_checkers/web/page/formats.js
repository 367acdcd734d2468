// Numbers and dates, as the page's language writes them.

import { settings } from "./settings.js";

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options By default as a rating is written, with no separator.
 */
export function numeral(value, options = { useGrouping: false }) {
  return value.toLocaleString(settings().language, options);
}

/**
 * @param {string} day As 2026-12-31.
 * @param {Intl.DateTimeFormatOptions} options
 */
export function dateOf(day, options = { dateStyle: "long" }) {
  return new Date(day).toLocaleDateString(settings().language, { ...options, timeZone: "UTC" });
}
