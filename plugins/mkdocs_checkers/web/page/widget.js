import { pageMark } from "./settings.js";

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
 * A custom element that sets itself up once, and has one state, which only `enter` changes.
 * @template [State=void]
 */
export class Widget extends HTMLElement {
  /** @type {Element | null | undefined} The `pageMark` of the page in which it was set up. */
  #page;
  #state = /** @type {State} */ (undefined);
  #life = new AbortController();
  #stay = new AbortController();

  connectedCallback() {
    if (this.#page !== undefined) return;
    this.#page = pageMark();
    // A theme has shortcuts of its own: in Material, a full stop turns the page.
    this.addEventListener("keydown", (event) => {
      if (event.key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    });
    this.setUp();
  }

  // A theme may take a widget out for a while, as for an annotation. It ends only with its page.
  disconnectedCallback() {
    if (!this.#page?.isConnected) this.retire();
  }

  /** End all that it does, for good. */
  retire() {
    this.#life.abort();
    this.#stay.abort();
    // Material's instant navigation never frees the pages that it leaves, so free our part.
    setTimeout(() => this.isConnected || this.leave(), 1000);
  }

  /** Take this widget out of a page that the reader has left. */
  leave() {
    (this.closest("figure.checkers") ?? this).remove();
  }

  setUp() {}

  get state() {
    return this.#state;
  }

  /** Aborts when the present state ends. Whatever waits on it then never goes on. */
  get signal() {
    return this.#life.signal;
  }

  /** Aborts when the widget's page is left. A listener on the window would otherwise keep it. */
  get stay() {
    return this.#stay.signal;
  }

  /** @param {State} state */
  enter(state) {
    this.#life.abort();
    const { signal } = (this.#life = new AbortController());
    this.#state = state;
    this.show(state, signal)?.catch((error) => this.fail(error));
  }

  /**
   * Draw a state, and do what it calls for.
   * @param {State} _state
   * @param {AbortSignal} _signal
   * @returns {Promise<unknown> | void}
   */
  show(_state, _signal) {}

  /** @param {unknown} error What `show` threw. */
  fail(error) {
    reportError(error);
  }

  /**
   * The JSON in one of this element's `data-` attributes.
   * @param {string} name
   */
  data(name) {
    return JSON.parse(this.dataset[name] ?? "null");
  }
}

/**
 * The outcome of `promise`, or never if `signal` has aborted by then.
 * @template Value
 * @param {AbortSignal | undefined} signal
 * @param {Value | Promise<Value>} promise
 * @returns {Promise<Value>}
 */
export function during(signal, promise) {
  return Promise.resolve(promise).finally(() => signal?.aborted && new Promise(() => {}));
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export function pause(milliseconds, signal) {
  return during(signal, new Promise((resolve) => setTimeout(resolve, milliseconds)));
}

/**
 * @param {Element} element
 * @param {() => unknown} action Runs whenever the element comes within so many screens of being seen.
 */
export function whenNear(element, action, screens = 1) {
  const sight = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && action(),
    { rootMargin: `${screens * 100}% 0px` },
  );
  sight.observe(element);
}
