import { Address, loadGame } from "./address.js";
import { boardOf } from "./board.js";
import { rules } from "./client.js";
import { warnOfShot } from "./coach.js";
import { button, define, find } from "./dom.js";
import { Line, notation, pause } from "./line.js";
import { downloadPdn } from "./pdn.js";
import { showReview } from "./review.js";
import { Save } from "./save.js";
import { setUpStart } from "./start.js";
import { Tool } from "./tool.js";
import { enable } from "./tools.js";

/** @import {Ending, Match, Move, Position} from "./types.js" */

const REPLY_MS = 450; // An instant reply would hide the reader's own move.

/** A game against the engine, or between two players. */
export class Play extends Tool {
  board = boardOf(this);
  line = new Line(this.board, this.data("known"));
  address = new Address(this);
  save = new Save(this);
  /** @type {Match} The board may show other lines for a while; this is the game itself. */
  game = { fen: this.line.drawn, moves: [], human: this.field("human").value, tags: {} };
  /** Whether the coach has yet to look at the last move. */
  unchecked = false;

  setUp() {
    const { board, line } = this;
    board.onMove = (move) => {
      this.unchecked = true;
      find(this, ".ck-back").replaceChildren();
      this.play(move);
    };
    line.onPosition = (position) => {
      if (line.moves === this.game.moves) this.attempt(() => this.advance(position));
    };
    board.addViewTools();
    line.addLinks("analysis");
    this.bind({
      hint: () => this.hint(),
      back: () => this.takeBack(),
      offer: () => this.offerDraw(),
      resign: () => this.resign(),
      claim: () => this.claim(),
      review: () => showReview(this),
      pdn: () => downloadPdn(this),
    });
    setUpStart(this);
    for (const name of ["level", "coach"]) {
      this.field(name).addEventListener("change", () => this.save.keep());
    }
    this.attempt(() => this.open(), "This link cannot be opened");
  }

  /** Take up the game in the page's address, else the saved one. */
  async open() {
    const link = this.address.read(this.line.drawn);
    if (!link) return this.save.resume();
    const { fen, moves } = await loadGame(this.line, link.game, "The position");
    const human = sideOf(moves.at(-1)?.fen ?? fen);
    this.begin({ fen, moves, human, tags: {} });
    await this.save.offerToResume();
  }

  /**
   * Ask Python as the one task under way.
   * @param {{op: string} & Record<string, unknown>} request
   * @param {(update: any) => void} [onUpdate]
   */
  ask(request, onUpdate) {
    this.line.wake();
    return rules.ask(request, this.nextTask(), onUpdate);
  }

  /** The game as Python takes it. */
  get record() {
    return { fen: this.game.fen, moves: this.game.moves.map((move) => move.text) };
  }

  /** The side that made each move. */
  get movers() {
    return [this.game.fen, ...this.game.moves.map((move) => move.fen)].slice(0, -1).map(sideOf);
  }

  /** @param {string} side */
  plays(side) {
    return [side, "both"].includes(this.game.human);
  }

  /** @param {Match} game */
  begin(game) {
    this.game = game;
    this.unchecked = false;
    find(this, ".ck-back").replaceChildren();
    this.field("human").value = game.human;
    // Each player looks at the board from their own side.
    if (game.human !== "both") this.board.face(game.human === "black");
    this.line.wake();
    this.show(false, game.moves.at(-1)?.say ?? "A new game.");
  }

  /** @param {Move} move */
  play(move) {
    this.game.moves = [...this.game.moves, move];
    delete this.game.tags.Result; // An imported game's result no longer holds.
    this.keep();
    this.show(true);
  }

  /** A reload finds the game in storage or, failing that, in the page's address. */
  keep() {
    this.address.write(this.save.keep() ? undefined : this.record);
  }

  /**
   * Put the game itself on the board, and go on with it.
   * @param {string} [say]
   */
  show(animate = false, say) {
    const { fen, moves, news } = this.game;
    this.nextTask();
    this.board.onTap = undefined;
    find(this, ".ck-review").replaceChildren();
    find(this, ".ck-moves").textContent = notation(fen, moves);
    const mine = this.plays(sideOf(moves.at(-1)?.fen ?? fen));
    this.board.locked = news ?? (mine ? "" : "Wait for the engine's move.");
    this.line.go(fen, moves, animate, news ?? say);
  }

  /** @param {Position} position */
  async advance(position) {
    const { game, board } = this;
    const over = game.news ?? position.outcome;
    const mine = this.plays(sideOf(position.fen));
    const claim = !over && mine && position.claim;
    this.showActions({
      review: over,
      again: over,
      claim,
      hint: !over,
      offer: !over,
      resign: !over,
    });
    for (const name of ["hint", "offer"]) enable(this.action(name), mine);
    if (game.news) {
      find(board, ".ck-turn").textContent = "Game over";
      board.say(game.news); // It replaces any news of a draw that could be claimed.
    }
    if (over) return;
    if (this.unchecked && this.field("coach").checked) {
      const shot = await this.ask({ op: "shot", ...this.record });
      this.unchecked = false;
      if (shot) return warnOfShot(this, shot);
    }
    this.unchecked = false;
    if (mine) return;
    const { moves } = game;
    const level = Number(this.field("level").value);
    const [reply] = await Promise.all([
      this.ask({ op: "reply", ...this.record, level }),
      pause(REPLY_MS),
    ]);
    if (this.game.moves !== moves || game.ending || !this.isConnected) return;
    if (reply.claim) await this.end(reply.claim);
    else this.play(reply.move);
  }

  /**
   * A button in the board's message, which gives focus back to the board as it goes.
   * @param {string} label
   * @param {() => unknown} action
   */
  choice(label, action) {
    return button(label, () => {
      this.board.focusSquares();
      this.attempt(action);
    });
  }

  async hint() {
    this.show(false, "Looking…");
    const move = await this.ask({ op: "hint", ...this.record });
    this.board.say(`Try ${move.text}.`);
    this.board.squares.arrows("hint", [move.path]);
  }

  takeBack() {
    const { game } = this;
    if (this.board.cancel()) return;
    const ply = this.movers.map((side) => this.plays(side)).lastIndexOf(true);
    if (!game.ending && ply < 0) return this.show(false, "There is no move to take back.");
    const moves = game.ending ? [...game.moves] : game.moves.slice(0, ply);
    this.game = { fen: game.fen, moves, human: game.human, tags: game.tags };
    delete game.tags.Result;
    this.unchecked = false;
    this.keep();
    this.show(false, "Taken back.");
  }

  async offerDraw() {
    const agree = () => this.end({ reason: "agreement" });
    const decline = () => this.show(false, "The offer is declined. Play on.");
    if (this.game.human === "both") {
      this.board.say(
        "Do you both agree?",
        this.choice("Accept", agree),
        this.choice("Decline", decline),
      );
    } else {
      await ((await this.ask({ op: "offer", ...this.record })) ? agree() : decline());
    }
  }

  resign() {
    const { fen, moves, human } = this.game;
    const side = human === "both" ? sideOf(moves.at(-1)?.fen ?? fen) : human;
    return this.end({ reason: "resignation", side });
  }

  claim() {
    const { reason = "", move } = this.board.position?.claim ?? {};
    if (move) this.game.moves = [...this.game.moves, move];
    return this.end({ reason });
  }

  /** @param {Ending} ending */
  async end(ending) {
    this.board.say((this.board.locked = "One moment."));
    try {
      const { outcome, news } = await this.ask({ op: "end", ...this.record, ending });
      Object.assign(this.game, { ending, outcome, news });
      this.keep();
    } finally {
      this.show();
    }
  }
}

/**
 * @param {string} fen
 * @returns {string}
 */
function sideOf(fen) {
  return fen[0] === "B" ? "black" : "white";
}

define("checkers-play", Play);
