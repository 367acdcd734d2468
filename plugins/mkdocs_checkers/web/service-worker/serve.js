// Answering requests. A tab is given one version when its page opens, and gets no other's files.

import { SITE, listOf, pin, read, standIn, state } from "./copy.js";
import { Setback, download } from "./download.js";
import { refresh } from "./update.js";

/** @import {Entry, List, State} from "./copy.js" */

const PATIENCE_MS = 3_000;
const FLOWING_MS = 1_500;
const OVERDUE_MS = 24 * 3_600_000;

/**
 * A page of the newest version that can be had.
 * @param {FetchEvent} event
 * @param {State} copy
 */
export async function open(event, copy) {
  const { request, resultingClientId: tab } = event;
  const update = refresh(request.url);
  event.waitUntil(update.tidied);
  if (!copy.saved) return fetch(request);
  // Counted from the update's start, so that a dead line delays one page and not each.
  await within(update.started + PATIENCE_MS - Date.now(), update.over);
  if (!state) return fetch(request);

  const reason = update.setback?.reason;
  const flowing = update.running && Date.now() - update.heard < FLOWING_MS;
  if (copy.coming && flowing) {
    event.waitUntil(pin(tab, copy.coming));
    const page = await within(PATIENCE_MS, answer(request, copy.coming).catch(console.warn));
    if (page) return page;
  }
  // A copy that cannot be brought up to date must not hide the site for good.
  const overdue = reason === "changed" && Date.now() - (copy.behind ?? Infinity) > OVERDUE_MS;
  if (!overdue && reason !== "full" && reason !== "refused") {
    event.waitUntil(pin(tab, copy.saved));
    const page = await answer(request, copy.saved).catch(console.warn);
    if (page) return page;
  }
  event.waitUntil(pin(tab, ""));
  return fetch(request);
}

/**
 * A file of the version that its tab runs on.
 * @param {FetchEvent} event
 * @param {State} copy
 */
export async function supply(event, copy) {
  const { request, clientId, resultingClientId: started } = event;
  const version = copy.tabs[clientId]?.version;
  if (version !== undefined) event.waitUntil(pin(started, version)); // A worker that the tab starts.
  // Not every browser says which tab a worker is from, but its files have their version in their path.
  for (const each of version === undefined ? [copy.saved, ...copy.versions] : [version]) {
    const response = copy.saved && (await answer(request, each));
    if (response) return ranged(response, request.headers.get("range"));
  }
  return fetch(request);
}

/**
 * Nothing, if the version has no such file.
 * @param {Request} request
 * @param {string} [version]
 */
async function answer(request, version) {
  const list = await listOf(version);
  const url = new URL(request.url);
  const path = decoded(url.pathname.slice(new URL(SITE).pathname.length));
  const names = /(^|\/)$/.test(path) ? [`${path}index.html`] : [path, `${path}.html`];
  const found = list && listed(list, names);
  if (found) {
    const response = await fileOf(...found, version);
    return response && found[1][2] ? installable(response) : response;
  }
  // A page's relative links need the slash.
  if (list && listed(list, [`${path}/index.html`])) {
    url.pathname += "/";
    return Response.redirect(url);
  }
}

/**
 * The first of `paths` that a list has. Hosts such as Netlify put addresses into small letters.
 * @param {List} list
 * @param {string[]} paths
 * @returns {[string, Entry] | undefined}
 */
function listed(list, paths) {
  for (const path of paths) {
    const entry = list.get(path);
    if (entry) return [path, entry];
  }
  const small = paths.map((path) => path.toLowerCase());
  return [...list].find(([path]) => small.includes(path.toLowerCase()));
}

/**
 * Nothing, if only the network can answer for it.
 * @param {string} path
 * @param {Entry} entry
 * @param {string} [version]
 */
async function fileOf(path, entry, version) {
  const kept = (await read(entry[0])) ?? (await read(standIn(entry[0])));
  if (kept || (version === state?.saved && state?.odd?.paths.includes(path))) return kept;
  const sent = await download(path, entry);
  // For an earlier version, what the host has now is another version's file.
  if (!sent?.exact && version !== state?.coming) throw new Setback("changed", path);
  return sent?.file;
}

/** @param {string} path */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // A stray per cent sign stands for itself.
  }
}

/**
 * Make a page's link to the manifest real. It is misnamed so that a first visit does not fetch it.
 * @param {Response} page
 */
async function installable(page) {
  const html = await page.clone().text();
  const woken = html.replace(/(<link [^>]*rel="?)checkers-manifest/, "$1manifest");
  return woken === html ? page : new Response(woken, page);
}

/**
 * Sound and video are asked for in parts.
 * @param {Response} response
 * @param {string | null} range
 */
async function ranged(response, range) {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(range ?? "") ?? [];
  if (!first) return response;
  const whole = await response.blob();
  const part = whole.slice(+first, last ? +last + 1 : undefined);
  const headers = new Headers(response.headers);
  headers.set("content-range", `bytes ${first}-${+first + part.size - 1}/${whole.size}`);
  return new Response(part, { status: part.size ? 206 : 416, headers });
}

/**
 * @template Value
 * @param {number} milliseconds
 * @param {Promise<Value>} promise
 * @returns {Promise<Value | void>}
 */
function within(milliseconds, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}
