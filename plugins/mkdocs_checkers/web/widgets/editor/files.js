// The files that an author drops on the editor or chooses, and those that stand in for them.

import { toBase64 } from "../../page/base64.js";
import { Trouble, words } from "../../page/words.js";
import { ask, workerFor } from "../shared/compiler.js";

/** @import {Desk} from "./desk.js" */
/** @import {Files} from "./preview.js" */

const MOST_BYTES = 2_000_000;
const LESSON = /\.(md|markdown)$/i;
const NAMING =
  /^[ \t]*(?:```|~~~)+ *([\w-]+).*\n(?:(?![ \t]*(?:```|~~~)).*\n)*?[ \t]*file: *(.+)/gm;

/** @param {string} text Each file that a block names, with the block's language. */
function namedIn(text) {
  return [...text.matchAll(NAMING)].map(([, language, name]) => ({ language, name: name.trim() }));
}

/** @param {string} path */
const baseOf = (path) => path.replace(/.*\//, "").toLowerCase();

/**
 * A sample for each file that an example names and the lesson lacks.
 * @param {string} example
 * @param {Desk} desk
 * @returns {Files}
 */
export function samplesFor(example, { editor, files }) {
  const { games, problems, table } = editor.data("samples");
  const lacking = namedIn(example).filter(({ name }) => !Object.hasOwn(files, name));
  return Object.fromEntries(
    lacking.map(({ language, name }) => {
      const posed = ["checkers-puzzles", "exercise"].includes(language) ? problems : games;
      return [name, new TextEncoder().encode(name.endsWith(".csv") ? table : posed)];
    }),
  );
}

/** @param {Desk} desk */
export function listenForFiles(desk) {
  const { editor, panel } = desk;
  const input = panel.field("file");
  /** @param {File[]} files */
  const takeAll = async (files) => {
    panel.alert();
    files.sort((a, b) => +LESSON.test(b.name) - +LESSON.test(a.name)); // It may name the others.
    for (const file of files) await panel.attempt(() => take(desk, file), `${file.name}:`);
  };
  panel.bind({ "add-file": () => input.click() });
  input.addEventListener("change", () => {
    takeAll([...(input.files ?? [])]);
    input.value = "";
  });
  // Anywhere on the page, as a browser would leave it for a file that just misses the editor.
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    const listener = (/** @type {DragEvent} */ event) => {
      const { types, files } = event.dataTransfer ?? new DataTransfer();
      if (editor.state || !types.includes("Files")) return;
      event.preventDefault();
      editor.toggleAttribute("data-dropping", type === "dragover");
      if (type === "drop") takeAll([...files]);
    };
    addEventListener(type, listener, { signal: editor.stay, capture: true });
  }
}

/**
 * @param {Desk} desk
 * @param {File} file
 */
async function take(desk, file) {
  if (file.size > MOST_BYTES) throw new Trouble(words("error.too-large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const awaited = namedIn(desk.box.text).find(({ name }) => baseOf(name) === baseOf(file.name));
  if (awaited) return desk.attach({ [awaited.name]: bytes });
  const request = { name: file.name, content: toBase64(bytes.buffer), variant: desk.variant.name };
  desk.tell(words("editor.preparing"));
  const asked = ask(workerFor("compiling"), { op: "drop", ...request }, desk.editor.stay);
  const dropped = await asked.finally(() => desk.tell(""));
  if (dropped.is_lesson) return desk.drafts.begin(dropped.text, desk.panel.action("add-file"));
  if (dropped.kept_as) desk.attach({ [dropped.kept_as]: bytes });
  desk.insert(dropped.text);
}
