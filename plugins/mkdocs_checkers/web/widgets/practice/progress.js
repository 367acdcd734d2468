import { button, download, find, make } from "../../page/dom.js";
import { Widget, define, during } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { chapters, tickChapters } from "../../storage/course.js";
import { isMark, markStore, markedKeys, mergeMark, readMark } from "../../storage/marks.js";
import { Store, StoreError } from "../../storage/store.js";
import { Panel } from "../panel.js";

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
    const all = await during(signal, chapters());
    const ours = all.filter(({ source }) => source.startsWith(this.data("folder")));
    find(this, ".ck-course").replaceChildren(...summary(ours));
    this.panel.alert(...[`${news} ${storageTrouble()}`.trim()].filter(Boolean));
    await tickChapters();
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
    this.panel.action("reset").focus();
    this.enter(words("progress.erased"));
  }
}

function storageTrouble() {
  try {
    const count = markedKeys().filter((key) => !readMark(key)).length;
    return count ? words("progress.unreadable", { count }) : "";
  } catch {
    return words("store.blocked.progress");
  }
}

/** @param {Awaited<ReturnType<typeof chapters>>} all */
function summary(all) {
  const items = all.flatMap((chapter) =>
    chapter.items.map((item) => ({ ...item, chapter, href: `${chapter.href}#q-${item.key}` })),
  );
  const times = items.map(({ mark }) => mark?.at ?? 0);
  const latest = times.indexOf(Math.max(...times));
  const open = (/** @type {(typeof items)[0]} */ item) => item.mark?.result !== "right";
  const next = items.slice(Math.max(0, latest)).find(open) ?? items.find(open);
  const missed = items.filter(({ mark }) => mark?.missed);

  const begun = next?.chapter.items.some(({ mark }) => mark);
  const lead = next
    ? make(
        "a",
        { class: "ck-button", href: begun ? next.href : next.chapter.href },
        words(begun ? "progress.continue" : "progress.start", { title: next.chapter.title }),
      )
    : make("strong", {}, words(items.length ? "progress.finished" : "progress.empty"));
  const rows = all.map(({ title, href, right, done, items: { length } }) =>
    make(
      "li",
      {},
      make("a", { href }, title),
      make(
        "span",
        done ? { class: "ck-done" } : {},
        words("progress.share", { right, all: length }),
      ),
      make("progress", { value: `${right}`, max: `${length}`, "aria-hidden": "true" }),
    ),
  );
  const review = missed.map(({ href, text, chapter }) =>
    make("li", {}, make("a", { href }, text), make("small", {}, chapter.title)),
  );
  const heading = words(missed.length ? "progress.missed" : "progress.none-missed");
  return [
    make("p", {}, lead),
    make("ul", { class: "ck-chapters" }, ...rows),
    make("p", { class: missed.length ? "ck-title" : "" }, heading),
    make("ul", { class: "ck-missed" }, ...review),
  ];
}

define("checkers-progress", Progress);
