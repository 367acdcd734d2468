// The progress page's sets of opening lines, and how much of each the reader knows.

import { make } from "../../page/dom.js";
import { labelOf, variantOf } from "../../page/variants.js";
import { words } from "../../page/words.js";
import { hasTriedLines, listedSets, ownSets } from "../../learner/line-sets.js";
import { fetchRepertoire } from "../../learner/repertoire.js";

/** @import {Chapter} from "../../learner/course.js" */
/** @import {Named} from "../../learner/line-sets.js" */
/** @import {Repertoire, Standing} from "../../learner/repertoire.js" */

/** @param {Chapter[]} pages */
export async function drawOpenings(pages) {
  const begun = hasTriedLines();
  const site = listedSets(pages).map(async (set) =>
    drawSet(set, begun ? await fetchRepertoire(set.file) : undefined),
  );
  const rows = [...(await Promise.all(site)), ...ownSets().map((set) => drawSet(set, set.lines))];
  return rows.length ? [make("ul", { class: "ck-line-sets" }, ...rows)] : [];
}

/**
 * @param {Named} set
 * @param {Repertoire} [lines]
 */
function drawSet({ title, href }, lines) {
  const standings = [...(lines?.standings().values() ?? [])];
  const count = (/** @type {Standing} */ wanted) =>
    standings.filter((each) => each === wanted).length;
  const [learnt, due, all] = [count("learnt"), count("due"), standings.length];
  const tally = words(learnt + due ? "progress.lines" : "progress.lines-new", { learnt, due, all });
  const game = lines && labelOf(variantOf(lines.starts[0].fen));
  return make(
    "li",
    {},
    href ? make("a", { href }, title) : make("span", {}, title),
    make("small", {}, [game, tally].filter(Boolean).join(" · ")),
    make("progress", { value: `${learnt}`, max: `${all || 1}`, "aria-hidden": "true" }),
  );
}
