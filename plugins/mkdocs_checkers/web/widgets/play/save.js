import { confirmed } from "../../page/confirm.js";
import { button, find, findAll, make } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { variantOf } from "../../page/variants.js";
import { words } from "../../page/words.js";
import { RulesError } from "../../rules/client.js";
import { isOpen, eitherTurn, recordOf } from "../../rules/line.js";
import { downloadBackup } from "../../storage/backup.js";
import {
  Games,
  eraseGame,
  idOf,
  isOver,
  myGames,
  touchesGames,
  waitingGames,
} from "../../storage/games.js";
import { StoreError, setUnstored } from "../../storage/store.js";
import { showShelf } from "../shared/shelf.js";
import { suggestLevel, summaryOf } from "../../learner/game-history.js";
import { untouched } from "../../learner/match.js";
import { downloadMyGames } from "../shared/pdn-download.js";

/** @import {SavedGame} from "../../storage/games.js" */
/** @import {Play} from "./play.js" */

const ROWS = 20; // A page with a thousand rows is slower at every move.

/** Keeps a play block's games, and lists them. */
export class Save {
  #rows = ROWS;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    const { drawn } = play.lines;
    // Earlier releases gave Black an open turn, and kept the game under that position.
    this.games = new Games(isOpen(drawn) ? eitherTurn(drawn)[0] : drawn);
    /** @type {string | undefined} A stored game that the rules refuse. It is not written over. */
    this.illegal = undefined;
    const { stay: signal } = play;
    addEventListener(
      "storage",
      ({ key, newValue }) => touchesGames(key) && this.#catchUp(!!key && newValue === null),
      { signal },
    );
    // A page that Back brings out of the browser's cache has missed its storage events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp(true), { signal });
  }

  /**
   * Show what other tabs have done to the game on the board, and to the rest.
   * @param {boolean} erased Whether a game may have been deleted.
   */
  #catchUp(erased) {
    const games = myGames();
    if (this.play.state.phase.name === "loading") return this.list(games); // `open` calls again.
    const further = this.games.overtaken();
    const { shown } = this.games;
    const had = shown && this.games.isShown(shown);
    if (erased && had && !further && !games.some((game) => this.games.isShown(game))) this.#clear();
    else if (further) this.#join(further);
    this.list(games);
  }

  /** @param {SavedGame} game The one on the board, as another tab has left it. */
  #join(game) {
    const { play } = this;
    play.panel.attempt(async () => {
      if (await this.open(game, true)) play.panel.alert(words("play.saved.elsewhere"));
    });
  }

  /** The game on the board is deleted, so nothing may be left that could store it again. */
  #clear() {
    const { play } = this;
    this.#leaveAddress();
    play.begin(untouched(play.start, play.game));
  }

  /** Storage has the game. The address names only its kind, if that is not the block's own. */
  #leaveAddress() {
    const { address, lines, game } = this.play;
    const variant = variantOf(game.fen);
    address.write(undefined, { variant: variant !== variantOf(lines.drawn) && variant.name });
  }

  /** A reload finds the game in storage or, failing that, in the page's address. */
  keep() {
    const further = this.games.overtaken();
    if (further) return this.#join(further);
    const { game, address, panel } = this.play;
    const { human, level, tags = {}, ending, ballot, result } = game;
    const coach = panel.field("coach").checked;
    try {
      if (this.illegal === this.games.latest.text)
        throw new StoreError(words("play.saved.illegal"), this.illegal);
      const played = { ...recordOf(game), human, level, coach, ending, tags, ballot, result };
      if (this.games.keep(played)) this.list();
      this.#leaveAddress();
    } catch (error) {
      setUnstored("game", game.moves.length > 0);
      address.write(recordOf(game), { play: human, level, ballot });
      this.#report(error);
      this.list();
    }
  }

  /**
   * @param {SavedGame} [chosen] By default the block's latest game.
   * @param {boolean} [joining] Whether another tab is playing it.
   */
  async open(chosen, joining = false) {
    const { play } = this;
    let saved = chosen;
    try {
      saved ??= this.games.readLatest();
      if (!saved) return false;
      const { fen, moves, ending, human, tags, ballot, result } = saved;
      const level = Math.max(1, Math.min(saved.level, play.topLevel));
      if (joining) play.panel.field("coach").checked = saved.coach;
      const game = await play.load({ op: "load", fen, moves, ending }, words("play.saved.loading"));
      play.begin({ ...game, human, level, tags, ballot, result }, saved, joining);
      this.#catchUp(true);
      return !!this.games.shown;
    } catch (error) {
      if (!(error instanceof RulesError)) return this.#report(error);
      const { latest } = this.games;
      const stored = latest.readIfSound();
      const isLatest = saved && stored && idOf(saved) === idOf(stored);
      this.illegal = (isLatest && latest.text) || JSON.stringify(saved);
      return this.#report(
        new StoreError(`${words("play.saved.illegal")} ${error.message}`, this.illegal),
      );
    }
  }

  /**
   * Open the reader's own game, if that is where a link leads. A link names it by its ID, or by its
   * moves and the time when it ended. One that storage had no room for is known by its moves alone.
   * @param {{game: {fen: string, moves: string[]}, query: URLSearchParams}} link
   */
  async follow({ game, query }) {
    const [games, named] = [myGames(), query.get("saved")];
    const same = (/** @type {SavedGame} */ each) =>
      (waitingGames().includes(each) || `${each.at ?? 0}` === named) &&
      each.fen === game.fen &&
      `${each.moves}` === `${game.moves}`;
    const kept = games.find((each) => idOf(each) === named) ?? games.find(same);
    if (kept) await this.#reopen(kept, query.has("review"));
    return !!kept;
  }

  /**
   * @param {SavedGame} game
   * @param {boolean} review
   */
  async #reopen(game, review) {
    if (!(await this.open(game))) return;
    this.play.address.forgetTop();
    this.keep();
    if (review && isOver(game)) this.play.turnTo({ name: "reviewing" });
  }

  /** @param {SavedGame} game */
  #resume(game, review = false) {
    this.play.panel.alert();
    this.play.board.focusSquares();
    this.play.board.reveal();
    find(this.play, ".ck-shelf").removeAttribute("open");
    // Another tab may have played on in it, or deleted it, since it was offered.
    const now = myGames().find((each) => idOf(each) === idOf(game));
    if (now) this.play.panel.attempt(() => this.#reopen(now, review));
  }

  /**
   * Say that an unfinished game is still there, though another has taken the board.
   * @param {SavedGame} [left] By default the latest.
   */
  offerToResume(left) {
    const other = myGames().find((game) => !isOver(game) && (!left || idOf(game) === idOf(left)));
    if (!other) return;
    const resume = button(words("play.saved.resume"), () => this.#resume(other));
    this.play.panel.alert(words("play.saved.other"), " ", resume);
  }

  list(games = myGames()) {
    const listed = games.filter((game) => isOver(game) || !this.games.isShown(game));
    const erase = (/** @type {SavedGame} */ game) => {
      eraseGame(game);
      if (this.games.isShown(game)) this.#clear();
      this.play.panel.alert(); // It may offer to resume that game.
    };
    const rows = listed.slice(0, this.#rows).map((game) => ({
      ...summaryOf(game),
      erase: () => erase(game),
      open: () => this.#resume(game),
      more: isOver(game)
        ? button(words("match.review"), () => this.#resume(game, true))
        : undefined,
    }));
    showShelf(this.play.panel, rows, () => this.list());
    if (listed.length > rows.length) this.#offerMore();
    this.advice = suggestLevel(games, this.play.start);
    for (const place of findAll(this.play, ".ck-advice > span")) {
      place.textContent = this.advice?.text ?? "";
    }
  }

  #offerMore() {
    const list = find(this.play, ".ck-shelf ul");
    const more = button(words("play.saved.more"), () => {
      const first = this.#rows;
      this.#rows *= 3;
      this.list();
      list.children[first]?.querySelector("button")?.focus();
    });
    list.append(make("li", {}, more));
  }

  /** @param {unknown} error */
  #report(error) {
    if (!(error instanceof StoreError)) throw error;
    const { panel } = this.play;
    const { text, message } = error;
    if (text === undefined) {
      const pdn = button(words("match.download"), () => panel.attempt(downloadMyGames));
      const all = button(words("play.saved.export"), () => downloadBackup());
      return panel.alert(`${message} ${words("play.saved.rescue")} `, pdn, all);
    }
    const replace = button(words("play.saved.replace"), async () => {
      if (!(await confirmed(replace, words("play.saved.replace-sure"), words("shelf.yes")))) return;
      panel.alert();
      if (this.games.latest.text === text) this.games.latest.erase();
      this.keep();
    });
    panel.alert(
      `${message} ${words("play.saved.left")} `,
      button(words("play.saved.download"), () =>
        download(`${words("play.saved.file")}.json`, text),
      ),
      replace,
    );
  }
}
