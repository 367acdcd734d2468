import { findAll, make, makeSvg } from "../page/dom.js";
import { words } from "../page/words.js";
import { rove } from "./keyboard.js";

/** SVG paths on a 24 by 24 grid. */
const ICONS = {
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  play: "M7 4.5v15l13-7.5z",
  analysis: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13m5 11.5L21 21",
  games: "M12 6v14l9-2V4l-9 2-9-2v14l9 2",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  switch: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14.5 5v14M17 6.5v11",
};

/** A board's row of small buttons. It becomes a tab stop only while its board is in use. */
export class Toolbar {
  /** @param {HTMLElement} board */
  constructor(board) {
    this.element = make("div", {
      role: "toolbar",
      "aria-label": words("tool.bar"),
      class: "ck-tools",
    });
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
   * @param {keyof ICONS} name
   * @param {() => void} action
   */
  add(name, action) {
    const tool = this.place(make("button", { type: "button" }), name);
    tool.addEventListener("click", () => action());
    return tool;
  }

  /**
   * @template {HTMLElement} Tool
   * @param {Tool} tool
   * @param {keyof ICONS} name
   */
  place(tool, name) {
    const label = words(`tool.${(tool.dataset.tool = name)}`);
    const picture = makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
    picture.append(makeSvg("path", { d: ICONS[name] }));
    Object.assign(tool, { title: label, ariaLabel: label, tabIndex: -1 }).append(picture);
    this.element.append(tool);
    return tool;
  }
}
