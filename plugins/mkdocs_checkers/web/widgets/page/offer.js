// The offer to install the site or keep a backup, for a reader whose browser erases storage.

import { button, findAll, make } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { settings } from "../../page/settings.js";
import { share } from "../../page/share.js";
import { addSheet } from "../../page/sheets.js";
import { once } from "../../page/taps.js";
import { explained, words } from "../../page/words.js";
import { backupName, backupText } from "../../storage/backup.js";
import { packProgress } from "../../storage/parcel.js";
import { quietStore } from "../../storage/erasure.js";

const QUIET_MS = 30 * 86_400_000;

/** @param {AbortSignal} stay Aborts when the page is left. */
export async function showOffer(stay) {
  const { app } = settings().links;
  if (document.querySelector("checkers-app")) return;
  const said = make("p", { "aria-live": "polite" }, words("keep.risk"));
  /** @type {(label: string, action: () => Promise<void>, kind?: string) => HTMLElement} */
  const choice = (label, action, kind) => {
    const report = (/** @type {unknown} */ error) => (said.textContent = explained(error));
    const made = button(label, () => action().catch(report), kind);
    made.addEventListener("click", once);
    return made;
  };
  const install = async () => {
    void navigator.storage?.persist?.();
    location.assign(app + (await packProgress()));
  };
  const backUp = async () => {
    void navigator.storage?.persist?.();
    const [name, text] = [backupName(), backupText()];
    const outcome = await share({ files: [new File([text], name, { type: "application/json" })] });
    if (outcome === "declined") return;
    if (outcome === "unable") download(name, text);
    said.textContent = words("keep.kept");
    beQuiet();
  };
  const dismiss = async () => {
    offer.remove();
    beQuiet();
  };
  // Only the plugin writes the page to install from, and only Apple's systems spare an app.
  const canInstall = app && /Mac OS X/.test(navigator.userAgent);
  const main = "ck-button ck-main";
  const choices = [
    canInstall ? choice(words("keep.install"), install, main) : "",
    choice(words("keep.backup"), backUp, canInstall ? undefined : main),
    choice(words("keep.later"), dismiss),
  ];
  const offer = make(
    "aside",
    { class: "ck-offer" },
    make(
      "figure",
      { class: "checkers", id: "checkers-offer" },
      make("strong", {}, words("keep.title")),
      said,
      make("div", { class: "ck-row" }, ...choices),
      app ? make("a", { href: app }, words("keep.restore")) : "",
    ),
  );
  await addSheet("offer.css");
  if (!stay.aborted) widgetInView()?.after(offer);
}

/** The offer follows the question or widget nearest the middle of the screen, and covers nothing. */
function widgetInView() {
  const distance = (/** @type {Element} */ each) => {
    const { top, bottom, height } = each.getBoundingClientRect();
    return height ? Math.max(top - innerHeight / 2, innerHeight / 2 - bottom, 0) : Infinity;
  };
  const all = findAll(document, "figure.checkers:not(.ck-quiz), figure.ck-quiz fieldset");
  const nearest = all.sort((one, other) => distance(one) - distance(other)).at(0);
  const used = all.find((each) => each.matches(":focus-within, :hover")) ?? nearest;
  return used?.closest(".ck-worksheet") ?? used;
}

function beQuiet() {
  quietStore().write({ until: Date.now() + QUIET_MS });
}
