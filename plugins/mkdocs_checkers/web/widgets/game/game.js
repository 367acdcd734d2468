import { button, find, findAll } from "../../page/dom.js";
import { fetchFile } from "../../page/fetch.js";
import { define } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { notation, recordOf } from "../../rules/line.js";
import { TreeBoard } from "../shared/tree-board.js";
import { lineTo, locate, mainLine } from "../shared/tree.js";

/** @import {Free} from "../shared/free-board.js" */
/** @import {Placed} from "../shared/tree-board.js" */
/** @import {Tree} from "../shared/tree.js" */

/**
 * Steps through the game that Python laid out. The reader may leave it and return.
 * The line leaves the game after `shared` of its moves.
 * @template {object} [More={}]
 * @extends {TreeBoard<Placed & {shared: number} & More>}
 */
export class GameViewer extends TreeBoard {
  setUp() {
    super.setUp();
    this.board.addViewTools();
    this.addLinks("play", "analysis");
    this.readSheet(this.data("opens") ?? 0);
    const chooser = this.querySelector("select");
    chooser?.addEventListener("change", () => this.choose(chooser));
  }

  /** Show the game that the sheet holds, after so many plies. */
  readSheet(plies = 0) {
    const { tree, pdn } = gameIn(this);
    const at = mainLine(tree)[plies];
    this.pdn = pdn;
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

  /** @param {string} step */
  step(step) {
    const { at, line, shared } = this.state;
    if (shared === line.moves.length || step === "first" || step === "last") super.step(step);
    else if (step === "back") this.undo();
    else this.visit(at);
  }

  /** @param {Free} next */
  go(next, near = this.state.at, tree = this.state.tree) {
    const { fen, moves } = recordOf(next.line);
    const place = locate(tree, fen, moves, near) ?? { at: 0, shared: 0 };
    this.enter(/** @type {this["state"]} */ ({ ...next, tree, ...place }));
  }

  /**
   * @param {Placed & {shared: number} & More} state
   * @param {AbortSignal} signal
   */
  show(state, signal) {
    const { line, tree, at, shared } = state;
    const away = shared < line.moves.length;
    const moves = notation(line.moves.slice(shared), tree[at].counted);
    this.sheet.textContent = away ? words("viewer.your-line", { moves }) : "";
    this.showPlace(at, away ? [] : tree[at].shapes);
    const shown = super.show(state, signal);
    const back = button(words("viewer.return"), () => {
      find(this, "[data-step=next]").focus({ preventScroll: true });
      this.visit(at);
    });
    if (away) this.board.status.news.append(back);
    return shown;
  }
}

/**
 * The game on a sheet that the build wrote.
 * @param {ParentNode} holder
 */
export function gameIn(holder) {
  /** @type {Tree} */
  const tree = [];
  for (const { dataset } of findAll(holder, "[data-place]")) {
    tree[Number(dataset.id ?? 0)] = {
      ...JSON.parse(`${dataset.place}`),
      move: dataset.move && JSON.parse(dataset.move),
    };
  }
  const file = `${find(holder, "[download]").getAttribute("href")}`;
  return { tree, pdn: decodeURIComponent(file.slice(file.indexOf(",") + 1)) };
}

define("checkers-game", GameViewer);
