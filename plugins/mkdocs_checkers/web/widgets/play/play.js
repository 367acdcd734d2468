import { confirmed } from "../../page/confirm.js";
import { button, find, make, showActions } from "../../page/dom.js";
import { enable } from "../../page/enable.js";
import { startOf, variantOf } from "../../page/variants.js";
import { Widget, define, pause } from "../../page/widget.js";
import { told, words } from "../../page/words.js";
import {
  announce,
  extended,
  fenOf,
  isOpen,
  recordOf,
  shortened,
  turnOf,
} from "../../rules/line.js";
import { Address } from "../../page/address.js";
import { Chooser } from "../shared/chooser.js";
import { tellWork } from "../shared/engine.js";
import { LineBoard } from "../shared/line-board.js";
import { gameText } from "../shared/game-text.js";
import { Panel } from "../shared/panel.js";
import { listenToSteps } from "../shared/steps.js";
import { setUpCoach, warnOfShot } from "./coach.js";
import {
  isImported,
  isReadersTurn,
  sidesOf,
  takenBack,
  today,
  usualSide,
  winnerOf,
  withMoves,
} from "../../learner/match.js";
import { downloadMyGames, downloadPdn } from "../shared/pdn-download.js";
import { PostMortem } from "./post-mortem.js";
import { Save } from "./save.js";
import { showScore } from "./score.js";
import { changeVariant, openLatest, setUpStart } from "./start.js";

/** @import {Ending, News, Operations, Ply, Remark} from "../../rules/protocol.js" */
/** @import {SavedGame} from "../../storage/games.js" */
/** @import {Match} from "../../learner/match.js" */
/** @import {Reviewing} from "./post-mortem.js" */

/**
 * @typedef {{name: "playing", say?: string, animate?: boolean, unchecked?: boolean, joined?: boolean}} Playing
 *   `unchecked` says that the coach has yet to look at the last move, and `joined` that it was
 *   made in another tab, whose engine will answer it.
 * @typedef {{name: "waiting" | "loading", why: string}} Waiting
 * @typedef {{name: "viewing", ply: number, animate: boolean}} Viewing
 * @typedef {{name: "warned", shot: Remark, shown?: boolean}} Warned
 */

const REPLY_MS = 450; // An instant reply would hide the reader's own move.

/**
 * A game against the engine, or between two players.
 * @extends {Widget<{game: Match, phase: Playing | Waiting | Viewing | Warned | Reviewing}>}
 */
export class Play extends Widget {
  lines = new LineBoard(this);
  board = this.lines.board;
  panel = new Panel(this);
  address = new Address(this, this.board);
  /** @type {Chooser} */
  chooser = new Chooser(this, (variant) => this.panel.attempt(() => changeVariant(this, variant)));
  save = new Save(this);
  postMortem = new PostMortem(this);
  topLevel = this.querySelectorAll("[data-choice=level] input").length;

  setUp() {
    const { panel } = this;
    this.board.addViewTools(true);
    this.lines.addLinks("analysis", "games");
    panel.bind({
      hint: () => this.hint(),
      back: () => this.takeBack(),
      offer: () => this.offerDraw(),
      resign: () => this.resign(),
      claim: () => this.claim(),
      pdn: () => downloadPdn(this.game),
      collect: downloadMyGames,
    });
    setUpStart(this);
    listenToSteps(this, (step) => {
      const { ply, game } = this;
      const to = { first: 0, back: ply - 1, next: ply + 1, last: game.moves.length }[step];
      if (to !== undefined) this.view(to);
    });
    setUpCoach(this);
    const level = Number(find(this, "[data-choice=level] [checked]").getAttribute("value"));
    this.resume(
      {},
      { fen: this.lines.drawn, moves: [], human: usualSide(this.lines.drawn), level },
    );
    this.address.face();
    this.save.list();
    panel.attempt(() => this.open(), words("panel.bad-link"));
  }

  /** The game itself. The board may show other lines for a while. */
  get game() {
    return this.state.game;
  }

  /** Where a new game starts, in the kind of draughts that is on the board. */
  get start() {
    return startOf(variantOf(this.game.fen), this.lines.drawn);
  }

  /** How many of the game's moves the board shows. */
  get ply() {
    const { phase, game } = this.state;
    return ("ply" in phase ? phase.ply : undefined) ?? game.moves.length;
  }

  /** @param {Play["state"]["phase"]} phase */
  turnTo(phase, game = this.game) {
    this.enter({ game, phase });
  }

  /** @param {Omit<Playing, "name">} how */
  resume(how = {}, game = this.game) {
    this.turnTo({ name: "playing", ...how }, game);
  }

  /** @param {number} ply */
  view(ply) {
    const { phase, game } = this.state;
    const animate = ply === this.ply + 1;
    if (ply < 0 || ply > game.moves.length || "why" in phase) return;
    if (phase.name === "reviewing" && phase.review)
      this.turnTo({ name: "reviewing", review: phase.review, ply });
    else if (ply < game.moves.length) this.turnTo({ name: "viewing", ply, animate });
    else this.resume({ animate });
  }

  /**
   * @param {Play["state"]} state
   * @param {AbortSignal} signal
   */
  async show({ game, phase }, signal) {
    const [over, reviewing] = [!!(game.result ?? game.ending), phase.name === "reviewing"];
    const reviewable = over && !reviewing;
    const variant = variantOf(game.fen);
    if (phase.name !== "loading") this.chooser.name(variant);
    const changing = this.chooser.changeBoard(variant, signal);
    if (changing) await changing;
    this.toggleAttribute("data-loading", phase.name === "loading");
    this.lines.pdn = gameText(game, Number(turnOf(game.fen) !== variant.first));
    showScore(this, this.ply);
    find(this, ".ck-panel .ck-advice").hidden = !reviewable;
    showActions(this, {
      hint: !over,
      offer: !over,
      resign: !over,
      claim: false,
      back: !reviewing,
      new: !reviewing,
      review: reviewable,
      again: over,
      better: reviewing,
      onward: reviewing,
      leave: reviewing,
    });
    for (const name of ["hint", "offer"]) enable(this.panel.action(name), isReadersTurn(game));
    for (const name of ["resign", "pdn"]) enable(this.panel.action(name), !isOpen(game.fen));
    if (phase.name === "reviewing") return this.postMortem.show(phase, signal);
    find(this, ".ck-review").replaceChildren();
    if (phase.name === "warned") return warnOfShot(this, phase, signal);
    if (phase.name === "playing" && isOpen(game.fen)) return this.offerEither(signal);
    if (phase.name === "playing") return this.advance(phase, signal);
    if (phase.name !== "viewing") return this.lines.display(game, phase, false, phase.why);
    const onTap = () => this.resume({ say: words("play.returned") });
    this.lines.display(shortened(game, phase.ply), { onTap }, phase.animate);
  }

  /** @param {unknown} error */
  fail(error) {
    this.panel.report(error);
  }

  /** @param {AbortSignal} signal The first move settles an open turn, and the reader's side. */
  offerEither(signal) {
    const { game } = this;
    const onMove = (/** @type {Ply} */ move) => {
      const { fen, moves } = extended(game, move);
      const human = game.human === "both" ? game.human : turnOf(fen);
      this.changeMoves(moves, { animate: true, unchecked: true }, { ...game, fen, human });
    };
    const say = words(game.human === "both" ? "board.either" : "play.either");
    this.lines.display(game, { onMove }, false, say);
    return this.lines.offerEither(game.fen, signal);
  }

  /**
   * @param {Playing} phase
   * @param {AbortSignal} signal
   */
  async advance({ say, animate, unchecked, joined }, signal) {
    const { game } = this;
    const mine = isReadersTurn(game);
    const why = told(game.news) || (mine ? "" : words("play.wait"));
    const onMove = (/** @type {Ply} */ move) => this.play(move, true);
    this.lines.display(game, why ? { why } : { onMove }, animate, say);
    if (game.outcome) return this.conclude(game);
    const position = await this.lines.offer(game, signal);
    if (position.outcome) return this.conclude(position);
    if (mine && position.claim) showActions(this, { claim: true, offer: false });
    if (unchecked && this.panel.field("coach").checked) {
      const shot = await this.lines.ask({ op: "shot", ...recordOf(game) }, signal);
      if (shot) return this.turnTo({ name: "warned", shot });
    }
    if (mine) return;
    if (joined) await untilFocused(signal);
    const [{ claim: ending, move }] = await Promise.all([
      this.lines.ask({ op: "reply", ...recordOf(game), level: game.level }, signal),
      pause(REPLY_MS, signal),
    ]);
    if (ending) await this.end(ending);
    else if (move) this.play(move);
  }

  /**
   * Say who won, and keep the result with the game.
   * @param {News} ended
   */
  conclude({ outcome, news }) {
    const { game, board } = this;
    if (!outcome) return;
    if (!game.result) {
      const stored = this.save.games.shown || game.ending;
      this.enter({ ...this.state, game: { ...game, outcome, news, result: outcome.result } });
      return stored ? this.save.keep() : undefined;
    }
    const won = winnerOf({ ...game, ...outcome }) === game.human;
    const last = make(
      "span",
      { class: "ck-spoken" },
      game.ending ? "" : `${announce(game.moves.at(-1))} `,
    );
    const headline = make("strong", {}, won ? words("play.you-win") : told(news));
    board.status.announce([last, headline, won ? ` ${told(news)}` : ""]);
    board.finish();
    board.judge(won ? "right" : undefined);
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

  /** @param {{op: "ballot"} | ({op: "load"} & Operations["load"]["request"]) | {op: "paste", variant: string}} request */
  load(request, why = words("panel.loading")) {
    return this.waitFor({ name: "loading", why }, (signal) => this.lines.ask(request, signal));
  }

  /** Take up the game in the page's address, else the saved one. */
  async open() {
    const link = this.address.read(this.lines.drawn);
    if (!link) return openLatest(this);
    if (!["fen", "moves", "play", "level"].some((name) => link.query.has(name)))
      return openLatest(this, variantOf(link.game.fen));
    if (await this.save.follow(link)) return;
    const game = await this.load({ op: "load", ...link.game });
    const [side, asked, ballot] = ["play", "level", "ballot"].map((name) => link.query.get(name));
    const human =
      ["black", "white", "both"].find((each) => each === side) ?? usualSide(fenOf(game));
    // An ending is practised against the best defence that there is.
    const usual = game.endgame ? this.topLevel : this.game.level;
    const level = Math.max(1, Math.min(Math.round(Number(asked)) || usual, this.topLevel));
    this.begin({
      ...game,
      human,
      level,
      ballot: Number(ballot) || undefined,
      tags: { Date: today() },
    });
    this.save.offerToResume();
  }

  /**
   * @param {Match} game
   * @param {SavedGame} [saved] Its record, if it is one of the reader's games.
   * @param {boolean} [joined] Whether it is the game on the board, as another tab has left it.
   */
  begin(game, saved, joined = false) {
    this.save.games.shown = saved;
    if (joined) return this.resume({ joined }, game);
    // Each player looks at the board from their own side.
    this.address.face(game.human === "both" ? this.board.flipped : game.human === "black");
    this.board.wake();
    this.resume({ say: game.moves.length ? undefined : words("play.new-game") }, game);
    this.save.list();
  }

  /**
   * @param {Ply[]} moves
   * @param {Omit<Playing, "name">} how
   */
  changeMoves(moves, how, game = this.game) {
    // Someone else's finished game stays as it was, and the reader's own starts from it.
    if (isImported(game) && game.result) this.save.games.shown = undefined;
    this.resume(how, this.lines.reopened(withMoves(game, moves)));
    this.save.keep();
  }

  /** @param {Ply} move */
  play(move, unchecked = false) {
    if (unchecked) this.panel.alert();
    this.changeMoves([...this.game.moves, move], { animate: true, unchecked });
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

  /**
   * @param {string} text
   * @param {HTMLElement[]} choices They take the place of the usual buttons.
   */
  question(text, ...choices) {
    const { activeElement } = document;
    this.board.say(make("span", { class: "ck-question" }, text), " ", ...choices);
    if (activeElement?.closest(".ck-actions")) choices.at(-1)?.focus({ preventScroll: true });
  }

  /** @param {string} doing What the engine is asked to do, while the reader may still move. */
  tellWork(doing) {
    tellWork(doing, (text) => this.board.say(text), this.signal);
  }

  async hint() {
    this.resume();
    this.tellWork(words("play.looking"));
    const move = await this.lines.ask({ op: "hint", ...recordOf(this.game) }, this.signal);
    this.board.say(words("play.hint", { move: move.text }));
    this.board.squares.arrows("hint", [move.path]);
  }

  takeBack() {
    if (this.board.cancel()) return;
    const moves = takenBack(this.game);
    if (moves) this.changeMoves(moves, { say: words("play.taken-back") });
    else this.resume({ say: words(this.game.ballot ? "play.ballot-stays" : "line.nothing-back") });
  }

  async offerDraw() {
    const agree = () => this.end({ reason: "agreement" });
    const decline = () => this.resume({ say: words("play.declined") });
    this.resume();
    if (this.game.human === "both") {
      const yes = this.choice(words("play.accept"), agree);
      return this.question(words("play.agree"), yes, this.choice(words("play.decline"), decline));
    }
    this.tellWork(words("play.considering"));
    const accepted = await this.lines.ask({ op: "offer", ...recordOf(this.game) }, this.signal);
    await (accepted ? agree() : decline());
  }

  async resign() {
    const { human, level } = this.game;
    if (human === "black" || human === "white") {
      const question = words("play.resign-sure", { name: words(`match.level.${level}`) });
      const sure = await confirmed(this.panel.action("resign"), question, words("play.resign"));
      // The game may have ended, here or in another tab, while the reader thought.
      const { game, phase } = this.state;
      if (!sure || game.result || phase.name === "loading") return;
      return this.end({ reason: "resignation", side: human });
    }
    const sides = sidesOf(this.game.fen).map((side) =>
      this.choice(words(`side.${side}`), () => this.end({ reason: "resignation", side })),
    );
    this.question(
      words("play.who-resigns"),
      ...sides,
      this.choice(words("play.play-on"), () => this.resume()),
    );
  }

  claim() {
    const { reason = "", move } = this.board.position?.claim ?? {};
    return this.end({ reason }, move ? [...this.game.moves, move] : this.game.moves);
  }

  /** @param {Ending} ending */
  async end(ending, moves = this.game.moves) {
    const game = withMoves(this.game, moves);
    const news = await this.waitFor({ name: "waiting", why: words("board.moment") }, (signal) =>
      this.lines.ask({ op: "end", ...recordOf(game), ending }, signal),
    );
    this.resume({}, { ...game, ...news, ending, result: news.outcome?.result });
    this.save.keep();
  }
}

/** @param {AbortSignal} signal */
function untilFocused(signal) {
  return new Promise((resolve) => {
    if (document.hasFocus()) resolve(undefined);
    else addEventListener("focus", resolve, { signal, once: true });
  });
}

define("checkers-play", Play);
