// What a reader keeps in their browser. Nothing that cannot be read is ever written over.

// Sites that share a host share its storage, so each one's keys start with its own path.
export const SITE = new URL("../../../", import.meta.url).pathname;

/** Storage is blocked, full, damaged or too new. The message is for the reader. */
export class StoreError extends Error {
  /**
   * @param {string} message
   * @param {string} [text] What was stored, if it is that which cannot be read.
   */
  constructor(message, text) {
    super(message);
    this.text = text;
  }
}

/** @template {object} Value */
export class Store {
  /**
   * @param {string} name
   * @param {string} noun What the reader calls it.
   * @param {(value: any) => boolean} sound Whether a value has the shape of this version.
   */
  constructor(name, noun, sound, version = 1) {
    this.key = `mkdocs-checkers:${SITE}:${name}`;
    this.noun = noun;
    this.sound = sound;
    this.version = version;
  }

  /** The stored text, whatever it is. */
  get text() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      throw new StoreError(`This browser blocks storage, so your ${this.noun} is not kept.`);
    }
  }

  /** @returns {Value | undefined} */
  read() {
    const { text } = this;
    return text === null ? undefined : this.parse(text, `Your ${this.noun}`);
  }

  /**
   * @param {string} text
   * @param {string} subject
   * @returns {Value}
   */
  parse(text, subject) {
    let value;
    try {
      value = JSON.parse(text);
    } catch {
      throw new StoreError(`${subject} is damaged and cannot be read.`, text);
    }
    if (value?.version > this.version) {
      throw new StoreError(`${subject} comes from a newer version of this site.`, text);
    }
    if (value?.version !== this.version || !this.sound(value)) {
      throw new StoreError(`${subject} is damaged and cannot be read.`, text);
    }
    return value;
  }

  /** @param {Value} value */
  write(value) {
    this.read();
    try {
      localStorage.setItem(this.key, JSON.stringify({ ...value, version: this.version }));
    } catch {
      throw new StoreError(`This browser's storage is full, so your ${this.noun} is not kept.`);
    }
  }

  /** Only ever at the reader's word. */
  erase() {
    if (this.text !== null) localStorage.removeItem(this.key);
  }
}
