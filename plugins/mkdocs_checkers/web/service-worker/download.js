// Fetching a file, and making sure that it is the one that the build listed.

import { SITE } from "./copy.js";

/** @import {Entry} from "./copy.js" */

const SILENCE_MS = 30_000;
/** These describe the transfer. The others, such as a security policy, stay with the file. */
const TRANSFER_HEADERS = ["content-encoding", "content-length", "vary"];

/** Why a copy cannot be finished. */
export class Setback extends Error {
  /** @param {"network" | "changed" | "full" | "refused"} reason */
  constructor(reason, file = "") {
    super(`${reason} ${file}`);
    this.reason = reason;
    this.file = file;
  }
}

/**
 * @typedef {object} Watch
 * @property {AbortSignal} [signal]
 * @property {(bytes: number) => void} [onBytes] Told how much of the file has come.
 */

/**
 * What the host sends for a file, if anything, and whether that is `exact`ly what was built.
 * @param {string} path
 * @param {Entry} entry
 * @param {Watch} watch
 */
export async function download(path, entry, watch = {}) {
  const url = SITE + path.split("/").map(encodeURIComponent).join("/");
  // What the browser has cached will do if it is right. The second try goes past every cache.
  const cached = await verified(url, "default", entry, watch).catch(() => undefined);
  return cached?.exact ? cached : verified(`${url}?${entry[0]}`, "reload", entry, watch);
}

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {Entry} entry
 * @param {Watch} watch
 */
async function verified(url, cache, [name, , mark], watch) {
  const { response, body } = await receive(url, cache, watch);
  // These say to come back later. A 500 may be all that a host ever answers for one file.
  if (response.status >= 502 || response.status === 429) throw new Setback("network");
  const digest = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  const hash = Array.from(new Uint8Array(digest, 0, 8), (n) => n.toString(16).padStart(2, "0"));
  // Some hosts rewrite every page that they serve, but its mark still tells which it is.
  const exact = name.startsWith(hash.join("")) || (!!mark && (await body.text()).includes(mark));
  // Many hosts answer for a file that they lack with a page.
  if (!exact && (!response.ok || response.headers.get("content-type")?.includes("html"))) return;
  const headers = new Headers(response.headers);
  for (const header of TRANSFER_HEADERS) headers.delete(header);
  return { file: new Response(body, { headers }), exact };
}

/**
 * A whole response, however slowly it comes, unless the line falls silent.
 * @param {string} url
 * @param {RequestCache} cache
 * @param {Watch} watch
 */
export async function receive(url, cache, { signal, onBytes }) {
  const line = new AbortController();
  const cut = () => line.abort();
  let timer = setTimeout(cut, SILENCE_MS);
  signal?.addEventListener("abort", cut);
  try {
    signal?.throwIfAborted();
    const response = await fetch(url, { cache, signal: line.signal });
    const reader = response.body?.getReader();
    const chunks = [];
    for (let chunk, bytes = 0; (chunk = (await reader?.read())?.value);) {
      clearTimeout(timer);
      timer = setTimeout(cut, SILENCE_MS);
      chunks.push(chunk);
      bytes += chunk.length;
      onBytes?.(bytes);
    }
    return { response, body: new Blob(chunks) };
  } catch {
    throw new Setback("network");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cut);
  }
}
