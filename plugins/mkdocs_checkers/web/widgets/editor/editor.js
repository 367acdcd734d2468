import { find, make } from "../../page/dom.js";
import { Widget, define, during } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { Desk } from "./desk.js";
import { linkedPart, showLinked } from "./linked.js";

/**
 * An author's desk or, if the address holds a lesson or a result, that alone.
 * @extends {Widget<string>} The `linkedPart` of the address.
 */
export class Editor extends Widget {
  /** @type {Desk | undefined} */
  desk;
  #linked = make("div", { class: "ck-linked" });
  /** All but the lesson. */
  controls = make("div");

  setUp() {
    // A figure's styles go with its ID, and must not reach the lesson's own prose and figures.
    const figure = /** @type {HTMLElement} */ (this.closest("figure"));
    this.controls = /** @type {any} */ (figure.cloneNode());
    this.controls.role = "none";
    figure.removeAttribute("id");
    find(this, ".ck-unscripted").remove();
    this.controls.append(...this.children);
    this.append(this.controls, this.#linked);

    const follow = () => linkedPart() === this.state || this.enter(linkedPart());
    for (const type of ["hashchange", "popstate"])
      addEventListener(type, follow, { signal: this.stay });
    follow();
  }

  /**
   * @param {string} linked
   * @param {AbortSignal} signal
   */
  async show(linked, signal) {
    this.dataset.view = linked ? "lesson" : "desk";
    this.#linked.replaceChildren();
    if (linked)
      return showLinked(this.#linked, /** @type {any} */ (this.controls.cloneNode()), signal);
    const { TextBox } = await during(signal, import("./text-box.js"));
    this.desk ??= new Desk(this, TextBox);
  }

  /** @param {unknown} error */
  fail(error) {
    console.error(error);
    find(this, ".ck-alert").textContent = words("editor.missing");
  }
}

define("checkers-editor", Editor);
