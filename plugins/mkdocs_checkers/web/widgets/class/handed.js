// What the teacher has given the page. It is kept nowhere else.

import { words } from "../../page/words.js";

const MOST_MEGABYTES = 10; // Twice what a browser will store.

export class Handed {
  /** @type {Map<string, string>} Each file's bytes in Base64, under a name of its own. */
  files = new Map();
  /** @type {Set<string>} About the files that could not even be opened. */
  notes = new Set();

  /** @param {File} file */
  async add(file) {
    const refuse = (/** @type {string} */ note) =>
      void this.notes.add(words("class.note", { files: file.name, note }));
    if (file.size > MOST_MEGABYTES * 1e6)
      return refuse(words("class.too-large", { most: MOST_MEGABYTES }));
    const content = await base64Of(file);
    if (content === undefined) return refuse(words("class.unopened"));
    // Every pupil's file may have the same name.
    let name = file.name;
    for (let copy = 2; (this.files.get(name) ?? content) !== content; copy++)
      name = file.name.replace(/(\.\w+)?$/, ` (${copy})$1`);
    this.files.set(name, content);
  }
}

/**
 * Nothing for a folder, or for a file that has gone.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file);
  });
}
