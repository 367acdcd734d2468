// The dialog that offers a widget for use elsewhere: as a frame, or as a picture of its board.

import { drawPicture } from "../../board/picture.js";
import { button, findAll, make } from "../../page/dom.js";
import { amended } from "../../page/link.js";
import { addSheet } from "../../page/sheets.js";
import { words } from "../../page/words.js";

const [NARROW, WIDE, TALLEST, BELOW] = [340, 760, 900, 64];

/** @param {HTMLElement} figure */
export async function share(figure) {
  await addSheet("share.css");
  if (document.querySelector("dialog.ck-sharing")) return; // After a double tap.
  const boards = findAll(figure, "checkers-board:not(.ck-score-sheet *)").filter(
    (board) => board.offsetWidth,
  );
  const box = make(
    "dialog",
    { class: "checkers ck-sharing", "aria-label": words("share.entry") },
    make(
      "div",
      {},
      make(
        "header",
        {},
        make("h2", {}, words("share.entry")),
        button(words("share.close"), () => box.close()),
      ),
      frameSection(figure),
      ...boards.map(pictureSection),
    ),
  );
  box.addEventListener(
    "click",
    ({ target, detail }) => target === box && detail < 2 && box.close(),
  );
  box.addEventListener("keydown", (key) => key.stopPropagation()); // A theme has shortcuts.
  box.addEventListener("close", () => box.remove());
  figure.after(box);
  box.showModal();
}

/** @param {HTMLElement} figure */
function frameSection(figure) {
  const code = frameOf(figure).outerHTML;
  const area = make(
    "textarea",
    { readonly: "", rows: "3", "aria-label": words("share.code") },
    code,
  );
  const status = make("span", { role: "status" });
  const copy = button(words("share.copy"), async () => {
    area.select();
    try {
      await navigator.clipboard.writeText(code);
      status.textContent = words("share.copied");
    } catch {
      status.textContent = words("share.by-hand");
    }
  });
  const about = make("p", {}, words("share.about"));
  return make("section", {}, about, area, make("p", { class: "ck-offers" }, copy, status));
}

/** @param {HTMLElement} figure */
function frameOf(figure) {
  const [height, width] = [Math.min(TALLEST, tallest(figure) + BELOW), WIDE];
  return make("iframe", {
    src: amended(location.origin + location.pathname, { embed: figure.dataset.embed }),
    title: captionOf(figure) || document.title,
    width: `${width}`,
    height: `${height}`,
    style: "max-width:100%;border:0",
    loading: "lazy",
  });
}

/** @param {HTMLElement} figure Its frame has one height, on a phone and on a desk. */
function tallest(figure) {
  const heights = [NARROW, WIDE].map((width) => {
    figure.style.width = `${width}px`;
    return figure.offsetHeight;
  });
  figure.style.removeProperty("width");
  return Math.max(...heights);
}

/** @param {HTMLElement} board */
function pictureSection(board) {
  const canvas = drawPicture(board, captionOf(board));
  Object.assign(canvas, { role: "img", ariaLabel: board.dataset.fen ?? words("share.picture") });
  const save = button(words("share.picture"), () =>
    canvas.toBlob((picture) => {
      const href = URL.createObjectURL(/** @type {Blob} */ (picture));
      make("a", { download: `${words("share.file")}.png`, href }).click();
    }),
  );
  return make("section", { class: "ck-offers" }, canvas, save);
}

/** @param {HTMLElement} part A figure, or a board in one. */
function captionOf(part) {
  const owner = part.closest("fieldset, figure");
  const caption = /** @type {HTMLElement | null | undefined} */ (
    owner?.querySelector(".ck-task, legend, figcaption")
  );
  return caption?.innerText.replace(/\s+/g, " ").trim() ?? "";
}
