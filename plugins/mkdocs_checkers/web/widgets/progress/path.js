// The course as a path with the reader's place on it, and what they have missed.

import { make } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { nextStep, stepLink } from "../../learner/course.js";

/** @import {Chapter} from "../../learner/course.js" */

/** @param {Chapter[]} chapters Those that ask something. */
export function drawPath(chapters) {
  const next = nextStep(chapters);
  const stops = chapters.map((chapter, index) => {
    const { title, href, right, asked, done } = chapter;
    // A title's own number goes into the circle, so that there are not two.
    const [, number = `${index + 1}`, name = title] = title.match(/^(\d{1,2})[.):]\s+(.+)/) ?? [];
    const here = chapter === next?.chapter;
    const stop = make(
      "li",
      here ? { "aria-current": "step" } : {},
      make("b", { "aria-hidden": "true" }, done ? "✓" : number),
      make("a", { href, "aria-label": title }, name),
      make(
        "span",
        done ? { class: "ck-done" } : {},
        words("progress.share", { right, all: asked }),
      ),
      make("progress", { value: `${right}`, max: `${asked}`, "aria-hidden": "true" }),
    );
    if (here) {
      const [address, label] = stepLink(next);
      stop.append(make("a", { class: "ck-button ck-main", href: address }, label));
    }
    return stop;
  });
  const end = words(chapters.length ? "progress.finished" : "progress.empty");
  return [
    ...(next ? [] : [make("p", { class: "ck-title" }, end)]),
    make("ul", { class: "ck-chapters" }, ...stops),
  ];
}

/** @param {Chapter[]} chapters */
export function drawMissed(chapters) {
  const missed = chapters.flatMap(({ href, title, items }) =>
    items
      .filter(({ mark }) => mark?.missed)
      .map(({ key, text }) =>
        make("li", {}, make("a", { href: `${href}#q-${key}` }, text), make("small", {}, title)),
      ),
  );
  const heading = words(missed.length ? "progress.missed" : "progress.none-missed");
  return [
    make("p", { class: missed.length ? "ck-title" : "ck-note" }, heading),
    make("ul", { class: "ck-missed" }, ...missed),
  ];
}
