/**
 * A new element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function makeSvg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action, kind = "ck-button") {
  const element = make("button", { type: "button", class: kind }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * An element that our own markup always has.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`checkers: the page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function findAll(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * A widget's `data-do` button.
 * @param {ParentNode} widget
 * @param {string} name
 */
export function actionOf(widget, name) {
  return find(widget, `[data-do="${name}"]`);
}

/**
 * Show or hide `data-do` buttons. Focus moves to a neighbour rather than being lost.
 * @param {ParentNode} widget
 * @param {Record<string, unknown>} shown
 */
export function showActions(widget, shown) {
  const focused = document.activeElement;
  for (const name in shown) actionOf(widget, name).hidden = !shown[name];
  if (focused instanceof HTMLElement && focused.hidden && focused.parentElement) {
    findAll(focused.parentElement, "button:not([hidden])")[0]?.focus({ preventScroll: true });
  }
}

/**
 * Keep each move in a sentence on one line, and in its own order on a page that runs right to left.
 * @param {Node | string} part
 * @returns {(Node | string)[]}
 */
export function unbroken(part) {
  if (typeof part !== "string") return [part];
  const pieces = part.split(/([a-j]?\d+(?:[-–][a-j]?\d+)+)/);
  return pieces.map((text, at) => (at % 2 ? make("span", { class: "ck-unbroken" }, text) : text));
}
