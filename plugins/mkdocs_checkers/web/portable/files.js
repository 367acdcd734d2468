// The files that travel as script, because a page on a disk may fetch none.

import { fromBase64 } from "../page/base64.js";

/**
 * @typedef {(require: (path: string) => unknown, module: {exports: unknown}, url: string) => void} Module
 * @typedef {object} Portable What `publish/portable.py` writes.
 * @property {Record<string, string>} files Deflated, in Base64.
 * @property {Record<string, Module>} modules
 * @property {boolean} [single] Whether this is one file, with no site around it.
 */

/** @type {Portable} */
export const portable = Reflect.get(globalThis, "checkersPortable");

/** @param {string} name One of the `files`. */
export function unpacked(name) {
  const packed = new Blob([fromBase64(portable.files[name])]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")));
}

/**
 * @template {HTMLElement} Tag
 * @param {Tag} tag A script or a link.
 */
export function load(tag) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(tag, { onload, onerror })),
  );
}
