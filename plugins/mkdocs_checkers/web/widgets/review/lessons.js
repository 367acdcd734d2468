// The questions and exercises of a lesson, from the file of cards that the course names.

import { find, findAll, make } from "../../page/dom.js";

/**
 * `blocks/exercise/write.py` gives an exercise's fields. A question has only its `html`.
 * @typedef {{task: import("../../rules/protocol.js").Task, basis: string, captioned: boolean,
 *   book: import("../../learner/puzzle-set.js").Defences | null, flipped: boolean,
 *   numbers: boolean}} LessonExercise
 * @typedef {{html: string} & ({} | LessonExercise)} LessonItem
 */

/**
 * An item as its author made it, not yet alive.
 * @param {LessonItem} item
 * @param {string} lesson The address from which its links lead.
 */
export function elementOf({ html }, lesson) {
  const holder = make("template");
  holder.innerHTML = html; // Written and escaped by the build.
  const element = find(holder.content, "*");
  for (const name of ["href", "src"])
    for (const each of findAll(element, `[${name}]`))
      each.setAttribute(name, new URL(`${each.getAttribute(name)}`, lesson).href);
  // The lesson may be this very page.
  element.id = `again-${element.dataset.key}`;
  for (const input of findAll(element, "input[name]")) input.setAttribute("name", element.id);
  return element;
}
