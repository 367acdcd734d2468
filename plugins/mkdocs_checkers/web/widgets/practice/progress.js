import { button, download, find } from "../../page/dom.js";
import { Widget, define, during } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { readCourse, showPlace } from "../../storage/course.js";
import { drillStore } from "../../storage/drills.js";
import { isMark, markStore, markedKeys, mergeMark, readMark } from "../../storage/marks.js";
import { Store, StoreError, isBlocked } from "../../storage/store.js";
import { Panel } from "../panel.js";
import { drawMissed, drawPath, drawPractice, puzzleKeys } from "./path.js";
import { drawStrengths } from "./strengths.js";

/** @import {Mark} from "../../storage/marks.js" */

/** @type {Store<{marks: Record<string, Mark>}>} Only its reader is used: this is a file's format. */
const backups = new Store("", "file", ({ marks }) => {
  return marks instanceof Object && Object.values(marks).every(isMark);
});

/**
 * Ticks for each chapter, where to go on, and what was missed. The state is the latest news.
 * @extends {Widget<string>}
 */
class Progress extends Widget {
  panel = new Panel(this);

  setUp() {
    const file = this.panel.field("file");
    this.panel.bind({
      save: () => this.save(),
      restore: () => file.click(),
      reset: () => {
        const erase = button(words("progress.erase"), () => this.panel.attempt(() => this.erase()));
        const keep = button(words("progress.keep"), () => this.panel.alert());
        this.panel.alert(words("progress.confirm"), " ", erase, keep);
        keep.focus();
      },
    });
    file.addEventListener("change", () =>
      this.panel.attempt(() => this.restore(), words("progress.not-imported")),
    );
    this.enter("");
  }

  /**
   * @param {string} news
   * @param {AbortSignal} signal
   */
  async show(news, signal) {
    addEventListener("storage", () => this.enter(""), { signal });
    const pages = await during(signal, readCourse());
    const puzzles = await during(signal, puzzleKeys(pages));
    const strengths = await during(signal, drawStrengths(pages));
    const chapters = pages.filter(
      ({ source, items }) => items.length && source.startsWith(this.data("folder")),
    );
    const trouble = storageTrouble();
    find(this, ".ck-course").replaceChildren(
      drawPractice(pages, puzzles),
      ...drawPath(chapters),
      ...strengths,
      ...drawMissed(chapters),
    );
    this.panel.alert(...[`${news} ${trouble}`.trim()].filter(Boolean));
    await showPlace();
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error, words("progress.failed"));
  }

  save() {
    /** @type {{version: number, marks: Record<string, Mark>, unreadable: Record<string, unknown>}} */
    const backup = { version: backups.version, marks: {}, unreadable: {} };
    for (const key of markedKeys()) {
      const mark = readMark(key);
      if (mark) backup.marks[key] = mark;
      else backup.unreadable[key] = markStore(key).text;
    }
    download("checkers-progress.json", JSON.stringify(backup));
  }

  /** Merge a file into what is here. */
  async restore() {
    const { marks } = backups.parse((await this.panel.takeFile()?.text()) ?? "");
    let [added, refused] = [0, ""];
    for (const [key, mark] of Object.entries(marks)) {
      try {
        added += Number(mergeMark(key, mark));
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
        refused = `${words("progress.not-kept")} ${error.message}`;
      }
    }
    this.enter(`${words("progress.imported", { count: added })} ${refused}`);
  }

  erase() {
    for (const key of markedKeys()) markStore(key).erase();
    drillStore().erase();
    this.panel.action("reset").focus();
    this.enter(words("progress.erased"));
  }
}

function storageTrouble() {
  if (isBlocked()) return words("store.blocked.progress");
  const count = markedKeys().filter((key) => !readMark(key)).length;
  return count ? words("progress.unreadable", { count }) : "";
}

define("checkers-progress", Progress);
