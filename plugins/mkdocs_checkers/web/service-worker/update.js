// Makes the copy match the site. A first save, a resumed save and an update all work this way.

import {
  SITE,
  erase,
  held,
  listOf,
  openTabs,
  standIn,
  state,
  sweep,
  write,
  writeState,
} from "./copy.js";
import { Setback, download, receive } from "./download.js";

/** @import {Entry, List, State} from "./copy.js" */

const LANES = 6;
const SETTLING_MS = 10 * 60_000; // By then a deployment has reached every cache of its host.
const MARK = /<meta [^>]*checkers-offline/;

/** @type {Update | undefined} The latest, which may be over. */
export let update;

/**
 * Start an update, unless one is running.
 * @param {string} page An address to look at, if the site seems to have no list of files.
 * @param {boolean} thorough Whether to look for missing files even if nothing is new.
 */
export function refresh(page = SITE, thorough = false) {
  if (!update?.running) update = new Update(page, thorough, update?.tidied);
  return update;
}

class Update {
  running = true;
  started = Date.now();
  /** When the last bytes came. */
  heard = 0;
  /** @type {Setback | undefined} */
  setback;
  /** @type {Map<string, number>} How much has come of each file. */
  arriving = new Map();
  /** @type {Set<string> | undefined} The files that were here before it fetched any. */
  found;
  #stop = new AbortController();

  /**
   * @param {string} page
   * @param {boolean} thorough
   * @param {Promise<void>} [earlier] A sweep, which would delete what this fetches.
   */
  constructor(page, thorough, earlier) {
    this.over = Promise.resolve(earlier)
      .then(() => state && this.#run(state, page, thorough))
      .catch((error) => void (this.setback = setbackOf(error)))
      .finally(() => (this.running = false));
    this.tidied = this.over.then(sweep).catch(console.warn);
  }

  stop() {
    this.#stop.abort();
    return this.tidied;
  }

  /**
   * @param {State} copy
   * @param {string} page
   * @param {boolean} thorough
   */
  async #run(copy, page, thorough) {
    let version = await this.#published(page);
    // A host may come to supply a file, so it is asked again, ever more seldom.
    const due = copy.odd && Date.now() - copy.odd.tried > copy.odd.tried - copy.odd.since;
    if (version === copy.saved && !copy.coming && !thorough && !due) return;
    while (version) {
      try {
        return await this.#fetch(copy, version, page);
      } catch (error) {
        if (setbackOf(error).reason !== "changed") throw error;
        const tried = version; // Another deployment may have landed meanwhile.
        if ((version = await this.#published(page)) === tried) throw error;
      }
    }
    await erase();
  }

  /**
   * The version that the site has now, or null if it no longer offers a copy.
   * @param {string} page
   * @returns {Promise<string | null>}
   */
  async #published(page) {
    const watch = { signal: this.#stop.signal };
    const summary = await receive(`${SITE}checkers-offline.json?${Date.now()}`, "no-store", watch);
    const text = await summary.body.text();
    if (summary.response.ok && text.startsWith('{"version"')) return JSON.parse(text).version;
    // A host that is down or half deployed must not cost the reader their copy.
    for (const url of new Set([page, SITE])) {
      const { response, body } = await receive(url, "reload", watch);
      if (!response.ok || !response.headers.get("content-type")?.includes("html")) continue;
      const html = await body.text();
      const isSite = summary.response.status === 404 || /mkdocs|assets\/checkers\//i.test(html);
      if (isSite && !MARK.test(html)) return null;
    }
    throw new Setback("network");
  }

  /**
   * @param {State} copy
   * @param {string} version
   * @param {string} page
   */
  async #fetch(copy, version, page) {
    if (!copy.versions.includes(version)) copy.versions.push(version);
    copy.coming = version;
    copy.behind ??= Date.now();
    await writeState();
    const here = new Set((this.found = await held()));
    const path = `assets/checkers/offline/${version}`;
    if (!here.has(version) && !(await this.#store(path, [version, 0]))) {
      throw new Setback("changed", path);
    }
    const list = await listOf(version);
    if (!list) throw new Setback("refused");
    const paths = await this.#storeAll(list, here);
    const awaited = await awaitedOf(copy, version, paths);
    if (awaited || (paths.length && (await this.#published(page)) !== version)) {
      throw new Setback("changed", awaited ?? paths[0]);
    }
    const tried = Date.now();
    const since = (version === copy.saved && copy.odd?.since) || tried;
    copy.odd = paths.length ? { paths, since, tried } : undefined;
    for (const id of await openTabs()) {
      copy.tabs[id] ??= { version: copy.saved ?? version, since: 0 };
    }
    Object.assign(copy, { saved: version, coming: undefined, behind: undefined });
    await writeState();
  }

  /**
   * Returns the paths of the files that did not come as they were built.
   * @param {List} list
   * @param {Set<string>} here
   */
  async #storeAll(list, here) {
    /** @type {Map<string, [string, Entry][]>} Equal files are fetched once, from any of their paths. */
    const equals = new Map();
    for (const file of list) {
      const [, [name]] = file;
      if (!here.has(name)) equals.set(name, [...(equals.get(name) ?? []), file]);
    }
    const missing = [...equals.values()];
    /** @type {string[]} */
    const odd = [];
    /** @param {[string, Entry][]} files */
    const storeOne = async (files) => {
      for (const file of files) if (await this.#store(...file)) return;
      odd.push(...files.map(([path]) => path));
    };
    /** @type {unknown[]} */
    const errors = [];
    const lane = async () => {
      for (let files; !errors.length && (files = missing.shift());) {
        await storeOne(files).catch((error) => errors.push(error));
      }
    };
    await Promise.all(Array.from({ length: LANES }, lane));
    if (errors.length) throw errors[0];
    return odd.sort();
  }

  /**
   * Returns whether the file came as it was built.
   * @param {string} path
   * @param {Entry} entry
   */
  async #store(path, entry) {
    const [name] = entry;
    const onBytes = (/** @type {number} */ bytes) => {
      this.heard = Date.now();
      this.arriving.set(name, bytes);
    };
    try {
      const sent = await download(path, entry, { signal: this.#stop.signal, onBytes });
      if (sent) await write(sent.exact ? name : standIn(name), sent.file);
      return sent?.exact;
    } catch (error) {
      this.arriving.delete(name);
      throw error;
    }
  }
}

/**
 * A whole copy must not give way to half a deployment. So an update waits a while for an odd file
 * that the host supplied before, or that is among the site's assets. Returns the first such file.
 * @param {State} copy
 * @param {string} version
 * @param {string[]} odd
 */
async function awaitedOf(copy, version, odd) {
  const earlier = version !== copy.saved && (await listOf(copy.saved));
  if (!earlier || Date.now() - (copy.behind ?? 0) > SETTLING_MS) return;
  const known = new Set(copy.odd?.paths);
  return odd.find((path) => !known.has(path) && (earlier.has(path) || path.startsWith("assets/")));
}

/**
 * A network failure is a `Setback` already, so any other error comes from storage.
 * @param {unknown} error
 */
function setbackOf(error) {
  if (error instanceof Setback) return error;
  console.warn(error);
  const full = error instanceof Error && error.name === "QuotaExceededError";
  return new Setback(full ? "full" : "refused");
}
