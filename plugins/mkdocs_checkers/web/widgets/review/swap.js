// Whether a position comes back with its colours swapped. Python does the swapping.

import { settings } from "../../page/settings.js";
import { pause } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { rules } from "../../rules/client.js";

const PATIENCE_MS = 8_000;
/** Once Python has kept the reader waiting, it is not waited for again. */
let slow = false;

/**
 * Every other go is swapped. Half of the items start with that, so that a day has some of each.
 * @param {import("./queue.js").Card} card
 * @param {string} said All that an author says of the position.
 * @param {AbortSignal} signal
 */
export async function isSwapped({ key, goes }, said, signal) {
  if ((goes + key.charCodeAt(key.length - 1)) % 2 || mayTurnFalse(said)) return false;
  rules.start();
  if (!slow) await Promise.race([rules.ready, pause(PATIENCE_MS, signal)]);
  slow = rules.state !== "ready";
  return !slow;
}

/**
 * Whether words name a square or a colour, or are in a language in which we could not tell.
 * @param {string} said
 */
function mayTurnFalse(said) {
  const { language } = settings();
  const [ours, theirs] = [language, document.documentElement.lang || language];
  if (ours.split("-")[0] !== theirs.split("-")[0]) return /\S/.test(said);
  const colours = words("review.colours").split(", ").join("|");
  return new RegExp(`\\d|(?<!\\p{L})(?:${colours})(?!\\p{L})`, "iu").test(said);
}
