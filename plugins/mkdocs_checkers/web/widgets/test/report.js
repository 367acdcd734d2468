// A result as the pupil and the teacher read it, and the ways to hand it over.

import { button, make } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { settings } from "../../page/settings.js";
import { words } from "../../page/words.js";
import { resultLink, resultText, scoreOf } from "../../storage/test-results.js";
import { SIGNS, wordsFor } from "./marks.js";

/** @import {TestResult} from "../../storage/test-results.js" */

/** @param {number} milliseconds As 4:05, or 1:04:05. */
export function clockOf(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, place) => `${part}`.padStart(place ? 2 : 1, "0"))
    .join(":");
}

/** @param {TestResult} result */
export function drawScore(result) {
  const [{ right, all }, { at, ended, limit, sitting }] = [scoreOf(result), result];
  const share = Math.floor((100 * right) / (all || 1));
  const ring = make("b", { "aria-hidden": "true" }, `${share}%`);
  ring.style.setProperty("--ck-share", `${share}%`);
  const { language } = settings();
  const facts = [
    sitting > 1 && words("test.retaken", { number: sitting }),
    new Date(ended).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    limit && ended - at >= 1000 * limit
      ? words("test.ran-out")
      : words("test.took", { time: clockOf(ended - at) }),
  ];
  return make(
    "div",
    { class: "ck-test-score" },
    ring,
    make("p", { class: "ck-test-title" }, words("test.score", { right, all })),
    make("p", { class: "ck-note" }, ...facts.map((fact) => (fact ? make("span", {}, fact) : ""))),
  );
}

/** @param {TestResult} result Each item in words, for a teacher who has opened its link. */
export function drawItems({ items }) {
  const rows = items.map(({ label, mark, given = "" }) =>
    make(
      "li",
      { "data-mark": mark },
      make("b", { role: "img", "aria-label": wordsFor(mark) }, SIGNS[mark]),
      make("span", {}, label, make("small", {}, given)),
    ),
  );
  return make("ul", { class: "ck-test-items" }, ...rows);
}

/** @param {() => TestResult | undefined} named The result, if it has the pupil's name. */
export function drawHandOver(named) {
  const status = make("p", { class: "ck-note", role: "status" });
  const field = make("input", { readonly: "", hidden: "", "aria-label": words("test.link") });
  /** @type {(send: (result: TestResult) => unknown) => () => void} */
  const sending = (send) => () => {
    const result = named();
    status.textContent = result ? "" : words("test.unnamed");
    if (result) send(result);
  };
  const save = sending((result) => {
    const parts = `${result.title} ${result.name}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const name = ["checkers-test", ...parts].join("-").slice(0, 100);
    download(`${name}-${result.sitting}.json`, resultText(result));
  });
  const copy = sending(async (result) => {
    field.value = await resultLink(result, location.href);
    field.hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = words("test.copied");
    } catch {
      status.textContent = words("test.uncopied");
    }
  });
  const buttons = [button(words("test.download"), save, "ck-button ck-main")];
  // A link to the pupil's disk would open nothing, and would show the teacher its folders.
  if (location.protocol.startsWith("http")) buttons.push(button(words("test.copy"), copy));
  return make("div", {}, make("div", { class: "ck-row" }, ...buttons), status, field);
}
