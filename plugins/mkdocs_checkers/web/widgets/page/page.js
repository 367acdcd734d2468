import { button, findAll, make } from "../../page/dom.js";
import { SERVED } from "../../page/served.js";
import { settings } from "../../page/settings.js";
import { Widget, define, whenNear } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { showPlace } from "../../learner/place.js";
import { needsOffer } from "../../storage/erasure.js";
import { writes } from "../../storage/store.js";

const unloaded = make("p", { role: "alert" });

/**
 * @param {Element} place
 * @param {unknown} error
 */
function tellUnloaded(place, error) {
  console.warn(error);
  place.after(unloaded);
  unloaded.textContent = words("share.unloaded");
}

/** Holds a page's settings, and so arrives once with each page that has widgets. */
class Page extends Widget {
  #offered = false;
  #answers = findAll(document, ".ck-answers");

  setUp() {
    showPlace();
    for (const name of settings().later) {
      const script = new URL(`${name}.js`, import.meta.url).href;
      for (const widget of findAll(document, `checkers-${name}`))
        whenNear(widget, () => import(script));
    }
    // On a published site, each widget can go into another.
    if (SERVED && /[?&]embed=/.test(location.search)) import("./alone.js");
    else if (SERVED)
      for (const figure of findAll(document, "[data-embed]")) {
        const open = () =>
          import("./share.js")
            .then((module) => module.share(figure))
            .catch((error) => tellUnloaded(figure, error));
        figure.append(button(words("share.entry"), open, "ck-share"));
      }
    this.offer();
    writes.addEventListener("write", () => this.offer(), { signal: this.stay });
  }

  leave() {
    for (const part of [this, ...this.#answers]) part.remove();
  }

  offer() {
    if (this.#offered || !needsOffer()) return;
    this.#offered = true;
    import("./offer.js")
      .then(({ showOffer }) => showOffer(this.stay))
      .catch((error) => console.warn("checkers: no backup can be offered:", error));
  }
}

define("checkers-page", Page);

// A page with a password gets its button only once it is unlocked.
addEventListener("click", ({ target }) => {
  const asked = /** @type {Element} */ (target).closest(".ck-to-paper>*");
  if (asked)
    import("./print.js")
      .then((module) => module.printExercises(asked))
      .catch((error) => tellUnloaded(asked, error));
});
