import { find, showActions } from "../../page/dom.js";
import { numeral } from "../../page/formats.js";
import { bindActions } from "../../page/taps.js";
import { Widget, define, during, pause } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";
import { publishedSize, tell } from "./worker-client.js";

/** @import {Order, Report} from "../../service-worker/messages.js" */

const REPORT_MS = 400;

/**
 * "Save for offline". The state is the last order to the worker, which goes on without this page.
 * @extends {Widget<Order>}
 */
class Offline extends Widget {
  setUp() {
    const save = () => {
      void navigator.storage?.persist?.();
      this.enter("save");
    };
    bindActions(this, { "save-site": save, "remove-site": () => this.enter("remove") });
    addEventListener("online", () => this.enter("check"), { signal: this.stay });
    const look = () => document.hidden || this.enter("report"); // Another tab may have acted.
    document.addEventListener("visibilitychange", look, { signal: this.stay });
    this.enter("check");
  }

  /**
   * @param {Order} order
   * @param {AbortSignal} signal
   */
  async show(order, signal) {
    if (order === "save") this.#say(words("offline.saving"));
    let report = await during(signal, tell(order));
    while (report.stage) {
      this.#draw(report);
      if (!report.busy) return;
      await pause(REPORT_MS, signal);
      report = await during(signal, tell("report"));
    }
    this.#draw(report);
    if (report.setback) return;
    const removed = order === "remove" ? words("offline.removed") : "";
    this.#say(removed);
    const bytes = await during(signal, publishedSize()).catch((error) => {
      if (!removed) throw error;
    });
    if (bytes) this.#say(removed, words("offline.offer", { size: megabytes(bytes) }));
  }

  /** @param {Report} report */
  #draw(report) {
    const { stage, busy, bytes = 0, done = 0 } = report;
    const unfinished = stage === "saving" || stage === "updating";
    const meter = find(this, ".ck-meter");
    meter.hidden = !(unfinished && bytes);
    find(meter, "progress").setAttribute("value", `${bytes && done / bytes}`);
    const share = { done: megabytes(done), size: megabytes(bytes) };
    find(meter, "small").textContent = words("offline.share", share);
    this.dataset.stage = stage ?? "";
    showActions(this, { "save-site": !stage || (unfinished && !busy), "remove-site": stage });
    this.#say(...news(report));
  }

  /** @param {string[]} sentences */
  #say(...sentences) {
    const [status, text] = [find(this, "[role='status']"), sentences.join(" ").trim()];
    if (status.textContent !== text) status.textContent = text;
  }

  /** @param {unknown} error */
  fail(error) {
    this.#say(explained(error));
  }
}

/** @param {Report} report */
function news({ stage, busy, bytes = 0, lacking = [], outdated, setback }) {
  if (stage === "saved") {
    const values = { size: megabytes(bytes), count: lacking.length, file: lacking[0] };
    const saved = words(lacking.length ? "offline.lacking" : "offline.saved", values);
    return outdated ? [saved, words("offline.newer")] : [saved];
  }
  if (busy) return [words(stage === "saving" ? "offline.saving" : "offline.updating")];
  if (!stage && !setback) return [];
  const cause = words(`offline.${setback?.reason ?? "network"}`, { file: setback?.file ?? "" });
  return stage === "updating" ? [cause, words("offline.earlier")] : [cause];
}

/** @param {number} bytes */
function megabytes(bytes) {
  return numeral(bytes / 1e6, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
}

define("checkers-offline", Offline);
