import { findAll, make, makeSvg } from "./dom.js";
import { rove } from "./keyboard.js";

export const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  switch: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14.5 5v14M17 6.5v11",
};

/** A board's row of small buttons. It becomes a tab stop only while its board is in use. */
export class Tools {
  /** @param {HTMLElement} board */
  constructor(board) {
    this.element = make("div", { role: "toolbar", "aria-label": "Board", class: "ck-tools" });
    const items = () => findAll(this.element, ":scope > :not([hidden])");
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
  }

  /**
   * @param {string} label
   * @param {string} icon An SVG path on a 24 by 24 grid.
   * @param {() => void} action
   */
  add(label, icon, action) {
    const tool = this.place(make("button", { type: "button" }), label, icon);
    tool.addEventListener("click", () => tool.ariaDisabled === "true" || action());
    return tool;
  }

  /**
   * @template {HTMLElement} Tool
   * @param {Tool} tool
   * @param {string} label
   * @param {string} icon
   */
  place(tool, label, icon) {
    const picture = makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
    picture.append(makeSvg("path", { d: icon }));
    Object.assign(tool, { title: label, ariaLabel: label, tabIndex: -1 }).append(picture);
    this.element.append(tool);
    return tool;
  }
}

/**
 * Grey out a tool. Unlike `disabled`, this leaves a keyboard user's focus where it is.
 * @param {HTMLElement} tool
 * @param {unknown} enabled
 */
export function enable(tool, enabled) {
  tool.ariaDisabled = `${!enabled}`;
}
