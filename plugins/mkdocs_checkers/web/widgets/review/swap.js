// Whether a position comes back with its colours swapped. Python does the swapping.

import { pause } from "../../page/widget.js";
import { rules } from "../../rules/client.js";

const PATIENCE_MS = 8_000;
/** Once Python has kept the reader waiting, it is not waited for again. */
let slow = false;

/**
 * An item is swapped at every other review. Its key decides which, so a day has some of each kind.
 * @param {import("../../learner/review-queue.js").Card} card
 * @param {AbortSignal} signal
 */
export async function isSwapped({ key, reviews }, signal) {
  if ((reviews + key.charCodeAt(key.length - 1)) % 2) return false;
  rules.start();
  if (!slow) await Promise.race([rules.ready, pause(PATIENCE_MS, signal)]);
  slow = rules.state !== "ready";
  return !slow;
}
