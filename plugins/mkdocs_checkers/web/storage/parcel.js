// A Home Screen app has storage of its own, and is given nothing but its address. So progress goes
// into it after the # there, which no server is sent: #progress=TIME.EXPORT

import { fromBase64, toBase64 } from "../page/base64.js";
import { Trouble, words } from "../page/words.js";
import { backupText, mergeBackup } from "./backup.js";
import { Store } from "./store.js";

const PARCEL = /^#progress=(\d+)\.(.*)/;

/** @returns {Store<{at: number}>} Version 1. The time of the last parcel that is known here. */
function parcelStore() {
  return new Store("parcel", "progress", ({ at }) => Number.isInteger(at));
}

/** All that the reader keeps, as the end of an address. */
export async function packProgress() {
  const packed = new Blob([backupText()]).stream().pipeThrough(new CompressionStream("deflate"));
  const text = toBase64(await new Response(packed).arrayBuffer());
  return `#progress=${Date.now()}.${text.replaceAll("+", "-").replaceAll("/", "_")}`;
}

export function hasParcel() {
  return PARCEL.test(location.hash);
}

/** Take in what the address carries. An app opens there every time, which must not undo a Reset. */
export async function unpackProgress() {
  const [, at, text] = PARCEL.exec(location.hash) ?? [];
  if (!at || parcelStore().readIfSound()?.at === Number(at)) return;
  const { refused } = mergeBackup(
    await inflated(text).catch(() => {
      throw new Trouble(words("app.damaged"));
    }),
  );
  parcelStore().write({ at: Number(at) });
  if (refused.length) throw new Trouble(words("app.partly"));
}

/** @param {string} text */
async function inflated(text) {
  const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([bytes]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).text();
}
