import { button, findAll, make } from "../page/dom.js";
import { once } from "../page/taps.js";
import { words } from "../page/words.js";
import { rove } from "./keyboard.js";

/** A board's tools: one or two in view, and the rest under "More". They are a tab stop only while
 * their board is in use. */
export class Toolbar {
  element = make("div", { role: "toolbar", "aria-label": words("tool.bar"), class: "ck-tools" });
  #more = make("button", { type: "button", "aria-haspopup": "menu", "aria-expanded": "false" });

  /** @param {HTMLElement} board */
  constructor(board) {
    const items = () => findAll(this.element, ":scope > *").filter((item) => item.offsetWidth);
    rove(this.element, items);
    const open = () => {
      if (!items().some((item) => item.tabIndex === 0)) items()[0]?.setAttribute("tabindex", "0");
    };
    board.addEventListener("pointerdown", open);
    board.addEventListener("keydown", ({ key }) => ["Tab", "Shift"].includes(key) || open(), true);
    board.addEventListener("focusout", ({ relatedTarget }) => {
      if (board.contains(/** @type {Node | null} */ (relatedTarget))) return;
      for (const item of items()) item.tabIndex = -1;
    });
    this.#more.addEventListener("click", (click) => {
      once(click);
      this.#more.ariaExpanded = "true";
      import("./menu.js")
        .then(({ showMenu }) => showMenu(this.#more))
        // With no network there is no menu, so the tools are laid out in the row.
        .catch(() => this.element.classList.add("ck-spread"));
    });
    this.element.append(named(this.#more, "more"));
  }

  /**
   * @param {string} name
   * @param {() => void} action
   * @param {boolean} [inView]
   */
  add(name, action, inView) {
    const tool = button("", () => action(), "");
    return this.place(tool, name, inView);
  }

  /**
   * @template {HTMLElement} Tool
   * @param {Tool} tool
   * @param {string} name
   * @param {boolean} [inView]
   */
  place(tool, name, inView) {
    tool.className = inView ? "" : "ck-stowed";
    this.#more.before(named(tool, name));
    return tool;
  }
}

/**
 * @param {HTMLElement} tool
 * @param {string} name
 */
function named(tool, name) {
  tool.dataset.tool = name;
  return Object.assign(tool, { textContent: words(`tool.${name}`), tabIndex: -1 });
}
