// The progress page's tests, with the marks of each sitting.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { begunAt } from "../../storage/sittings.js";
import { TEST_RESULTS, resultsOf, scoreOf } from "../../storage/test-results.js";

/**
 * @param {import("../../learner/course.js").Chapter[]} pages
 * @param {string} folder Tests elsewhere, or no longer on the site, are listed once they are sat.
 */
export function drawTests(pages, folder) {
  /** @type {{keys: string[], title: string, href?: string}[]} */
  const tests = [];
  const add = (/** @type {(typeof tests)[0]} */ test) =>
    tests.some(({ keys }) => keys.includes(test.keys[0])) || tests.push(test);
  for (const { practice, source, title, href } of pages)
    for (const { key, translations } of practice.filter(({ kind }) => kind === "test")) {
      const keys = [key, ...translations];
      if (source.startsWith(folder) || resultsOf(keys).length) add({ keys, title, href });
    }
  for (const { test, title } of TEST_RESULTS.values()) add({ keys: [test], title });
  const rows = tests.map(drawTest);
  return rows.length ? [make("ul", { class: "ck-line-sets" }, ...rows)] : [];
}

/** @param {{keys: string[], title: string, href?: string}} test With a key in each language. */
function drawTest({ keys, title, href }) {
  const scores = resultsOf(keys).map(scoreOf);
  const told = scores.map((score, n) => words(n ? "progress.test-again" : "progress.share", score));
  if (keys.some(begunAt)) told.push(words("progress.test-begun"));
  const { right = 0, all = 1 } = scores.at(-1) ?? {};
  return make(
    "li",
    {},
    href ? make("a", { href }, title) : make("span", {}, title),
    make("small", {}, told.join(" · ") || words("progress.test-new")),
    make("progress", { value: `${right}`, max: `${all}`, "aria-hidden": "true" }),
  );
}
