// A link that holds a whole lesson.
// After #lesson= come the version, a full stop, and deflated JSON in URL-safe base 64.

import { fromBase64, toBase64 } from "../../page/base64.js";
import { Trouble, words } from "../../page/words.js";
import { encoded } from "../shared/compiler.js";

/** @typedef {import("./preview.js").Lesson} Lesson */

const START = "#lesson=";
const VERSION = 1;
const MOST_CHARACTERS = 60_000;
const MOST_UNPACKED = 400_000;
/** A stream unpacks all of a piece at once, to as much as a thousand times its size. */
const PIECE = 1024;

/**
 * A link to this page that holds a lesson. Rejects with a `Trouble` if the lesson is too long.
 * @param {string} text
 * @param {Lesson["files"]} files
 */
export async function lessonLink(text, files = {}) {
  const json = new Blob([JSON.stringify({ text, files: encoded(files) })]);
  if (json.size > MOST_UNPACKED) throw new Trouble(words("editor.link.too-long"));
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const letters = toBase64(await packed.arrayBuffer());
  if (letters.length > MOST_CHARACTERS) throw new Trouble(words("editor.link.too-long"));
  const safe = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split(/[?#]/)[0]}${START}${VERSION}.${safe}`;
}

export function holdsLesson() {
  return location.hash.startsWith(START);
}

/**
 * The lesson in the page's address. Rejects with a `Trouble` if it is damaged or too long.
 * @returns {Promise<Lesson>}
 */
export async function linkedLesson() {
  // A mail program may break a long link, or take in the full stop that follows it.
  const held = location.hash.slice(START.length).replace(/%(20|0A|0D)/gi, "");
  const [, version, letters = ""] = held.match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(version) > VERSION) throw new Trouble(words("editor.link.newer"));
  if (letters.length > MOST_CHARACTERS) throw new Trouble(words("editor.link.too-long"));
  try {
    const bytes = fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"));
    const { text, files = {} } = JSON.parse(await unpacked(bytes));
    if (typeof text !== "string") throw new TypeError("the lesson has no text");
    const entries = Object.entries(files).map(([name, content]) => [name, fromBase64(content)]);
    return { text, files: Object.fromEntries(entries) };
  } catch (cause) {
    throw cause instanceof Trouble ? cause : new Trouble(words("editor.link.damaged"), { cause });
  }
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function unpacked(bytes) {
  let at = 0;
  const pieces = new ReadableStream({
    pull: (out) => (at < bytes.length ? out.enqueue(bytes.slice(at, (at += PIECE))) : out.close()),
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value); parts.push(part)) {
    size += part.length;
    if (size > MOST_UNPACKED) throw new Trouble(words("editor.link.too-long"));
  }
  return new Blob(parts).text();
}
