// What this browser holds of the site. A file is kept under the hash of its content, so versions
// share what they have in common, and a version is only a list of files.

/** @typedef {[name: string, bytes: number, mark?: string]} Entry A page's HTML holds its `mark`. */
/** @typedef {Map<string, Entry>} List By path from the top of the site. */
/**
 * @typedef {object} State A version is the name of its list.
 * @property {string} [saved] The version that is whole.
 * @property {string} [coming] The version that is being fetched.
 * @property {number} [behind] When the site was first seen to have another version than `saved`.
 * @property {{paths: string[], since: number, tried: number}} [odd] The files of `saved` that the
 *   host changes or does not supply, and when they were first and last asked for.
 * @property {string[]} versions All that have files here.
 * @property {Record<string, {version: string, since: number}>} tabs What each client runs on.
 */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const SITE = worker.registration.scope;

const cacheName = `mkdocs-checkers:${new URL(SITE).pathname}`; // Sites on one host share caches.
const KEYS = `${SITE}assets/checkers/saved/`;
const OPENING_MS = 10_000; // A browser does not list a tab until its page has arrived.

/** @type {State | undefined} None unless the reader has asked for a copy. */
export let state;
/** @type {Map<string, List>} */
const lists = new Map();

/** A browser ends a worker whenever it is idle, so the state is stored. */
export const loaded = read("state").then(async (response) => (state = await response?.json()));

/**
 * Nothing, if storage cannot be read: the network must still get its turn.
 * @param {string} name
 */
export function read(name) {
  return caches.match(KEYS + name, { cacheName }).catch((error) => void console.warn(error));
}

/**
 * @param {string} name
 * @param {Response} response
 */
export async function write(name, response) {
  if (state) await (await caches.open(cacheName)).put(KEYS + name, response);
}

export function writeState() {
  return write("state", new Response(JSON.stringify(state)));
}

export function begin() {
  state ??= { versions: [], tabs: {} };
}

export async function erase() {
  state = undefined;
  lists.clear();
  await Promise.all([caches.delete(cacheName), worker.registration.unregister()]);
}

/**
 * The name for what a host sends in place of a file, as when it recompresses a picture.
 * @param {string} name
 */
export function standIn(name) {
  return `${name}-as-served`;
}

/** The names of the files that are here. */
export async function held() {
  const keys = state ? await (await caches.open(cacheName)).keys() : [];
  return new Set(keys.map(({ url }) => url.slice(KEYS.length)));
}

/** @param {string} [version] */
export async function listOf(version) {
  if (!version) return;
  const stored = lists.has(version) ? undefined : await read(version);
  if (stored) lists.set(version, new Map(Object.entries(await stored.json())));
  return lists.get(version);
}

/**
 * Hold a client to one version for as long as it lives. The empty version is the network.
 * @param {string} client
 * @param {string} version
 */
export async function pin(client, version) {
  if (!state || !client) return;
  state.tabs[client] = { version, since: Date.now() };
  await writeState().catch(console.warn); // With storage full, the page must still open.
}

export async function openTabs() {
  return (await worker.clients.matchAll({ type: "all" })).map(({ id }) => id);
}

/** Delete the files of versions that are neither wanted nor open in a tab. */
export async function sweep() {
  const open = await openTabs();
  const swept = state;
  if (!swept) return;
  for (const [id, { since }] of Object.entries(swept.tabs)) {
    if (!open.includes(id) && Date.now() - since > OPENING_MS) delete swept.tabs[id];
  }
  const used = [swept.saved, swept.coming, ...Object.values(swept.tabs).map((tab) => tab.version)];
  const kept = swept.versions.filter((version) => used.includes(version));
  if (kept.length === swept.versions.length) return;
  const cache = await caches.open(cacheName);
  const spare = await held();
  for (const name of ["state", ...kept]) spare.delete(name);
  for (const version of kept) {
    for (const [name] of (await listOf(version))?.values() ?? []) {
      spare.delete(name);
      spare.delete(standIn(name));
    }
  }
  await Promise.all([...spare].map((name) => cache.delete(KEYS + name)));
  lists.clear();
  swept.versions = kept;
  await writeState();
}
