import { button, find, findAll } from "../../page/dom.js";
import { download } from "../../page/download.js";
import { words } from "../../page/words.js";
import { RulesError } from "../../rules/client.js";
import { recordOf } from "../../rules/line.js";
import { downloadBackup } from "../../storage/backup.js";
import { Games, eraseGame, isOver, myGames } from "../../storage/games.js";
import { StoreError } from "../../storage/store.js";
import { showShelf } from "../shelf.js";
import { suggestLevel, summaryOf } from "./history.js";
import { downloadMyGames } from "./pdn.js";

/** @import {Kept} from "../../storage/games.js" */
/** @import {Play} from "./play.js" */

/** Keeps a play block's games, and lists them. */
export class Save {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.games = new Games(play.drawn);
    /** @type {string | undefined} A stored game that the rules refuse. It is not written over. */
    this.illegal = undefined;
    addEventListener("storage", () => this.list(), { signal: play.stay });
  }

  /** A reload finds the game in storage or, failing that, in the page's address. */
  keep() {
    const { game, address, panel } = this.play;
    const { human, level, tags = {}, ending, ballot, result } = game;
    const coach = panel.field("coach").checked;
    try {
      if (this.illegal === this.games.latest.text)
        throw new StoreError(words("play.saved.illegal"), this.illegal);
      this.games.keep({ ...recordOf(game), human, level, coach, ending, tags, ballot, result });
      address.write();
    } catch (error) {
      address.write(recordOf(game), { play: human, level, ballot });
      this.#report(error);
    }
    this.list();
  }

  /** @param {Kept} [kept] By default the block's latest game. */
  async open(kept) {
    const { play } = this;
    const { latest } = this.games;
    try {
      const saved = kept?.saved ?? latest.read();
      if (!saved) return false;
      const { fen, moves, ending, human, tags, ballot, result } = saved;
      const level = Math.max(1, Math.min(saved.level, play.topLevel));
      play.panel.field("coach").checked = saved.coach;
      const game = await play.load({ op: "load", fen, moves, ending }, words("play.saved.loading"));
      play.begin({ ...game, human, level, tags, ballot, result }, kept ?? { store: latest, saved });
      return true;
    } catch (error) {
      if (!(error instanceof RulesError)) return this.#report(error);
      this.illegal = (kept ? kept.store : latest)?.text ?? undefined;
      return this.#report(
        new StoreError(`${words("play.saved.illegal")} ${error.message}`, this.illegal),
      );
    }
  }

  /**
   * Open the reader's own game, if that is where a link leads. One that found no room is
   * in the address.
   * @param {{game: {fen: string, moves: string[]}, query: URLSearchParams}} link
   */
  async follow({ game, query }) {
    const kept = myGames().find(
      ({ store, saved: { fen, moves, at = 0 } }) =>
        (!store || `${at}` === query.get("saved")) &&
        fen === game.fen &&
        `${moves}` === `${game.moves}`,
    );
    if (kept) await this.#reopen(kept, query.has("review"));
    return !!kept;
  }

  /**
   * @param {Kept} kept
   * @param {boolean} review
   */
  async #reopen(kept, review) {
    if (!(await this.open(kept))) return;
    this.play.address.forgetTop();
    this.keep();
    if (review && isOver(kept.saved)) this.play.turnTo({ name: "reviewing" });
  }

  /** @param {Kept} kept */
  #resume(kept, review = false) {
    this.play.panel.alert();
    this.play.board.focusSquares();
    this.play.board.reveal();
    find(this.play, ".ck-shelf").removeAttribute("open");
    this.play.panel.attempt(() => this.#reopen(kept, review));
  }

  /** For a game that came by link: say that an unfinished one is still there. */
  offerToResume() {
    const other = myGames().find(({ saved }) => !isOver(saved));
    if (!other) return;
    const resume = button(words("play.saved.resume"), () => this.#resume(other));
    this.play.panel.alert(words("play.saved.other"), " ", resume);
  }

  list() {
    const games = myGames();
    const listed = games.filter((kept) => isOver(kept.saved) || !this.games.isShown(kept));
    const rows = listed.map((kept) => ({
      ...summaryOf(kept.saved),
      store: { erase: () => eraseGame(kept) },
      open: () => this.#resume(kept),
      more: isOver(kept.saved)
        ? button(words("match.review"), () => this.#resume(kept, true))
        : undefined,
    }));
    showShelf(this.play.panel, rows, () => this.list());
    this.advice = suggestLevel(
      games.map(({ saved }) => saved),
      this.play.drawn,
    );
    for (const place of findAll(this.play, ".ck-advice > span")) {
      place.textContent = this.advice?.text ?? "";
    }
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
    const replace = () => {
      panel.alert();
      if (this.games.latest.text === text) this.games.latest.erase();
      this.keep();
    };
    panel.alert(
      `${message} ${words("play.saved.left")} `,
      button(words("play.saved.download"), () =>
        download(`${words("play.saved.file")}.json`, text),
      ),
      button(words("play.saved.replace"), replace),
    );
  }
}
