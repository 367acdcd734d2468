// The page's side of the service worker that keeps a copy of the site.

import { fetchFile } from "../../page/fetch.js";
import { SITE } from "../../page/settings.js";
import { Trouble, words } from "../../page/words.js";

/** @import {Order, Report} from "../../service-worker/messages.js" */

const SCRIPT = `${SITE}checkers-offline.js`;
const SILENCE_MS = 10_000;

/** The size of a copy, in bytes. */
export async function publishedSize() {
  const failure = "offline.unreachable";
  /** @type {{bytes?: number}} */
  const { bytes } = await fetchFile(`${SITE}checkers-offline.json`, { failure, changing: true });
  if (!bytes) throw new Trouble(words(failure));
  return bytes;
}

/** @type {Promise<unknown>} */
let earlier = Promise.resolve();

/** @param {Order} order It waits for the last, or it could miss a worker that is being registered. */
export function tell(order) {
  const told = earlier.then(() => send(order));
  earlier = Promise.allSettled([told]);
  return told;
}

/**
 * Only "save" registers the worker.
 * @param {Order} order
 * @returns {Promise<Report>}
 */
async function send(order) {
  const worker = (await registered()) ?? (order === "save" ? await register() : undefined);
  if (!worker) return {};
  const { port1, port2 } = new MessageChannel();
  /** @type {Report | undefined} */
  const report = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(order, [port2]);
    setTimeout(resolve, SILENCE_MS); // The worker may have been ended or replaced just then.
  });
  port1.close();
  return report ?? send(order);
}

async function registered() {
  if (!isSecureContext) throw new Trouble(words("offline.insecure"));
  if (!navigator.serviceWorker) throw new Trouble(words("offline.refused"));
  const found = await navigator.serviceWorker.getRegistration(SITE).catch(refused);
  // One with a wider scope belongs to a site that this one lies inside.
  if (!found || new URL(found.scope).pathname !== SITE) return;
  const newest = found.installing ?? found.waiting ?? found.active;
  if (newest && new URL(newest.scriptURL).pathname !== SCRIPT) {
    throw new Trouble(words("offline.taken"));
  }
  return found.active ?? undefined;
}

async function register() {
  const made = await navigator.serviceWorker.register(SCRIPT).catch(refused);
  const worker = made?.installing ?? made?.waiting ?? made?.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return worker?.state === "activated" ? worker : refused(worker?.state);
}

/**
 * @param {unknown} error A `TypeError` means that the script did not come.
 * @returns {never}
 */
function refused(error) {
  console.warn("checkers: no service worker:", error);
  throw new Trouble(words(error instanceof TypeError ? "offline.unreachable" : "offline.refused"));
}
