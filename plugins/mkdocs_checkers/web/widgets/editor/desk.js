// What an author works at: the text, its live result, and the ways to take the lesson elsewhere.

import { button, find, findAll, make } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { settings } from "../../page/settings.js";
import { variantNamed, variantOfRecord } from "../../page/variants.js";
import { words } from "../../page/words.js";
import { Panel } from "../shared/panel.js";
import { Drafts, titleOf } from "./drafts.js";
import { listenForFiles, samplesFor } from "./files.js";
import { lessonLink } from "./lesson-link.js";
import { Preview } from "./preview.js";
import { Setup } from "./setup.js";

/** @import {Editor} from "./editor.js" */
/** @import {Fault, Files, State} from "./preview.js" */

/**
 * @param {Element} region A screen reader would read the same words again at every key.
 * @param {string} text
 */
function say(region, text) {
  if (region.textContent !== text) region.textContent = text;
}

export class Desk {
  /** @type {Files} */
  files = {};
  /** @type {Fault[]} */
  #faults = [];
  /** @type {State} */
  #state = "loading";
  /** @type {Setup | undefined} */
  #setup;
  /** @type {Promise<string> | undefined} The link to the lesson as it stands. */
  #link;
  #result = make("div", { class: "ck-compiled" });
  #pane = make(
    "section",
    { class: "ck-pane", tabindex: "0", "aria-label": words("editor.preview") },
    this.#result,
  );

  /**
   * @param {Editor} editor
   * @param {typeof import("./text-box.js").TextBox} TextBox
   */
  constructor(editor, TextBox) {
    this.editor = editor;
    this.controls = editor.controls;
    this.panel = new Panel(this.controls);
    editor.append(this.#pane);
    this.box = new TextBox(find(editor, ".ck-text"), {
      label: words("editor.lesson"),
      hint: words("editor.hint"),
      onChange: () => this.#changed(),
      onMove: () => this.#follow(),
    });
    editor.stay.addEventListener("abort", () => this.box.destroy());
    this.preview = new Preview(this.#result, {
      signal: editor.stay,
      onFaults: (faults) => this.#list(faults),
      onState: (state) => this.#sumUp(state),
    });
    this.#bind();
    this.#turnTo("write");
    listenForFiles(this);
    this.drafts = new Drafts(this);
    this.drafts.start();
  }

  #bind() {
    const { panel, box } = this;
    const more = Object.assign(panel.action("more-blocks"), { ariaExpanded: "false" });
    panel.action("link").classList.add("ck-main");
    // Safari lets a page copy only at once upon a tap, so the link is packed as the finger lands.
    // A refusal waits for the tap too.
    panel
      .action("link")
      .addEventListener("pointerdown", () => Promise.allSettled([this.#packed()]));
    panel.bind({
      write: () => this.#turnTo("write"),
      preview: () => this.#turnTo("preview"),
      position: () => (this.#setup ??= new Setup(this)).open(),
      "more-blocks": () =>
        (more.ariaExpanded = `${!find(this.controls, ".ck-rare").toggleAttribute("hidden")}`),
      "save-markdown": () => download(`${this.#fileName}.md`, box.text),
      "save-page": () => this.#savePage(),
      link: () => this.#copyLink(),
    });
    const insertions = this.editor.data("insertions");
    for (const each of findAll(this.controls, "[data-insert]")) {
      each.addEventListener("click", () => {
        const [plain, named] = insertions[`${each.dataset.insert}`];
        const block = this.variant.tag ? named : plain;
        this.attach(samplesFor(block, this));
        this.insert(block);
      });
    }
  }

  /**
   * @param {string} text
   * @param {Files} files
   */
  open(text, files) {
    this.box.open(text);
    this.files = files;
    this.#pane.scrollTop = 0;
    this.#list([]);
    this.#listFiles();
    this.#compile();
  }

  /** The game of a block that names none. */
  get variant() {
    const [, name = ""] = /\bvariant\W+(\w+)/.exec(this.box.frontMatter) ?? [];
    return variantNamed(name.toLowerCase()) ?? variantOfRecord(settings().variant);
  }

  /** @param {string} block */
  insert(block) {
    this.box.insert(block);
    // On a phone, the keyboard would rise and hide what was added.
    if (matchMedia("(hover: hover)").matches) this.box.focus();
  }

  /** @param {Files} files */
  attach(files) {
    this.#setFiles({ ...this.files, ...files });
  }

  /** @param {Files} files */
  #setFiles(files) {
    this.files = files;
    this.#listFiles();
    this.#changed();
  }

  /** @param {string} news */
  tell(news) {
    say(find(this.controls, ".ck-kept"), news);
  }

  #changed() {
    this.#compile();
    this.drafts.keepSoon();
  }

  #compile() {
    this.#link = undefined;
    this.preview.show(this.box.text, this.files);
  }

  /** @param {"write" | "preview"} tab Only a narrow screen has to choose. */
  #turnTo(tab) {
    this.editor.dataset.tab = tab;
    for (const each of findAll(this.controls, ".ck-tabs button"))
      each.ariaPressed = `${each.dataset.do === tab}`;
  }

  /** Keep the block that the author is typing in sight. Each fence became a figure, or stayed code. */
  #follow() {
    const pane = this.#pane;
    if (!find(this.controls, ".ck-text").matches(":focus-within")) return;
    const blocks = findAll(pane, "figure.checkers, pre").filter(
      (each) => !pane.contains(each.parentElement?.closest("figure") ?? null),
    );
    const block = blocks[this.box.fencesPassed - 1];
    if (!block) return void (pane.scrollTop = 0);
    const [inner, outer] = [block.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (
      inner.top < outer.top ||
      inner.top > outer.bottom - Math.min(inner.height, outer.height / 2)
    )
      pane.scrollTop += inner.top - outer.top - 16;
  }

  /** @param {Fault[]} faults */
  #list(faults) {
    this.#faults = faults;
    const lines = this.box.text.split("\n");
    // A fault in a file is marked where the lesson names that file.
    const lineOf = (/** @type {Fault} */ { file, line }) =>
      file ? lines.findIndex((each) => each.includes(file)) + 1 : line;
    this.box.mark(faults.map((fault) => ({ ...fault, line: lineOf(fault) })));
    const rows = faults.map((fault) => {
      const { file, line, cause, advice, example } = fault;
      const place = [file, line > 0 && words("editor.line", { line })].filter(Boolean).join(", ");
      const go = button("", () => this.box.goTo(lineOf(fault)), advice ? "ck-advice" : "ck-fault");
      go.append(make("b", {}, place), " ", make("span", { lang: "en", dir: "ltr" }, cause));
      const model = example && make("pre", {}, `${words("editor.example")}\n${example}`);
      return make("li", {}, go, model);
    });
    find(this.controls, ".ck-faults ul").replaceChildren(...rows);
    this.#sumUp(this.#state);
    this.#follow();
  }

  get #faultCount() {
    return this.#faults.filter(({ advice }) => !advice).length;
  }

  /** @param {State} state */
  #sumUp(state) {
    this.#state = state;
    if (state === "compiling") return; // It lasts a moment, at every key.
    const count = this.#faultCount;
    const done = state === "ready" ? "editor.sound" : "editor.checking";
    const said = count
      ? words("editor.faults", { count })
      : words(state === "failed" ? "editor.unchecked" : done);
    const summary = find(this.controls, ".ck-faults p");
    say(summary, said);
    summary.dataset.summary = count ? "faulty" : state;
    this.panel.action("write").dataset.count = `${count || ""}`;
  }

  #listFiles() {
    const rows = Object.keys(this.files).map((name) => {
      const others = Object.entries(this.files).filter(([other]) => other !== name);
      const remove = button("×", () => this.#setFiles(Object.fromEntries(others)), "");
      remove.ariaLabel = remove.title = words("editor.remove", { name });
      return make("li", {}, name, remove);
    });
    find(this.controls, ".ck-files").replaceChildren(...rows);
  }

  get #fileName() {
    const parts = titleOf(this.box.text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["lesson"];
    return parts.join("-").toLowerCase();
  }

  async #savePage() {
    const [name, control] = [this.#fileName, this.panel.action("save-page")];
    this.tell(words("editor.preparing"));
    control.ariaDisabled = "true";
    try {
      download(`${name}.html`, await this.preview.singleFile(this.box.text, this.files));
      this.#warnOfFaults();
    } finally {
      control.ariaDisabled = "false";
      this.tell("");
    }
  }

  #packed() {
    return (this.#link ??= lessonLink(this.box.text, this.files));
  }

  async #copyLink() {
    const link = await this.#packed();
    if (!(await this.panel.copy(link, words("editor.uncopied")))) return;
    this.tell(words("editor.copied"));
    this.#warnOfFaults();
  }

  #warnOfFaults() {
    if (this.#faultCount) this.panel.alert(words("editor.still-faulty"));
  }
}
