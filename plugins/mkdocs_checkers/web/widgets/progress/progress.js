import { find, make } from "../../page/dom.js";
import { Widget, define, during } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { countUnreadable } from "../../storage/backup.js";
import { readCourse } from "../../learner/course.js";
import { showPlace } from "../../learner/place.js";
import { isBlocked } from "../../storage/store.js";
import { Panel } from "../shared/panel.js";
import { drawMyGames } from "./my-games.js";
import { drawOpenings } from "./openings.js";
import { drawMissed, drawPath } from "./path.js";
import { surveySite } from "../../learner/results.js";
import { drawStrengths } from "./strengths.js";
import { drawTests } from "./tests.js";
import { drawTiles } from "./tiles.js";
import { setUpTransfer } from "./transfer.js";

/**
 * Ticks for each chapter, where to go on, and what was missed. The state is the latest news.
 * @extends {Widget<string>}
 */
class Progress extends Widget {
  panel = new Panel(this);

  setUp() {
    setUpTransfer(this.panel, (news) => this.enter(news));
    this.enter("");
  }

  /**
   * @param {string} news
   * @param {AbortSignal} signal
   */
  async show(news, signal) {
    addEventListener("storage", () => this.enter(""), { signal });
    const pages = await during(signal, readCourse());
    await during(signal, surveySite());
    const tiles = await during(signal, drawTiles(pages));
    const strengths = await during(signal, drawStrengths(pages));
    const openings = await during(signal, drawOpenings(pages));
    const chapters = pages.filter(
      ({ source, asked }) => asked && source.startsWith(this.data("folder")),
    );
    const trouble = storageTrouble();
    find(this, ".ck-course").replaceChildren(
      tiles,
      section("progress.course", [...drawPath(chapters), ...drawMissed(chapters)]),
      section("progress.tests", drawTests(pages, this.data("folder"))),
      section("progress.openings", openings),
      section("progress.puzzles", strengths),
      section("match.mine", drawMyGames(pages, this.panel)),
    );
    this.panel.alert(...[`${news} ${trouble}`.trim()].filter(Boolean));
    await showPlace();
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error, words("progress.failed"));
  }
}

/**
 * Nothing, if there is nothing to go in it.
 * @param {string} code Of its heading.
 * @param {HTMLElement[]} parts
 */
function section(code, parts) {
  return parts.length ? make("section", {}, make("h2", {}, words(code)), ...parts) : "";
}

function storageTrouble() {
  if (isBlocked()) return words("store.blocked.progress");
  const count = countUnreadable();
  return count ? words("progress.unreadable", { count }) : "";
}

define("checkers-progress", Progress);
