import { button, enable, find, showActions } from "../../page/dom.js";
import { define, pause } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import { extended, fenOf, notation, recordOf, turnOf } from "../../rules/line.js";
import { Address } from "../../storage/address.js";
import { BoardWidget } from "../board-widget.js";
import { Panel } from "../panel.js";
import { warnOfShot } from "./coach.js";
import { downloadPdn } from "./pdn.js";
import { showReview } from "./review.js";
import { Save } from "./save.js";
import { setUpStart } from "./start.js";

/** @import {Ending, Loaded, Ply, Remark} from "../../rules/protocol.js" */
/** @import {Reviewing} from "./review.js" */

/**
 * @typedef {Loaded & {human: string}} Match
 * @typedef {{name: "playing", say?: string, animate?: boolean, unchecked?: boolean}} Playing
 *   `unchecked` says that the coach has yet to look at the last move.
 * @typedef {{name: "waiting" | "loading", why: string}} Waiting
 * @typedef {{name: "warned", shot: Remark, shown?: boolean}} Warned
 */

const REPLY_MS = 450; // An instant reply would hide the reader's own move.

/**
 * A game against the engine, or between two players.
 * @extends {BoardWidget<{game: Match, phase: Playing | Waiting | Warned | Reviewing}>}
 */
export class Play extends BoardWidget {
  panel = new Panel(this);
  address = new Address(this);
  save = new Save(this);

  setUp() {
    const { panel } = this;
    this.board.addViewTools();
    this.addLinks("analysis");
    panel.bind({
      hint: () => this.hint(),
      back: () => this.takeBack(),
      offer: () => this.offerDraw(),
      resign: () => this.resign(),
      claim: () => this.claim(),
      review: () => this.turnTo({ name: "reviewing" }),
      pdn: () => downloadPdn(this),
    });
    setUpStart(this);
    for (const name of ["level", "coach"]) {
      panel.field(name).addEventListener("change", () => this.save.keep());
    }
    this.resume({}, { fen: this.drawn, moves: [], human: panel.field("human").value });
    panel.attempt(() => this.open(), words("panel.bad-link"));
  }

  /** The game itself. The board may show other lines for a while. */
  get game() {
    return this.state.game;
  }

  /** @param {Play["state"]["phase"]} phase */
  turnTo(phase, game = this.game) {
    this.enter({ game, phase });
  }

  /** @param {Omit<Playing, "name">} how */
  resume(how = {}, game = this.game) {
    this.turnTo({ name: "playing", ...how }, game);
  }

  /**
   * @param {Play["state"]} state
   * @param {AbortSignal} signal
   */
  async show({ game, phase }, signal) {
    this.toggleAttribute("data-loading", phase.name === "loading");
    find(this, ".ck-moves").textContent = notation(game);
    if (phase.name === "reviewing") return showReview(this, phase, signal);
    find(this, ".ck-review").replaceChildren();
    if (phase.name === "warned") return warnOfShot(this, phase, signal);
    if (phase.name === "playing") return this.advance(phase, signal);
    this.display(game, phase, false, phase.why);
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }

  /**
   * @param {Playing} phase
   * @param {AbortSignal} signal
   */
  async advance({ say, animate, unchecked }, signal) {
    const { game, board, panel } = this;
    const mine = this.plays(turnOf(fenOf(game)));
    const why = told(game.news) || (mine ? "" : words("play.wait"));
    const onMove = (/** @type {Ply} */ move) => this.play(move, true);
    this.display(game, why ? { why } : { onMove }, animate, game.news ? why : say);
    const position = await this.offer(game, signal);
    const over = game.outcome ?? position.outcome;
    const claim = !over && mine && position.claim;
    showActions(this, {
      review: over,
      again: over,
      claim,
      hint: !over,
      offer: !over,
      resign: !over,
    });
    for (const name of ["hint", "offer"]) enable(panel.action(name), mine);
    if (game.outcome) {
      board.offer({ ...position, outcome: game.outcome });
      board.say(why); // It replaces any news of a draw that could be claimed.
    }
    if (over) return;
    if (unchecked && panel.field("coach").checked) {
      const shot = await this.ask({ op: "shot", ...recordOf(game) }, signal);
      if (shot) return this.turnTo({ name: "warned", shot });
    }
    if (mine) return;
    const level = Number(panel.field("level").value);
    const [{ claim: ending, move }] = await Promise.all([
      this.ask({ op: "reply", ...recordOf(game), level }, signal),
      pause(REPLY_MS, signal),
    ]);
    if (ending) await this.end(ending);
    else if (move) this.play(move);
  }

  /**
   * Hold the game until Python has answered.
   * @template Value
   * @param {Waiting} phase
   * @param {(signal: AbortSignal) => Promise<Value>} question
   */
  async waitFor(phase, question) {
    this.turnTo(phase);
    try {
      return await question(this.signal);
    } catch (error) {
      this.resume();
      throw error;
    }
  }

  /** @param {{fen: string, moves: string[], ending?: Ending}} record */
  load(record, why = words("panel.loading")) {
    return this.waitFor({ name: "loading", why }, (signal) =>
      this.ask({ op: "load", ...record }, signal),
    );
  }

  /** Take up the game in the page's address, else the saved one. */
  async open() {
    const link = this.address.read(this.drawn);
    if (!link) return this.save.resume();
    const game = await this.load(link.game);
    this.begin({ ...game, human: turnOf(fenOf(game)) });
    await this.save.offerToResume();
  }

  /** The side that made each move. */
  get movers() {
    return [this.game, ...this.game.moves].slice(0, -1).map(({ fen }) => turnOf(fen));
  }

  /** @param {string} side */
  plays(side) {
    return [side, "both"].includes(this.game.human);
  }

  /** @param {Match} game */
  begin(game) {
    find(this, ".ck-back").replaceChildren();
    this.panel.field("human").value = game.human;
    // Each player looks at the board from their own side.
    if (game.human !== "both") this.board.face(game.human === "black");
    this.board.wake();
    this.resume({ say: game.moves.length ? undefined : words("play.new-game") }, game);
  }

  /**
   * Change the game and keep it. An imported game's result then no longer holds.
   * @param {Ply[]} moves
   * @param {Omit<Playing, "name">} how
   */
  rewrite(moves, how) {
    const { fen, human } = this.game;
    const tags = { ...this.game.tags };
    delete tags.Result;
    this.resume(how, { fen, moves, human, tags });
    this.keep();
  }

  /** @param {Ply} move */
  play(move, unchecked = false) {
    if (unchecked) find(this, ".ck-back").replaceChildren();
    this.rewrite([...this.game.moves, move], { animate: true, unchecked });
  }

  /** A reload finds the game in storage or, failing that, in the page's address. */
  keep() {
    this.address.write(this.save.keep() ? undefined : recordOf(this.game));
  }

  /**
   * A button in the board's message, which gives focus back to the board as it goes.
   * @param {string} label
   * @param {() => unknown} action
   */
  choice(label, action) {
    return button(label, () => {
      this.board.focusSquares();
      this.panel.attempt(action);
    });
  }

  async hint() {
    this.resume({ say: words("play.looking") });
    const move = await this.ask({ op: "hint", ...recordOf(this.game) }, this.signal);
    this.board.say(words("play.hint", { move: move.text }));
    this.board.squares.arrows("hint", [move.path]);
  }

  takeBack() {
    const { moves, ending } = this.game;
    if (this.board.cancel()) return;
    const ply = this.movers.map((side) => this.plays(side)).lastIndexOf(true);
    if (!ending && ply < 0) return this.resume({ say: words("play.nothing-back") });
    this.rewrite(ending ? moves : moves.slice(0, ply), { say: words("play.taken-back") });
  }

  async offerDraw() {
    const agree = () => this.end({ reason: "agreement" });
    const decline = () => this.resume({ say: words("play.declined") });
    if (this.game.human === "both") {
      const yes = this.choice(words("play.accept"), agree);
      return this.board.say(words("play.agree"), yes, this.choice(words("play.decline"), decline));
    }
    const accepted = await this.ask({ op: "offer", ...recordOf(this.game) }, this.signal);
    await (accepted ? agree() : decline());
  }

  resign() {
    const { human } = this.game;
    const side = human === "black" || human === "white" ? human : turnOf(fenOf(this.game));
    return this.end({ reason: "resignation", side });
  }

  claim() {
    const { reason = "", move } = this.board.position?.claim ?? {};
    return this.end({ reason }, move ? extended(this.game, move) : this.game);
  }

  /** @param {Ending} ending */
  async end(ending, game = this.game) {
    const news = await this.waitFor({ name: "waiting", why: words("board.moment") }, (signal) =>
      this.ask({ op: "end", ...recordOf(game), ending }, signal),
    );
    this.resume({}, { ...game, ...news, ending });
    this.keep();
  }
}

define("checkers-play", Play);
