// Puts a lesson's HTML into the page, and leaves alone each part that has not changed.

import { findAll } from "../../page/dom.js";
import { Widget } from "../../page/widget.js";

const FIGURE = "figure.checkers";

export class Mount {
  /** @type {WeakMap<Element, string>} The HTML that each part had before any script changed it. */
  #written = new WeakMap();
  /** @type {WeakSet<Element>} */
  #touched = new WeakSet();
  #html = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    for (const type of ["pointerdown", "keydown", "click"])
      element.addEventListener(type, (event) => this.#touch(event), { capture: true });
  }

  /** @param {Event} event */
  #touch({ target }) {
    const figure = /** @type {Element} */ (target).closest(FIGURE);
    if (figure) this.#touched.add(figure);
  }

  /**
   * @param {string} html Python has made it harmless.
   * @param {boolean} sameText Whether only proofs are new. They take no board from under a hand.
   */
  show(html, sameText = false) {
    const template = document.createElement("template");
    template.innerHTML = html;
    const { element } = this;
    const parts = [...template.content.children];
    // A test holds on to all its items, so it is kept or replaced as a whole.
    const isTest = [template.content, element].some((each) => each.querySelector("checkers-test"));
    const begun = sameText && findAll(element, FIGURE).some((each) => this.#touched.has(each));
    if (html === this.#html || (isTest && begun)) return;
    this.#html = html;
    const figures = findAll(template.content, FIGURE);
    for (const part of new Set([...parts, ...figures])) this.#written.set(part, part.outerHTML);

    const oldFigures = new Set(isTest ? [] : findAll(element, FIGURE));
    const oldParts = new Set(isTest ? [] : element.children);
    const widgets = findAll(element, "*").filter((each) => each instanceof Widget);
    const written = (/** @type {Element} */ part) => this.#written.get(part);
    /** @type {(olds: Set<Element>, part: Element) => Element | undefined} */
    const take = (olds, part) => {
      const inUse = (/** @type {Element} */ old) =>
        sameText && this.#touched.has(old) && isSameItem(old, part);
      const found = [...olds].find((old) => written(old) === written(part) || inUse(old));
      if (found) olds.delete(found);
      return found;
    };
    const shown = parts.map((part) => {
      if (part.matches(FIGURE)) return take(oldFigures, part) ?? part;
      // A move in the prose holds on to its board, which may have been replaced.
      const whole = !part.querySelector("checkers-move") && take(oldParts, part);
      if (whole) {
        for (const inner of findAll(whole, FIGURE)) oldFigures.delete(inner);
        return whole;
      }
      document.adoptNode(part);
      for (const inner of findAll(part, FIGURE))
        inner.replaceWith(take(oldFigures, inner) ?? inner);
      return part;
    });

    for (const old of [...element.children]) if (!shown.includes(old)) old.remove();
    // A part that stays is not moved, which would take the focus from it.
    // New neighbours arrive together, as a widget may look for the next one when it sets up.
    const arriving = document.createDocumentFragment();
    let next = element.firstElementChild;
    for (const part of shown) {
      if (part !== next) arriving.append(part);
      else {
        part.before(arriving);
        next = part.nextElementSibling;
      }
    }
    element.append(arriving);
    for (const widget of widgets) if (!widget.isConnected) widget.retire();
  }
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isSameItem(one, other) {
  const key = (/** @type {Element} */ figure) => figure.querySelector("[id^=q-]")?.id;
  return one.id === other.id && one.classList[1] === other.classList[1] && key(one) === key(other);
}
