// Export, Import and Reset.

import { confirmed } from "../../page/confirm.js";
import { Trouble, listed, words } from "../../page/words.js";
import { downloadBackup, eraseProgress, mergeBackup, readerStore } from "../../storage/backup.js";
import { troubleOf } from "../../storage/store.js";

/** @import {Panel} from "../shared/panel.js" */

const MOST_BYTES = 32_000_000; // Several times what a browser will store.
const MOST_NAMED = 5;

/**
 * @param {Panel} panel
 * @param {(news: string) => void} changed
 */
export function setUpTransfer(panel, changed) {
  const [file, name] = [panel.field("file"), panel.field("reader")];
  const showName = () => (name.value = readerStore().readIfSound()?.name ?? "");
  const reset = async () => {
    const question = words("progress.confirm");
    if (!(await confirmed(panel.action("reset"), question, words("progress.erase")))) return;
    eraseProgress();
    showName();
    changed(words("progress.erased"));
  };
  const restore = async () => {
    const chosen = panel.takeFile(MOST_BYTES);
    if (!chosen) return;
    changed(reportOf(mergeBackup(await textOf(chosen))));
    showName();
  };
  panel.bind({
    save: () => downloadBackup(name.value.trim()),
    restore: () => file.click(),
    reset,
  });
  file.addEventListener("change", () => panel.attempt(restore, words("progress.not-imported")));
  name.addEventListener("input", () => {
    if (troubleOf(() => readerStore().write({ name: name.value.trim() }))) {
      panel.alert(words("progress.name-not-kept"));
    }
  });
  showName();
}

/**
 * Unlike `file.text()`, this reads UTF-16, as Notepad may save a file.
 * @param {File} file
 * @returns {Promise<string>}
 */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Trouble(words("store.damaged.file")));
    reader.readAsText(file);
  });
}

/** @param {ReturnType<typeof mergeBackup>} merged */
function reportOf({ taken, refused }) {
  const counts = [...new Set(taken)].map((noun) =>
    words(`progress.count.${noun}`, { count: taken.filter((each) => each === noun).length }),
  );
  const refusals = [...new Set(refused.map(({ cause }) => cause))].map((cause) => {
    const names = refused.filter((each) => each.cause === cause).map(({ name }) => name);
    const count = names.length - MOST_NAMED;
    if (count > 0) names.splice(MOST_NAMED, count, words("progress.count.more", { count }));
    return `${words("progress.not-kept", { names: listed(names) })} ${cause}`;
  });
  const nothing = words(refused.length ? "progress.not-imported" : "progress.nothing-new");
  const news = taken.length ? words("progress.imported", { counts: listed(counts) }) : nothing;
  return [news, ...refusals].join(" ");
}
