// Why Python did not start. A browser gives no reason for a script that fails, so we go and look.

import { words } from "../page/words.js";

/** @import {Phrase} from "./protocol.js" */

/** @typedef {{cause: string, cure: "retry" | "network" | "reload"}} Fault */

const NETWORK = ["offline", "unreachable", "cut-short", "stalled"];

/**
 * @param {Phrase} symptom What the worker or the client saw.
 * @param {URL[]} scripts The worker's, then those that it imports.
 * @returns {Promise<Fault>}
 */
export async function diagnose(symptom, scripts) {
  let { code, values } = symptom;
  if (code === "python.script" && navigator.onLine) {
    const found = await Promise.all(scripts.map(inspect));
    ({ code, values } = found.find(Boolean) ?? symptom);
  }
  if (!navigator.onLine && code !== "python.no-webassembly") code = "python.offline";
  else if (await isUpdated(code)) return { cause: words("python.updated"), cure: "reload" };
  const cure = NETWORK.includes(code.split(".")[1]) ? "network" : "retry";
  return { cause: words(code, values), cure };
}

/**
 * @param {URL} url
 * @returns {Promise<Phrase | undefined>}
 */
async function inspect(url) {
  const file = `${url.pathname.split("/").at(-1)}`;
  let response;
  try {
    response = await fetch(url, { cache: "reload", signal: AbortSignal.timeout(10_000) });
    const [status, type] = [response.status, `${response.headers.get("content-type")}`];
    if (!response.ok) return { code: "python.missing-script", values: { file, status } };
    if (!/(java|ecma)script/.test(type))
      return { code: "python.wrong-type", values: { file, type } };
    await response.arrayBuffer();
  } catch {
    return { code: response ? "python.cut-short" : "python.unreachable", values: { file } };
  }
}

/**
 * Whether a file is gone because this page, as the site now has it, uses other scripts.
 * @param {string} code
 */
async function isUpdated(code) {
  if (!/missing|wrong-type/.test(code)) return false;
  const folder = `${import.meta.url.split("/").at(-2)}`;
  const page = await fetch(location.href, { cache: "reload" }).then(
    (response) => response.text(),
    () => "", // If the page cannot be had either, the first cause stands.
  );
  return page.includes("assets/checkers/") && !page.includes(folder);
}
