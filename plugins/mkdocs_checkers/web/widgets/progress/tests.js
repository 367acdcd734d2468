// The progress page's tests, with the marks of each sitting.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { SITTINGS } from "../../storage/sittings.js";
import { TEST_RESULTS, resultsOf, scoreOf } from "../../storage/test-results.js";

/**
 * @param {import("../../learner/course.js").Chapter[]} pages
 * @param {string} folder Tests elsewhere, or no longer on the site, are listed once they are sat.
 */
export function drawTests(pages, folder) {
  /** @type {Map<string, {title: string, href?: string}>} */
  const tests = new Map();
  for (const page of pages)
    for (const { kind, key } of page.practice)
      if (kind === "test" && (page.source.startsWith(folder) || resultsOf(key).length))
        tests.set(key, page);
  for (const result of TEST_RESULTS.values())
    if (!tests.has(result.test)) tests.set(result.test, result);
  const rows = [...tests].map(([test, page]) => drawTest(test, page));
  return rows.length ? [make("ul", { class: "ck-line-sets" }, ...rows)] : [];
}

/**
 * @param {string} test
 * @param {{title: string, href?: string}} page
 */
function drawTest(test, { title, href }) {
  const scores = resultsOf(test).map(scoreOf);
  const told = scores.map((score, n) => words(n ? "progress.test-again" : "progress.share", score));
  const { at, ended } = SITTINGS.store(test).readIfSound() ?? {};
  if (at && !ended) told.push(words("progress.test-begun"));
  const { right = 0, all = 1 } = scores.at(-1) ?? {};
  return make(
    "li",
    {},
    href ? make("a", { href }, title) : make("span", {}, title),
    make("small", {}, told.join(" · ") || words("progress.test-new")),
    make("progress", { value: `${right}`, max: `${all}`, "aria-hidden": "true" }),
  );
}
