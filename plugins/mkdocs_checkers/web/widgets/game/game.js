import { button, find } from "../../page/dom.js";
import { fetchFile } from "../../page/fetch.js";
import { Widget, define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { FreePlay } from "../shared/free-play.js";
import { LineBoard } from "../shared/line-board.js";
import { TreeView, gameIn, placedIn } from "../shared/tree-view.js";
import { lineTo, mainLine } from "../shared/tree.js";

/** @import {Free} from "../shared/free-play.js" */
/** @import {Placed} from "../shared/tree-view.js" */

/**
 * Steps through the game that Python laid out. The reader may leave it and return.
 * @extends {Widget<Placed>}
 */
class GameViewer extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  /** @type {FreePlay} */
  freePlay = new FreePlay(this);
  /** @type {TreeView} */
  treeView = new TreeView(this);

  setUp() {
    this.board.addViewTools();
    this.lines.addLinks("play", "analysis", "games");
    this.readSheet(this.data("opens") ?? 0);
    const chooser = this.querySelector("select");
    chooser?.addEventListener("change", () => this.choose(chooser));
  }

  /** Show the game that the sheet holds, after so many plies. */
  readSheet(plies = 0) {
    const { tree, pdn } = gameIn(this);
    const at = mainLine(tree)[plies];
    this.lines.pdn = pdn;
    this.go({ line: lineTo(tree, at), say: "" }, at, tree);
  }

  /** @param {HTMLSelectElement} chooser */
  async choose(chooser) {
    const index = chooser.selectedIndex;
    const each = Number(chooser.dataset.each);
    const file = JSON.parse(`${chooser.dataset.files}`)[Math.floor(index / each)];
    try {
      const sheet =
        this.querySelector(`template[data-game="${index}"]`)?.innerHTML ??
        (await fetchFile(file))[index % each];
      // Each option names its kind of game if they are not all of one.
      const { variant } = chooser.options[index].dataset;
      if (variant && index === chooser.selectedIndex) await this.board.become(variant);
      if (index !== chooser.selectedIndex) return;
      find(this, ".ck-sheet").outerHTML = sheet; // Written and escaped by the build.
    } catch {
      const retry = button(words("board.retry"), () => this.choose(chooser));
      return this.board.say(words("viewer.missing"), " ", retry);
    }
    this.board.cancel();
    this.readSheet(index ? 0 : (this.data("opens") ?? 0));
  }

  /** Go back to the first game, which is the one that the page's prose speaks of. */
  async goHome() {
    const chooser = this.querySelector("select");
    if (!chooser?.selectedIndex) return;
    chooser.selectedIndex = 0;
    await this.choose(chooser);
  }

  /** @param {Free} next */
  go(next, near = this.state.at, tree = this.state.tree) {
    this.enter(placedIn(next, tree, near));
  }

  /** @type {TreeView["show"]} */
  show(state, signal) {
    return this.treeView.show(state, signal);
  }

  /** @param {unknown} error */
  fail(error) {
    this.lines.report(error);
  }
}

define("checkers-game", GameViewer);
