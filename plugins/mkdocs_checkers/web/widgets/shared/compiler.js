// The plugin's own Python, `hosts/browser`, in workers apart from the one that serves the boards.

import { toBase64 } from "../../page/base64.js";
import { settings } from "../../page/settings.js";
import { Client } from "../../rules/client.js";

/** @typedef {Record<string, Uint8Array>} Files What `file:` may name, by name. */

/** @type {Map<string, Client>} A tab may pass through pages in several languages. */
const clients = new Map();

/**
 * A worker for the present page, which must have `Need.COMPILER`. It starts at its first question.
 * @param {"compiling" | "proving"} job A proof cannot pause, so it has a worker to itself.
 */
export function workerFor(job) {
  const more = settings().compiler.archives.map((name) => `&compiler=${name}`);
  const client = clients.get(job + more) ?? Object.assign(new Client(), { more: more.join("") });
  clients.set(job + more, client);
  return client;
}

/**
 * @param {Client} worker
 * @param {{op: string} & Record<string, unknown>} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function ask(worker, request, signal) {
  // A client leaves a listener on each signal that it is given, so it gets one of its own.
  const asking = new AbortController();
  const drop = () => asking.abort();
  if (signal?.aborted) drop();
  signal?.addEventListener("abort", drop);
  const reply = worker.ask(/** @type {any} */ (request), asking.signal);
  return reply.finally(() => signal?.removeEventListener("abort", drop));
}

/** @type {WeakMap<Uint8Array, string>} */
const encodings = new WeakMap();

/** @param {Files} files */
export function encoded(files) {
  const entries = Object.entries(files).map(([name, bytes]) => {
    if (!encodings.has(bytes)) encodings.set(bytes, toBase64(bytes.slice().buffer));
    return [name, encodings.get(bytes)];
  });
  return Object.fromEntries(entries);
}
