// What a reader keeps in their browser. Nothing that cannot be read is ever written over.

import { prefix } from "../page/settings.js";
import { Trouble, words } from "../page/words.js";

export function isBlocked() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/**
 * The rest of each stored name that starts so.
 * @param {string} start
 */
export function storedNames(start) {
  const opening = prefix() + start;
  const keys = Object.keys(isBlocked() ? {} : localStorage).filter((key) =>
    key.startsWith(opening),
  );
  return keys.map((key) => key.slice(opening.length));
}

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";
/** @param {any} value As 2026-12-31. */
export const isDay = (value) => /^\d{4}-\d\d-\d\d$/.test(value);

/**
 * All the records of one kind. Each has a storage key of its own, which ends in its ID.
 * @template {object} Value
 */
export class Records {
  /**
   * @param {string} start How their names start.
   * @param {Store<Value>["sound"]} sound
   * @param {Store<Value>["subject"]} subject
   */
  constructor(start, sound, subject = "progress") {
    this.start = start;
    this.sound = sound;
    this.subject = subject;
  }

  /** @returns {Store<Value>} */
  store(id = "") {
    return new Store(this.start + id, this.subject, this.sound);
  }

  /** Those that can be read, with their places, the last ID first. */
  stored() {
    const ids = storedNames(this.start).sort().reverse();
    return ids.flatMap((id) => {
      const store = this.store(id);
      const saved = store.readIfSound();
      return saved ? [{ store, saved }] : [];
    });
  }

  values() {
    return this.stored().map(({ saved }) => saved);
  }

  /**
   * Keep a record that never changes. If another has its ID, both stay.
   * @param {string} id
   * @param {Value} record
   * @returns {boolean} Whether it was news.
   */
  add(id, record) {
    const store = this.store(id);
    const free = store.text === null || store.holds(record);
    return free ? store.update(record) : this.add(`${id}+`, record);
  }
}

/** Has a "write" event for each value that is stored. */
export const writes = new EventTarget();

/** @type {Set<string>} What could not be stored, and so would go with the page. */
const unstored = new Set();
const askToStay = (/** @type {Event} */ leaving) => leaving.preventDefault();

/**
 * While anything is not stored, the browser asks before it closes the page.
 * @param {string} record
 * @param {boolean} lacking
 */
export function setUnstored(record, lacking) {
  if (lacking) {
    unstored.add(record);
    addEventListener("beforeunload", askToStay);
  } else if (unstored.delete(record) && !unstored.size) {
    removeEventListener("beforeunload", askToStay);
  }
}

/** Storage is blocked, full, damaged or too new. The message is for the reader. */
export class StoreError extends Trouble {
  /**
   * @param {string} message
   * @param {string} [text] What was stored, if it is that which cannot be read.
   * @param {string} [record] The `record` of the store that failed.
   */
  constructor(message, text, record = "") {
    super(message);
    this.record = record;
    this.text = text;
  }
}

/**
 * Run `keep`. Returns words for the reader if storage fails it.
 * @param {() => unknown} keep
 */
export function troubleOf(keep) {
  try {
    keep();
    return "";
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    setUnstored(error.record, true); // It may have failed at reading, before any write.
    return ` (${error.message})`;
  }
}

/** @template {object} Value */
export class Store {
  /**
   * @param {string} name
   * @param {"progress" | "game" | "study" | "draft" | "file"} subject What to call it in a message.
   * @param {(value: any) => boolean} sound Whether a value has the shape of this version.
   */
  constructor(name, subject, sound, version = 1) {
    this.key = prefix() + name;
    this.subject = subject;
    // What `setUnstored` calls it. A game or a study may fail under one key and fit under another.
    this.record = subject === "progress" ? this.key : subject;
    this.sound = sound;
    this.version = version;
  }

  /** The stored text, whatever it is. */
  get text() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      throw this.#error("blocked");
    }
  }

  /** @returns {Value | undefined} */
  read() {
    const { text } = this;
    return text === null ? undefined : this.parse(text);
  }

  /** The value, if one can be read. */
  readIfSound() {
    try {
      return this.read();
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
    }
  }

  /**
   * @param {string} text
   * @param {(value: any) => unknown} migrate Brings an earlier version up to this one.
   * @returns {Value}
   */
  parse(text, migrate = (value) => value) {
    let value;
    try {
      value = /** @type {any} */ (migrate(JSON.parse(text)));
    } catch {
      throw this.#error("damaged", text);
    }
    if (value?.version > this.version) throw this.#error("newer", text);
    if (!this.fits(value)) throw this.#error("damaged", text);
    return value;
  }

  /** @param {any} value */
  fits(value) {
    return value?.version === this.version && this.sound(value);
  }

  /** @param {Value} value */
  holds(value) {
    return this.text === JSON.stringify({ ...value, version: this.version });
  }

  /**
   * @param {Value} value
   * @returns {boolean} Whether it was news.
   */
  update(value) {
    if (this.holds(value)) return false;
    this.write(value);
    return true;
  }

  /** @param {Value} value */
  write(value) {
    try {
      this.read();
      localStorage.setItem(this.key, JSON.stringify({ ...value, version: this.version }));
    } catch (error) {
      setUnstored(this.record, true);
      throw error instanceof StoreError ? error : this.#error("full");
    }
    setUnstored(this.record, false);
    writes.dispatchEvent(new Event("write"));
  }

  /** Call this only when the reader has asked for it. */
  erase() {
    if (this.text !== null) localStorage.removeItem(this.key);
  }

  /**
   * @param {"blocked" | "full" | "newer" | "damaged"} cause
   * @param {string} [text]
   */
  #error(cause, text) {
    return new StoreError(words(`store.${cause}.${this.subject}`), text, this.record);
  }
}
