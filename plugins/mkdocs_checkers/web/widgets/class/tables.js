// A class's report as tables and lists. All of its text is the pupils', and stays text.

import { make, unbroken } from "../../page/dom.js";
import { settings } from "../../page/settings.js";
import { variantNamed } from "../../page/variants.js";
import { listed, words } from "../../page/words.js";

/** @import {ClassReport, ShownSitting, ShownTest, SiteItem} from "../../rules/protocol.js" */

/** @typedef {Node | string} Part */

/** @type {Record<string, string>} */
const SIGNS = { right: "✓", wrong: "✗", blank: "–", open: "?" };

/**
 * @param {ClassReport} report
 * @param {Map<string, SiteItem>} items
 */
export function drawReport(report, items) {
  return [...report.tests.map(drawTest), report.pupils.length ? drawLessons(report, items) : ""];
}

/** @param {ShownTest} test */
function drawTest({ title, labels, sittings, misses }) {
  const heading = words("class.test", { title });
  const numbers = labels.map((label, at) => make("span", { title: label }, `${at + 1}`));
  const rows = sittings.map((sitting) => [
    pupilOf(sitting),
    words("class.share", { solved: sitting.score, all: labels.length }),
    ...sitting.answers.map(([mark]) => signOf(mark)),
  ]);
  const key = Object.entries(SIGNS).map(([mark, sign]) => `${sign}\u00a0${nameOfMark(mark)}`);
  const answers = labels.map((label, at) => {
    const given = sittings.map(({ name, standing, answers }) => {
      const [mark, answer] = answers[at];
      const who = standing === "first" ? name : `${name} (${words("class.later")})`;
      return /** @type {[string, string]} */ ([
        who,
        `${SIGNS[mark]} ${answer || nameOfMark(mark)}`,
      ]);
    });
    return make("li", {}, ...unbroken(label), ...byOutcome(given));
  });
  return make(
    "section",
    {},
    make("h2", {}, heading),
    table(heading, [words("class.pupil"), words("class.score"), ...numbers], rows),
    make("small", {}, key.join(" · ")),
    ...mostMissed(misses),
    details(make("ol", {}, ...answers)),
  );
}

/** @param {ShownSitting} sitting */
function pupilOf({ name, standing, number, ended, timed_out }) {
  /** @type {Intl.DateTimeFormatOptions} */
  const style = { dateStyle: "medium", timeStyle: "short" };
  const when = new Date(ended).toLocaleString(settings().language, style);
  const flags = [
    standing === "retake" && words("class.retake", { number }),
    standing === "again" && words("class.again"),
    timed_out && words("class.timed-out"),
  ];
  const marks = flags.flatMap((flag) => (flag ? [" ", make("mark", {}, flag)] : []));
  return make("span", {}, name, ...marks, " ", make("small", {}, when));
}

/** @param {string} mark */
function nameOfMark(mark) {
  return words(`class.mark.${mark}`);
}

/** @param {string} mark */
function signOf(mark) {
  return make("b", { role: "img", "aria-label": nameOfMark(mark), "data-mark": mark }, SIGNS[mark]);
}

/**
 * @param {ClassReport} report
 * @param {Map<string, SiteItem>} items
 */
function drawLessons({ groups, outcomes, pupils, misses, tried, unknown }, items) {
  const heading = words("class.studied");
  const nameOf = (/** @type {string} */ outcome) => words(`class.outcome.${outcome}`);
  const linkTo = (/** @type {string} */ key) => {
    const { text, page, place } = /** @type {SiteItem} */ (items.get(key));
    // The files are kept nowhere, so this page must stay open.
    const link = make("a", { href: place, target: "_blank" }, ...unbroken(text));
    return make("span", {}, link, " ", make("small", {}, page));
  };
  const sets = groups.map(([kind, variant]) => {
    const game = variantNamed(variant);
    return make(
      "span",
      {},
      words(`class.group.${kind}`),
      " ",
      make("small", {}, game?.title ?? ""),
    );
  });
  const rows = pupils.map(([name, shares, counts]) => [
    name,
    ...shares.map(([solved, all]) => words("class.share", { solved, all })),
    ...counts.map(String),
  ]);
  const solvers = tried.map(([key, found]) => {
    const sorted = found.toSorted(([, a], [, b]) => outcomes.indexOf(a) - outcomes.indexOf(b));
    const named = sorted.map(([name, outcome]) => [name, nameOf(outcome)]);
    return make("li", {}, linkTo(key), ...byOutcome(named));
  });
  return make(
    "section",
    {},
    make("h2", {}, heading),
    table(heading, [words("class.pupil"), ...sets, ...outcomes.map(nameOf)], rows),
    unknown ? make("small", {}, words("class.unknown", { count: unknown })) : "",
    ...mostMissed(misses.map(([key, missed, all]) => [linkTo(key), missed, all])),
    solvers.length ? details(make("ul", {}, ...solvers)) : "",
  );
}

/** @param {string[][]} results Each is a pupil's name, and how they did. */
function byOutcome(results) {
  return [...new Set(results.map(([, outcome]) => outcome))].map((outcome) => {
    const names = results.filter(([, own]) => own === outcome).map(([name]) => name);
    return make("p", {}, make("b", {}, `${outcome}: `), listed(names));
  });
}

/** @param {[Part, number, number][]} misses */
function mostMissed(misses) {
  if (!misses.length) return [make("p", {}, words("class.none-missed"))];
  const lines = misses.map(([item, missed, all]) =>
    make(
      "li",
      {},
      make("span", {}, ...unbroken(item)),
      make("b", {}, words("class.share", { solved: missed, all })),
      make("progress", { value: `${missed}`, max: `${all}`, "aria-hidden": "true" }),
    ),
  );
  return [make("h3", {}, words("class.missed")), make("ol", { class: "ck-missed" }, ...lines)];
}

/** @param {HTMLElement} list */
function details(list) {
  return make("details", {}, make("summary", {}, words("class.who")), list);
}

/**
 * @param {string} name
 * @param {Part[]} headings
 * @param {Part[][]} rows
 */
function table(name, headings, rows) {
  const head = make("tr", {}, ...headings.map((each) => make("th", { scope: "col" }, each)));
  const body = rows.map(([first, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, first), ...cells.map((c) => make("td", {}, c))),
  );
  return make(
    "div",
    { class: "ck-scrolled", role: "group", "aria-label": name, tabindex: "0" },
    make("table", { class: "ck-marks" }, make("thead", {}, head), make("tbody", {}, ...body)),
  );
}
