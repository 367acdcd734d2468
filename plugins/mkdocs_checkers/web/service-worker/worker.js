// The service worker. It is registered only when a reader asks to save the site.

import { SITE, begin, erase, held, listOf, loaded, standIn, state, worker } from "./copy.js";
import { open, supply } from "./serve.js";
import { refresh, update } from "./update.js";

/** @import {Order, Report} from "./messages.js" */

// It holds no version of its own, so a newer worker can take over at any moment.
worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE)) event.respondWith(respond(event));
});

worker.addEventListener("message", (event) => {
  const reply = obey(event.data)
    .then(() => report(/** @type {Client} */ (event.source).id))
    .catch((error) => {
      console.warn(error);
      return { setback: { reason: "refused", file: "" } };
    });
  event.waitUntil(
    reply.then((news) => event.ports[0]?.postMessage(news)).then(() => update?.tidied),
  );
});

/** @param {FetchEvent} event */
async function respond(event) {
  await loaded;
  const opening = event.request.mode === "navigate";
  if (state) return (opening ? open : supply)(event, state);
  if (opening) event.waitUntil(erase()); // The browser has cleared the copy.
  return fetch(event.request);
}

/** @param {Order} order */
async function obey(order) {
  await loaded;
  if (order === "remove") {
    await update?.stop();
    await erase();
  } else if (order === "save") {
    begin();
    refresh(SITE, true);
    await worker.clients.claim();
  } else if (state && (order === "check" || !update)) {
    refresh(); // With no update, the browser has ended the worker, perhaps in the middle of one.
  }
}

/**
 * @param {string} tab
 * @returns {Promise<Report>}
 */
async function report(tab) {
  if (!state) return {};
  const { running: busy, setback, arriving, found } = update ?? {};
  const { saved, coming, tabs } = state;
  const list = await listOf(coming ?? saved);
  const here = (busy && found) || (await held()); // Listing the cache holds up the writing to it.
  const odd = (coming ? [] : (state.odd?.paths ?? [])).map((path) => ({
    path,
    name: list?.get(path)?.[0] ?? "",
  }));
  const lacking = odd.filter(({ name }) => !here.has(standIn(name)));
  const absent = new Set(lacking.map(({ name }) => name));
  let [bytes, done] = [0, 0];
  for (const [name, size] of new Map([...(list?.values() ?? [])].map(([n, s]) => [n, s]))) {
    if (absent.has(name)) continue;
    bytes += size;
    done +=
      here.has(name) || here.has(standIn(name))
        ? size
        : Math.min(size, (busy && arriving?.get(name)) || 0);
  }
  const whole = saved && (coming ? coming !== saved : bytes > 0 && done === bytes);
  return {
    stage: !whole ? "saving" : coming ? "updating" : "saved",
    busy,
    bytes,
    done,
    lacking: lacking.map(({ path }) => path),
    outdated: ![undefined, "", saved].includes(tabs[tab]?.version),
    setback: setback && { reason: setback.reason, file: setback.file },
  };
}
