import { button, find, findAll, make } from "../../page/dom.js";
import { enable } from "../../page/enable.js";
import { download } from "../../page/download.js";
import { settings } from "../../page/settings.js";
import { share } from "../../page/share.js";
import { Widget, define, during } from "../../page/widget.js";
import { Trouble, explained, words } from "../../page/words.js";
import { lookUp } from "../../rules/known.js";
import { eitherTurn, extended, fenOf, isOpen, notation, recordOf } from "../../rules/line.js";
import { sheetOf } from "../shared/sheet.js";
import { gameText } from "../shared/game-text.js";
import { showOpening } from "../shared/opening.js";
import { Panel } from "../shared/panel.js";
import { FreePlay } from "../shared/free-play.js";
import { LineBoard } from "../shared/line-board.js";
import { TreeView, isAway } from "../shared/tree-view.js";
import { branched, treeFrom } from "../shared/tree-editing.js";
import { ancestry, lineTo, locate, mainLine } from "../shared/tree.js";
import { Archive } from "./archive.js";
import { Bookmark } from "./bookmark.js";
import { Explorer } from "./explorer.js";
import { Listing } from "./listing.js";
import { heading } from "./rows.js";

/** @import {Line} from "../../rules/line.js" */
/** @import {Free} from "../shared/free-play.js" */
/** @import {Placed} from "../shared/tree-view.js" */
/** @import {Tree} from "../shared/tree.js" */
/** @import {Game} from "./archive.js" */

/**
 * Without a `game`, the tree is the reader's own line. With one, the line leaves it after `shared`
 * of its moves. A state that is `loading` waits for the one in the address. Back
 * returns to the `row` from which a game was opened.
 * @typedef {Placed & {shared: number, view: string, game?: Game, loading?: boolean, row?: number}} Browsing
 */

/** What a link to a game leaves out. */
const NO_LIST = { fen: "", view: "", find: "", sort: "", row: 0 };

/**
 * An archive of games: a list to search, an explorer of its positions, and the game that is open.
 * @extends {Widget<Browsing>}
 */
export class Library extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  /** @type {FreePlay} */
  freePlay = new FreePlay(this);
  /** @type {TreeView} */
  treeView = new TreeView(this);
  panel = new Panel(this);
  archive = new Archive(this.data("archive"));
  bookmark = new Bookmark(this);
  listing = new Listing(this);
  explorer = new Explorer(this);
  /** @type {Promise<void> | undefined} Settles once the explorer has shown the position. */
  #explored;
  /** @type {Game | undefined} The one that the sheet shows. */
  #written;

  setUp() {
    this.board.addViewTools(true);
    this.lines.addLinks("play", "analysis");
    this.panel.bind({
      pdn: () => download(`${words("game.file")}.pdn`, `${this.lines.pdn}`),
      share: () => this.#share(),
      close: () => {
        this.bookmark.keep();
        this.enter({ ...this.#start(), view: "list" });
        find(this, "button[data-view=list]").focus({ preventScroll: true });
        this.listing.rows.returnTo();
      },
    });
    for (const tab of findAll(this, "button[data-view]")) {
      tab.addEventListener("click", () => this.turnTo(`${tab.dataset.view}`));
    }
    this.addEventListener("click", (click) => {
      const link = click.target instanceof Element && click.target.closest("[data-game]");
      if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
      click.preventDefault();
      click.stopPropagation(); // Instant navigation would follow it.
      this.attempt(() => this.open(`${link.getAttribute("data-game")}`));
    });
    const restore = () => this.bookmark.here && this.attempt(() => this.restore());
    addEventListener("popstate", restore, { signal: this.stay });
    this.enter({ ...this.#start(), view: "list", loading: true });
    restore();
  }

  /** @param {string} view */
  pane(view) {
    return find(this, `[data-pane="${view}"]`);
  }

  /** @param {string} game */
  linkTo(game) {
    return this.bookmark.link({ game, ply: 0, line: "", ...NO_LIST });
  }

  /** The link leads to the position on the board. */
  async #share() {
    const text = `${find(this, ".ck-heading strong").textContent}`;
    const url = this.bookmark.link(NO_LIST);
    if ((await share({ text, url })) !== "unable") return;
    if (await this.panel.copy(url, words("games.uncopied")))
      this.panel.alert(words("games.copied"));
  }

  /** @param {string} text A position in any form that a page may hold, or the moves to one. */
  async findPosition(text) {
    this.enter(this.still);
    const key = this.archive.keyIn(text.trim());
    const held = key && this.archive.holdsGameOf(key);
    const line = held ? { fen: key, moves: [] } : await this.#read(text, this.signal);
    this.bookmark.keep();
    this.enter(this.#along(this.#exploring(line.fen), { line }));
    find(this, "button[data-view=explorer]").focus({ preventScroll: true });
    this.reveal();
  }

  /**
   * @param {string} text
   * @param {AbortSignal} signal
   * @returns {Promise<Line>}
   */
  async #read(text, signal) {
    const variant = this.archive.variantOf(this.state.line.fen).name;
    const request = /** @type {const} */ ({ op: "paste", text, terms: settings().terms, variant });
    const { fen, moves } = await this.lines.ask(request, signal);
    return { fen, moves };
  }

  /** @param {string} fen */
  #exploring(fen) {
    if (!this.archive.holdsGameOf(fen)) throw new Trouble(words("games.other-game"));
    return { ...placed(treeFrom(fen), 0), view: "explorer" };
  }

  /** @param {string} text A move in the position on the board. */
  async playText(text) {
    const { state, signal } = this;
    const move = lookUp(this.lines.known, fenOf(state.line))?.moves.find((m) => m.text === text);
    const line = move ? extended(state.line, move) : await this.#replay(state, [text], signal);
    this.go({ line, animate: true });
  }

  /** The present state, such that entering it again plays no move and says nothing. */
  get still() {
    return { ...this.state, animate: false, say: undefined, coming: [], loading: false, row: 0 };
  }

  /** @param {() => unknown} action One that fetches, and can be tried again if that fails. */
  async attempt(action) {
    this.panel.alert();
    try {
      await action();
    } catch (error) {
      const retry = button(words("board.retry"), () => this.attempt(action));
      const lost = error instanceof Error && error.cause;
      this.panel.alert(explained(error), " ", lost ? retry : "");
    }
  }

  /** @param {string} view */
  turnTo(view) {
    if (view !== "game" || this.state.game) this.enter({ ...this.still, view });
    this.reveal();
  }

  /** @param {string} id From the explorer, the game opens at the position on the board. */
  async open(id) {
    const { view, line } = this.state;
    this.enter(this.still); // Of two games that are on their way, the later one opens.
    const game = await during(this.signal, this.archive.game(id));
    const { tree } = game;
    const sought = isOpen(line.fen) ? eitherTurn(line.fen) : [fenOf(line)];
    const reaches = (/** @type {number} */ at) => sought.includes(fenOf(lineTo(tree, at)));
    const at = (view === "explorer" && mainLine(tree).find(reaches)) || 0;
    this.bookmark.write({ row: this.#rowsOf(view).leave(id) });
    this.bookmark.keep();
    this.enter({ ...placed(tree, at), game, view: "game" });
    find(this, ".ck-score-sheet").focus({ preventScroll: true });
    this.reveal();
  }

  /** @param {string} view */
  #rowsOf(view) {
    return (view === "explorer" ? this.explorer : this.listing).rows;
  }

  /** Bring the tabs to the top, unless the whole block is in sight. */
  reveal() {
    const { top, bottom } = this.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) find(this, ".ck-views").scrollIntoView();
  }

  /** Show what the address holds. */
  async restore() {
    const player = this.bookmark.playerIn(location.href);
    if (player) return this.listing.showPlayer(player);
    const asked = this.bookmark.read();
    this.listing.want(asked.find, asked.sort);
    this.enter({ ...this.still, loading: true });
    const { signal } = this;
    /** @type {Browsing} */
    let state = { ...this.#start(), view: "list" };
    try {
      if (asked.game) {
        const game = await during(signal, this.archive.game(asked.game));
        const main = mainLine(game.tree);
        const at = main[Math.max(0, Math.min(Math.floor(asked.ply), main.length - 1))];
        state = { ...placed(game.tree, at), game, view: "game" };
      } else if (asked.fen) {
        const key = this.archive.keyIn(asked.fen);
        state = this.#exploring(key ?? fenOf(await this.#read(asked.fen, signal)));
      } else if (asked.line.length) state.view = "explorer";
      if (["list", "explorer"].includes(asked.view)) state.view = asked.view;
      state = this.#along(state, { line: await this.#replay(state, asked.line, signal) });
    } catch (error) {
      this.enter({ ...state, loading: true }); // The address stays, for another try.
      this.removeAttribute("data-loading");
      throw error;
    }
    this.enter({ ...state, row: asked.row });
    if (!asked.row || state.view === "game") return;
    await during(this.signal, state.view === "list" ? this.listing.update() : this.#explored);
    this.#rowsOf(state.view).returnTo(asked.row);
  }

  /**
   * A state's line with more moves, which the game or the archive holds, or else Python judges.
   * @param {Browsing} state
   * @param {string[]} texts
   * @param {AbortSignal} signal
   * @returns {Promise<Line>}
   */
  async #replay({ line, tree, at }, texts, signal) {
    const moves = [...recordOf(line).moves, ...texts];
    line = lineTo(tree, locate(tree, line.fen, moves, at)?.at ?? at);
    for (const text of moves.slice(line.moves.length)) {
      const { played } = await during(signal, this.archive.explore(fenOf(line)));
      const known = played.find(({ move }) => move.text === text);
      if (!known) return this.lines.ask({ op: "load", fen: line.fen, moves }, signal);
      line = extended(line, known.move);
    }
    return line;
  }

  #start() {
    return placed(treeFrom(this.lines.drawn), 0);
  }

  /** @param {Free} next */
  go(next, near = this.state.at) {
    const { still } = this;
    const view = still.view === "list" ? (still.game ? "game" : "explorer") : still.view;
    this.enter(this.#along({ ...still, view }, next, near));
  }

  /**
   * @param {Browsing} state
   * @param {Free} next
   * @returns {Browsing}
   */
  #along(state, next, near = state.at) {
    const { fen, moves } = recordOf(next.line);
    const found = locate(state.tree, fen, moves, near);
    if (found && (state.game || found.shared === moves.length)) {
      return { ...state, ...next, ...found };
    }
    const tree = branched(treeFrom(fen), 0, next.line.moves);
    return { ...placed(tree, tree.length - 1), ...next, view: state.view };
  }

  /**
   * @param {Browsing} state
   * @param {AbortSignal} signal
   */
  async show(state, signal) {
    const { line, tree, at, shared, view, game, loading } = state;
    this.dataset.view = view;
    this.toggleAttribute("data-loading", !!loading);
    for (const tab of findAll(this, "button[data-view]")) {
      tab.ariaPressed = `${tab.dataset.view === view}`;
      this.pane(`${tab.dataset.view}`).hidden = tab.dataset.view !== view;
    }
    this.board.status.element.dataset.idle = this.pane(view).dataset.idle;
    enable(find(this, "button[data-view=game]"), game);
    if (game !== this.#written) this.#writeSheet(game);
    this.lines.pdn = game?.pdn ?? gameText(lineTo(tree, tree.length - 1), tree[0].counted);
    showOpening(this, line);
    if (!loading) this.#writeAddress(state);
    if (view === "explorer") this.#explored = this.attempt(() => this.explorer.show(line, signal));
    const { name } = this.archive.variantOf(line.fen);
    const changed = this.board.become(name); // It also calls off a change that is on its way.
    if (name !== this.board.variant) await during(signal, changed);
    const shown = this.treeView.show(state, signal, view === "game");
    if (view !== "game" && !isAway(state))
      this.freePlay.written.textContent = notation(line.moves, tree[at].counted - shared);
    return shown;
  }

  /** @param {Game} [game] */
  #writeSheet(game) {
    this.#written = game;
    find(this, ".ck-heading").replaceChildren(...(game ? heading(game.row) : []));
    const built = make("template");
    built.innerHTML = game?.sheet ?? ""; // Written and escaped by the build.
    const moves = built.content.querySelector(".ck-score-sheet")?.childNodes;
    const sheet = moves ?? (game ? sheetOf(game.tree, game.row.result) : []);
    find(this, ".ck-score-sheet").replaceChildren(...sheet);
  }

  /** @param {Browsing} state Its address: a ply of the game's main line, and the moves from it. */
  #writeAddress({ line, tree, at, shared, view, game, row }) {
    const main = game ? mainLine(tree) : [0];
    const way = ancestry(tree, at).reverse();
    const ply = way.findLastIndex((place, n) => place === main[n]);
    const moves = [...way.slice(ply + 1).map((n) => tree[n].move), ...line.moves.slice(shared)];
    const fen = !game && line.fen !== this.lines.drawn && line.fen;
    const usual = game ? "game" : fen || moves.length ? "explorer" : "list";
    this.bookmark.write({
      game: game?.row.id,
      ply,
      fen,
      row,
      line: moves.flatMap((move) => move?.text ?? []).join("_"),
      view: view !== usual && view,
    });
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }
}

/**
 * @param {Tree} tree
 * @param {number} at
 */
function placed(tree, at) {
  const line = lineTo(tree, at);
  return { line, tree, at, shared: line.moves.length };
}

define("checkers-games", Library);
