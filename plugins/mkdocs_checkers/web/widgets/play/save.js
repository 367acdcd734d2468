import { button, download } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { RulesError, rules } from "../../rules/client.js";
import { recordOf } from "../../rules/line.js";
import { Store, StoreError } from "../../storage/store.js";

/** @import {Ending} from "../../rules/protocol.js" */
/** @import {Play} from "./play.js" */

/**
 * Version 1 of the stored game.
 * @typedef {{fen: string, moves: string[], human: string, level: number, coach: boolean,
 *   tags: Record<string, string>, ending?: Ending}} SavedGame
 */

const isText = (/** @type {unknown} */ value) => typeof value === "string";

/** @param {any} saved */
function sound({ fen, moves, human, level, coach, ending, tags }) {
  return (
    isText(fen) &&
    Array.isArray(moves) &&
    moves.every(isText) &&
    ["black", "white", "both"].includes(human) &&
    Number.isInteger(level) &&
    typeof coach === "boolean" &&
    (ending === undefined || isText(ending?.reason)) &&
    tags instanceof Object &&
    Object.values(tags).every(isText)
  );
}

/**
 * @param {string} fen
 * @param {string[]} moves
 */
async function isOver(fen, moves) {
  try {
    return !!(await rules.ask({ op: "describe", fen, moves })).outcome;
  } catch (error) {
    if (error instanceof RulesError) return false; // Resuming it will say what is wrong.
    throw error;
  }
}

/** Keeps a play block's game across reloads. */
export class Save {
  /** Set while a stored game is unread or unreadable, so that nothing is written over it. */
  #held = false;
  /** @type {string | null} What this tab last read or wrote. */
  #seen = null;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    // Blocks that start from different positions keep different games.
    /** @type {Store<SavedGame>} */
    this.store = new Store(`game:${play.drawn}`, "game", sound);
  }

  /** Whether the game could be saved. */
  keep() {
    if (this.#held) return false;
    const { play, store } = this;
    const { human, tags = {}, ending } = play.game;
    const level = Number(play.panel.field("level").value);
    try {
      if (store.read() && store.text !== this.#seen) {
        this.#askWhich();
        return false;
      }
      const coach = play.panel.field("coach").checked;
      store.write({ ...recordOf(play.game), human, level, coach, ending, tags });
      this.#seen = store.text;
      return true;
    } catch (error) {
      this.#report(error);
      return false;
    }
  }

  async resume() {
    const { play, store } = this;
    try {
      const saved = store.read();
      this.#seen = store.text;
      if (!saved) return;
      const { fen, moves, human, level, coach, ending, tags } = saved;
      this.#held = true;
      const game = await play.load({ fen, moves, ending }, words("play.saved.loading"));
      this.#held = false;
      const levels = play.panel.field("level");
      levels.value = `${Math.max(1, Math.min(level, levels.childElementCount))}`;
      play.panel.field("coach").checked = coach;
      play.begin({ ...game, human, ending, tags });
    } catch (error) {
      this.#report(error);
    }
  }

  /** For a game that came by link: say that playing it will replace an unfinished one. */
  async offerToResume() {
    try {
      const { text } = this.store;
      const { fen = "", moves = [], ending } = this.store.read() ?? {};
      const over = !moves.length || ending || (await isOver(fen, moves));
      if (over) this.#seen = text;
      else this.#askWhich();
    } catch (error) {
      this.#report(error);
    }
  }

  #askWhich() {
    const resume = button(words("play.saved.resume"), () => {
      this.play.panel.alert();
      this.play.address.write();
      this.resume();
    });
    this.play.panel.alert(words("play.saved.other"), " ", resume, this.#replace());
  }

  #replace() {
    return button(words("play.saved.replace"), () => {
      this.play.panel.alert();
      this.store.erase();
      this.#held = false;
      this.play.keep();
    });
  }

  /** @param {unknown} error */
  #report(error) {
    if (!(error instanceof StoreError || error instanceof RulesError)) throw error;
    if (error instanceof StoreError && error.text === undefined)
      return this.play.panel.alert(error.message);
    const text = error instanceof StoreError ? `${error.text}` : `${this.#seen}`;
    const opening = error instanceof RulesError ? words("play.saved.illegal") : "";
    this.#held = true;
    this.play.panel.alert(
      `${opening} ${error.message} ${words("play.saved.left")} `,
      button(words("play.saved.download"), () => download("saved-game.json", text)),
      this.#replace(),
    );
  }
}
