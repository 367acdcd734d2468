/** @import {PageSettings} from "./types.js" */

/** A custom element that sets itself up once, when it and its children are in the page. */
export class Widget extends HTMLElement {
  #ready = false;

  connectedCallback() {
    if (this.#ready) return;
    this.#ready = true;
    this.setUp();
  }

  // Material's instant navigation never frees the pages that it leaves, so take our part out of them.
  disconnectedCallback() {
    setTimeout(() => this.isConnected || this.closest("figure.checkers")?.remove(), 1000);
  }

  setUp() {}

  /**
   * The JSON in one of this element's `data-` attributes.
   * @param {string} name
   */
  data(name) {
    return JSON.parse(this.dataset[name] ?? "null");
  }
}

// Instant navigation can bring a redeployed page into a tab that runs the previous scripts.
const root = /** @type {{checkersScripts?: string}} */ (globalThis);
const stale = (root.checkersScripts ??= import.meta.url) !== import.meta.url;
if (stale) location.reload();

/**
 * @param {string} name
 * @param {CustomElementConstructor} widget
 */
export function define(name, widget) {
  if (!stale) customElements.define(name, widget);
}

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

/** @type {PageSettings} */
let page;
/** @type {Element | null} */
let holder = null;

/** The settings of the current page, or of the last one that had any. */
export function settings() {
  if (!holder?.isConnected && (holder = document.querySelector("[data-checkers]"))) {
    page = JSON.parse(`${holder.getAttribute("data-checkers")}`);
  }
  return page;
}

/**
 * Our own words with the first player called as the site calls them.
 * @param {string} text
 */
export function named(text) {
  const { black } = settings();
  return text.replace(/\bBlack\b/g, black).replace(/\bblack\b/g, black.toLowerCase());
}

/**
 * Alternatives as a reader would say them, each once: "10, 11 or 18".
 * @param {unknown[]} items
 */
export function either(items) {
  return [...new Set(items)].join(", ").replace(/, (?!.*,)/, " or ");
}
