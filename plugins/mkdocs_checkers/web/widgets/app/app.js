import { find } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { explained } from "../../page/words.js";
import { hasParcel, unpackProgress } from "../../storage/parcel.js";
import { isInstalled } from "../../storage/erasure.js";

/** In a tab, says how to install the site. In the app, takes in the progress and goes on. */
class App extends Widget {
  setUp() {
    this.enter();
  }

  async show() {
    if (!isInstalled()) {
      const device = /iPhone|iPad/.test(navigator.userAgent) || navigator.maxTouchPoints;
      find(this, device ? ".ck-on-phone" : ".ck-on-mac").hidden = !hasParcel();
      return;
    }
    await unpackProgress();
    location.replace(`${find(this, "a").getAttribute("href")}`);
  }

  /** @param {unknown} error */
  fail(error) {
    find(this, "[role=alert]").textContent = explained(error);
  }
}

define("checkers-app", App);
