import { chapters, tickChapters } from "./course.js";
import { button, define, find, make } from "./dom.js";
import { isMark, markStore, markedKeys, readMark } from "./marks.js";
import { Store, StoreError } from "./store.js";
import { Tool, download } from "./tool.js";

/** @import {Mark} from "./types.js" */

/** @type {Store<{marks: Record<string, Mark>}>} Only its reader is used: this is a file's format. */
const backups = new Store("", "progress", ({ marks }) => {
  return marks instanceof Object && Object.values(marks).every(isMark);
});

/** Ticks for each chapter, where to go on, and what was missed. */
class Progress extends Tool {
  setUp() {
    const file = this.field("file");
    this.bind({
      save: () => this.save(),
      restore: () => file.click(),
      reset: () => {
        const erase = button("Yes, erase it", () => this.attempt(() => this.erase()));
        const keep = button("No", () => this.alert());
        this.alert("Erase all your progress on this site? ", erase, keep);
        keep.focus();
      },
    });
    file.addEventListener("change", () =>
      this.attempt(() => this.restore(), "Nothing was imported"),
    );
    addEventListener("storage", () => this.draw(), { signal: this.nextTask() });
    this.draw();
  }

  /** @param {string} news */
  draw(news = "") {
    return this.attempt(async () => {
      const all = (await chapters()).filter(({ source }) => source.startsWith(this.data("folder")));
      find(this, ".ck-course").replaceChildren(...summary(all));
      await tickChapters();
      this.alert(...[news, storageTrouble()].filter(Boolean));
    }, "Your progress cannot be shown");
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

  /** Merge a file into what is here. Of two results, the later one stays. */
  async restore() {
    const { marks } = backups.parse(await this.pasted(), "this file");
    let [added, refused] = [0, ""];
    for (const [key, mark] of Object.entries(marks)) {
      try {
        if ((markStore(key).read()?.at ?? -Infinity) >= mark.at) continue;
        markStore(key).write(mark);
        added += 1;
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
        refused = ` Others could not be kept. ${error.message}`;
      }
    }
    await this.draw(`Results imported: ${added}.${refused} `);
  }

  erase() {
    for (const key of markedKeys()) markStore(key).erase();
    this.action("reset").focus();
    return this.draw("Your progress is erased. ");
  }
}

function storageTrouble() {
  try {
    const unreadable = markedKeys().filter((key) => !readMark(key)).length;
    const cause = "are damaged or come from a newer version of this site";
    return unreadable ? `Some results (${unreadable}) ${cause}. They are left as they are.` : "";
  } catch {
    return "This browser blocks storage, so your progress is not kept.";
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
        `${begun ? "Continue" : "Start"}: ${next.chapter.title}`,
      )
    : make("strong", {}, items.length ? "You have finished every chapter." : "No chapters yet.");
  const rows = all.map(({ title, href, right, done, items: { length } }) =>
    make(
      "li",
      {},
      make("a", { href }, title),
      make("span", done ? { class: "ck-done" } : {}, `${right} of ${length}`),
      make("progress", { value: `${right}`, max: `${length}`, "aria-hidden": "true" }),
    ),
  );
  const review = missed.map(({ href, text, chapter }) =>
    make("li", {}, make("a", { href }, text), make("small", {}, chapter.title)),
  );
  const heading = missed.length ? "Worth another look" : "What you miss will be listed here.";
  return [
    make("p", {}, lead),
    make("ul", { class: "ck-chapters" }, ...rows),
    make("p", { class: missed.length ? "ck-title" : "" }, heading),
    make("ul", { class: "ck-missed" }, ...review),
  ];
}

define("checkers-progress", Progress);
