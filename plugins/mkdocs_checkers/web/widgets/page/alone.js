// Shows one widget without the page around it, for a frame in another site.

import { findAll, make } from "../../page/dom.js";
import { linkOf } from "../../page/clicked.js";
import { amended } from "../../page/link.js";
import { addSheet } from "../../page/sheets.js";
import { words } from "../../page/words.js";

async function showAlone() {
  const name = new URL(location.href).searchParams.get("embed");
  const figure = findAll(document, "figure[data-embed]").find((it) => it.dataset.embed === name);
  const href = amended(location.pathname, {}) + (figure ? `#${figure.id}` : "");
  const gone = figure ? "" : `${words("share.gone")} `;
  const source = make("p", { class: "ck-source" }, gone, make("a", { href }, document.title));
  if (figure) figure.after(source);
  else document.body.append(source);

  // The figure stays where it is, as it takes its type and colours from what is around it.
  for (let around = source.parentElement; around; around = around.parentElement) {
    around.classList.add("ck-around");
    if (around instanceof HTMLDetailsElement) around.open = true;
  }
  figure?.classList.add("ck-alone");
  addEventListener("click", openElsewhere, true);
  await addSheet("share.css");
  scrollTo(0, 0);
}

/** @param {Event} click The frame has no room for another page. */
function openElsewhere(click) {
  const link = linkOf(click);
  if (link && (link.pathname !== location.pathname || link.closest(".ck-source")))
    link.target = "_blank";
}

void showAlone();
