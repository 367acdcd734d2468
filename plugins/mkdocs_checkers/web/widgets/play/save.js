import { button, download } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { RulesError } from "../../rules/client.js";
import { recordOf } from "../../rules/line.js";
import { Games } from "../../storage/games.js";
import { StoreError } from "../../storage/store.js";
import { showShelf } from "../shelf.js";

/** @import {SavedGame} from "../../storage/games.js" */
/** @import {Store} from "../../storage/store.js" */
/** @import {Play} from "./play.js" */

/** Keeps a play block's games, and lists those that are not on the board. */
export class Save {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.games = new Games(play.drawn);
    /** @type {string | undefined} A stored game that the rules refuse. It is not written over. */
    this.illegal = undefined;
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

  /** @param {Store<SavedGame>} store */
  async open(store = this.games.latest) {
    const { play } = this;
    let text;
    try {
      text = store.text;
      const saved = store.read();
      if (!saved) return false;
      const { fen, moves, ending, human, tags, ballot, result } = saved;
      const level = Math.max(1, Math.min(saved.level, play.topLevel));
      play.panel.field("coach").checked = saved.coach;
      const game = await play.load({ op: "load", fen, moves, ending }, words("play.saved.loading"));
      play.begin({ ...game, human, level, tags, ballot, result }, text);
      return true;
    } catch (error) {
      if (!(error instanceof RulesError)) return this.#report(error);
      this.illegal = text ?? undefined;
      return this.#report(
        new StoreError(`${words("play.saved.illegal")} ${error.message}`, this.illegal),
      );
    }
  }

  /** @param {Store<SavedGame>} store */
  #resume(store) {
    this.play.panel.alert();
    this.play.board.focusSquares();
    this.play.panel.attempt(async () => {
      if (!(await this.open(store))) return;
      this.play.address.forgetTop();
      this.keep();
    });
  }

  /** For a game that came by link: say that an unfinished one is still there. */
  offerToResume() {
    const other = this.#others().find(({ saved }) => !saved.ending && !saved.result);
    if (!other) return;
    const resume = button(words("play.saved.resume"), () => this.#resume(other.store));
    this.play.panel.alert(words("play.saved.other"), " ", resume);
  }

  #others() {
    try {
      return this.games.others;
    } catch (error) {
      this.#report(error);
      return [];
    }
  }

  list() {
    const rows = this.#others().map(({ store, saved }) => {
      const { human, level, tags, moves, result, ending } = saved;
      const side = words(`side.${human === "white" ? "white" : "black"}`);
      const who = words(human === "both" ? "play.saved.two" : "play.saved.against", {
        side,
        level,
      });
      const state = result ?? words(ending ? "board.over" : "play.saved.unfinished");
      const length = words("play.saved.length", { count: Math.ceil(moves.length / 2) });
      const details = [state, length, tags.Date].filter(Boolean).join(" · ");
      return { store, name: who, details, open: () => this.#resume(store) };
    });
    showShelf(this.play.panel, rows, () => this.list());
  }

  /** @param {unknown} error */
  #report(error) {
    if (!(error instanceof StoreError)) throw error;
    const { panel } = this.play;
    const { text, message } = error;
    if (text === undefined) return panel.alert(message);
    const replace = () => {
      panel.alert();
      if (this.games.latest.text === text) this.games.latest.erase();
      this.keep();
    };
    panel.alert(
      `${message} ${words("play.saved.left")} `,
      button(words("play.saved.download"), () => download("saved-game.json", text)),
      button(words("play.saved.replace"), replace),
    );
  }
}
