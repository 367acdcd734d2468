// The result of each test that was handed in, and the file and the link that take it to a teacher.

import { fromBase64, toBase64 } from "../page/base64.js";
import { Records, isText } from "./store.js";

/**
 * @typedef {"right" | "wrong" | "blank" | "open"} Mark An `open` one is neither right nor wrong.
 * @typedef {{id: string, label: string, mark: Mark, given?: string}} MarkedItem
 * @typedef {object} TestResult Version 1.
 * @property {string} test
 * @property {string} title
 * @property {string} name The pupil's.
 * @property {number} sitting 1, or more for a retake.
 * @property {number} at When it was begun.
 * @property {number} ended
 * @property {number} [limit] In seconds.
 * @property {MarkedItem[]} items In the author's order.
 */

const MARKS = ["right", "wrong", "blank", "open"];
const LINK = /#result=([\w-]*)/;

/** @param {any} item */
function isMarked(item) {
  return [item?.id, item?.label, item?.given ?? ""].every(isText) && MARKS.includes(item.mark);
}

/** @type {Records<TestResult>} By `resultId`. */
export const TEST_RESULTS = new Records(
  "test:",
  ({ test, title, name, sitting, at, ended, limit = 0, items }) =>
    [test, title, name].every(isText) &&
    [sitting, at, ended, limit].every((number) => Number.isInteger(number) && number >= 0) &&
    Array.isArray(items) &&
    items.every(isMarked),
);

/** @param {{test: string, at: number}} result */
export function resultId({ test, at }) {
  return `${test}:${at}`;
}

/** @param {TestResult} result */
export function scoreOf({ items }) {
  return { right: items.filter(({ mark }) => mark === "right").length, all: items.length };
}

/**
 * An export that holds this result alone, so whatever reads exports reads it.
 * @param {TestResult} result
 */
export function resultText(result) {
  const tests = { [resultId(result)]: { ...result, version: 1 } };
  return JSON.stringify({ version: 3, name: result.name, attempts: {}, tests });
}

/**
 * The file's text, packed after the # of an address, which no server is sent.
 * @param {TestResult} result
 * @param {string} page
 */
export async function resultLink(result, page) {
  const packed = new Blob([resultText(result)]).stream();
  const bytes = await new Response(
    packed.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const text = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${page.split("#")[0]}#result=${text}`;
}

/** @param {string} address */
export function isResultLink(address) {
  return LINK.test(address);
}

/**
 * The text of the file that a link holds. It rejects if the link is damaged or cut short.
 * @param {string} address
 */
export async function linkedText(address) {
  const [, text = ""] = LINK.exec(address) ?? [];
  const packed = new Blob([fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).text();
}

/**
 * This browser's results of one test, the first sitting first.
 * @param {string[]} keys The test's, in each of its languages.
 */
export function resultsOf(keys) {
  const results = TEST_RESULTS.values().filter(({ test }) => keys.includes(test));
  return results.sort((one, other) => one.at - other.at);
}
