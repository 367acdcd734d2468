import { button, find, make } from "../../page/dom.js";
import { enable } from "../../page/enable.js";
import { download } from "../../page/download.js";
import { Widget, define, during } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { rules } from "../../rules/client.js";
import { Panel } from "../shared/panel.js";
import { Handed } from "./handed.js";
import { siteItems } from "./items.js";
import { drawReport } from "./tables.js";

/**
 * How a class did. Python works it out, by the code of `checkers results`.
 * @extends {Widget<Handed>}
 */
class Classroom extends Widget {
  panel = new Panel(this);
  #csv = "";

  setUp() {
    const { panel } = this;
    const [chooser, links] = [panel.field("file"), panel.field("links")];
    const addLinks = async () => {
      if (!links.value.trim()) return links.focus();
      const pasted = new File([links.value], words("class.pasted"));
      links.value = "";
      await this.#add([pasted]);
    };
    panel.bind({
      "add-files": () => chooser.click(),
      "add-links": addLinks,
      // Without a BOM, Excel takes a file for the system's own encoding.
      csv: () => download(`${words("class.file")}.csv`, `\ufeff${this.#csv}`),
      forget: () => {
        panel.action("add-files").focus();
        this.enter(new Handed());
      },
    });
    chooser.addEventListener("change", () => {
      void this.#add([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    panel.field("by-name").addEventListener("change", () => this.enter(this.state));
    // A file that misses the block would be opened in the page's place, and all would be lost.
    for (const type of /** @type {const} */ (["dragover", "drop"]))
      addEventListener(type, (event) => this.#drop(event), { signal: this.stay });
    this.addEventListener("focusin", () => rules.start());
    this.enter(new Handed());
  }

  /** @param {DragEvent} event */
  #drop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void this.#add([...event.dataTransfer.files]);
  }

  /** @param {File[]} files */
  async #add(files) {
    for (const file of files) await this.state.add(file);
    this.enter(this.state);
  }

  /**
   * @param {Handed} handed
   * @param {AbortSignal} signal
   */
  async show({ files, notes }, signal) {
    const [summary, shown] = [find(this, ".ck-summary"), find(this, ".ck-report")];
    const empty = !files.size && !notes.size;
    find(this, ".ck-with-files").hidden = empty;
    enable(this.panel.action("csv"), false);
    summary.textContent = words(empty ? "class.empty" : "class.reading");
    this.panel.alert();
    if (empty) return shown.replaceChildren();
    rules.addEventListener("change", () => this.#tellOfPython(), { signal });
    rules.start();
    this.#tellOfPython();
    const items = await during(signal, siteItems(this.data("folder")));
    const by_name = this.panel.field("by-name").checked;
    const report = await rules.ask(
      { op: "classroom", files: [...files], items: [...items], by_name },
      signal,
    );
    this.#csv = report.csv;
    enable(this.panel.action("csv"), report.read);
    summary.textContent = words("class.read", { count: report.read });
    const said = new Set([...notes, ...report.notes.map(told)]);
    const lines = [...said].map((note) => make("li", {}, note));
    this.panel.alert(...(lines.length ? [make("ul", {}, ...lines)] : []));
    shown.replaceChildren(...drawReport(report, items));
  }

  #tellOfPython() {
    if (rules.state !== "failed" && !rules.silent) return this.panel.alert();
    const { cause, cure } = rules.fault;
    const said = rules.silent ? words("python.silent") : words("python.failed", { cause });
    const retry =
      cure === "reload"
        ? button(words("python.reload"), () => location.reload())
        : button(words("board.retry"), () => rules.retry());
    this.panel.alert(said, " ", retry);
  }

  /** @param {unknown} error */
  fail(error) {
    find(this, ".ck-summary").replaceChildren(
      button(words("board.retry"), () => this.enter(this.state)),
    );
    this.panel.report(error);
  }
}

define("checkers-class", Classroom);
