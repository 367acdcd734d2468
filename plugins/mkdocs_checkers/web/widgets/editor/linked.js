// What the editor's page shows in place of the desk: a lesson from a link, or its test's result.

import { make } from "../../page/dom.js";
import { urlOf } from "../../page/fetch.js";
import { during } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { isResultLink } from "../../storage/test-results.js";
import { holdsLesson, linkedLesson } from "./lesson-link.js";
import { Preview } from "./preview.js";

/** The part of the address that holds a lesson or a result, if any does. A study may follow it. */
export function linkedPart() {
  return holdsLesson() || isResultLink(location.hash) ? location.hash.split("&")[0] : "";
}

/**
 * The rest of the page's content is hidden until `signal` aborts.
 * @param {HTMLElement} element
 * @param {HTMLElement} figure An empty one, with the site's look.
 * @param {AbortSignal} signal
 */
export function showLinked(element, figure, signal) {
  const [title, others] = [document.title, neighbours(element)];
  for (const other of others) other.classList.add("ck-not-lesson");
  signal.addEventListener("abort", () => {
    for (const other of others) other.classList.remove("ck-not-lesson");
    if (element.isConnected) document.title = title;
  });
  return holdsLesson() ? showLesson(element, signal) : showResult(element, figure, signal);
}

/**
 * The notice and the lesson, or else the refusal.
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
async function showLesson(element, signal) {
  const place = make("div");
  const notice = make("p", { class: "ck-guest", role: "note" }, words("editor.link.notice"));
  element.replaceChildren(notice, place);
  const onState = () => (document.title = place.querySelector("h1")?.textContent || document.title);
  try {
    const { text, files } = await linkedLesson();
    if (!signal.aborted) new Preview(place, { signal, onState, forPupil: true }).show(text, files);
  } catch (error) {
    notice.replaceWith(make("p", { class: "ck-guest", role: "alert" }, explained(error)));
  }
}

/**
 * A test shows whatever result is in the address, so one with no items will do.
 * @param {HTMLElement} element
 * @param {HTMLElement} figure
 * @param {AbortSignal} signal
 */
async function showResult(element, figure, signal) {
  await during(signal, import(urlOf("test.js")));
  Object.assign(figure, { id: "checkers-result", className: "checkers ck-test", role: null });
  element.replaceChildren(figure, make("div"));
  figure.innerHTML = '<checkers-test data-test="" data-terms="{}"></checkers-test>';
}

/**
 * All else in the page's content, and the list of its headings.
 * @param {Element} element
 */
function neighbours(element) {
  const content = element.closest("article, [role=main], main");
  const found = [...document.querySelectorAll(".md-nav--secondary")];
  for (let inner = element; content && inner !== content && inner.parentElement;) {
    found.push(...[...inner.parentElement.children].filter((each) => each !== inner));
    inner = inner.parentElement;
  }
  return found;
}
