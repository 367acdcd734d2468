// The menu under a board's "More". Each entry stands for a tool that is stowed out of view.

import { findAll, make, makeSvg } from "../page/dom.js";
import { addSheet } from "../page/sheets.js";
import { once } from "../page/taps.js";

const MARGIN_PX = 8;
/** @type {Record<string, string>} SVG paths on a 24 by 24 grid. */
const ICONS = {
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  switch: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14.5 5v14M17 6.5v11",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  play: "M7 4.5v15l13-7.5z",
  analysis: "M4 4v16h16M8 15l4-5 3 3 5-6",
  games: "M12 6v14l9-2V4l-9 2-9-2v14l9 2",
  share: "m8 7-5 5 5 5m8-10 5 5-5 5",
};

/** @param {HTMLElement} more */
export async function showMenu(more) {
  await addSheet("menu.css");
  if (document.querySelector(".ck-menu") || !more.isConnected) return;
  const row = /** @type {HTMLElement} */ (more.parentElement);
  const tools = findAll(row, ".ck-stowed:not([hidden])");
  tools.push(...findAll(more.closest("figure:not(.ck-quiz)") ?? row, ":scope > .ck-share"));
  const entries = tools.map((tool) => entryOf(tool, close));
  const label = { "aria-label": `${more.textContent}` };
  const menu = make("div", { role: "menu", ...label }, ...entries);
  // A modal dialog lies above all else, and the tap that dismisses it moves no piece.
  const box = make("dialog", { class: "ck-menu", ...label }, menu);
  const life = new AbortController();

  function close() {
    life.abort();
    box.close();
    box.remove();
    more.ariaExpanded = "false";
    more.focus({ preventScroll: true });
  }

  const { signal } = life;
  box.addEventListener("close", close, { signal });
  box.addEventListener("click", ({ target }) => target === box && close());
  box.addEventListener("keydown", (event) => {
    event.stopPropagation(); // The widget and the theme have keys of their own.
    if (event.key === "Tab" || event.key === "Escape") close();
    else if (!steer(entries, event)) return;
    event.preventDefault();
  });
  const follow = () => (box.isConnected ? placeBy(more, box) : life.abort());
  for (const type of ["resize", "scroll"]) addEventListener(type, follow, { signal });
  addEventListener("beforeprint", close, { signal });
  row.after(box);
  box.showModal();
  placeBy(more, box);
  entries[0].focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} tool
 * @param {() => void} close
 */
function entryOf(tool, close) {
  const href = tool.getAttribute("href");
  const icon = makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
  icon.append(makeSvg("path", { d: ICONS[tool.dataset.tool ?? "share"] }));
  /** @type {HTMLElement} */
  const entry = href ? make("a", { href }) : make("button", { type: "button" });
  entry.append(icon, `${tool.textContent}`);
  entry.setAttribute("role", tool.ariaPressed ? "menuitemcheckbox" : "menuitem");
  entry.ariaChecked = tool.ariaPressed;
  entry.addEventListener("click", (click) => {
    once(click);
    // A link that has left the page leads nowhere.
    if (href) return void setTimeout(close);
    close();
    tool.click();
  });
  return entry;
}

/**
 * Move among the entries, if that is what the key is for.
 * @param {HTMLElement[]} entries
 * @param {KeyboardEvent} event
 */
function steer(entries, { key, target }) {
  const from = entries.indexOf(/** @type {HTMLElement} */ (target));
  const to = { ArrowDown: from + 1, ArrowUp: from - 1, Home: 0, End: -1 }[key];
  if (to !== undefined) entries.at(to % entries.length)?.focus();
  return to !== undefined;
}

/**
 * Below its button if there is room, or else above it, and always on the screen.
 * @param {HTMLElement} more
 * @param {HTMLElement} box
 */
function placeBy(more, box) {
  const { top, bottom, left, right } = more.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const x = getComputedStyle(more).direction === "rtl" ? left : right - width;
  const y = bottom + height + MARGIN_PX <= innerHeight ? bottom : top - height;
  const within = (/** @type {number} */ at, /** @type {number} */ room) =>
    `${Math.max(MARGIN_PX, Math.min(at, room - MARGIN_PX))}px`;
  box.style.left = within(x, document.documentElement.clientWidth - width);
  box.style.top = within(y, innerHeight - height);
}
