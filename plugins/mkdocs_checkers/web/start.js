// The play block's controls for starting a game.

import { loadGame } from "./address.js";
import { button, find } from "./dom.js";

/** @import {Play} from "./play.js" */
/** @import {Match, Move} from "./types.js" */

/** @param {Play} play */
export function setUpStart(play) {
  const start = play.field("start");
  play.bind({ again: () => newGame(play), new: () => newGame(play) });
  start.addEventListener("change", () => {
    find(play, ".ck-paste").hidden = start.value !== "paste";
  });
  play.field("human").addEventListener("change", () => changeSide(play));
}

/**
 * Until the reader has moved there is nothing to lose, so the choice needs no new game.
 * @param {Play} play
 */
function changeSide(play) {
  const { game } = play;
  const human = play.field("human").value;
  if (play.hasAttribute("data-loading")) return;
  if (game.moves.length > 1 || play.movers.some((side) => play.plays(side)) || game.ending) {
    return play.board.say(human === game.human ? "" : "Press New game to play that way.");
  }
  play.begin({ ...game, moves: [], human });
  if (game.moves.length) play.keep();
}

/** @param {Play} play */
async function newGame(play) {
  const start = play.field("start").value;
  /** @type {{fen: string, moves: Move[], note?: string}} */
  let game = { fen: play.line.drawn, moves: [] };
  if (start !== "drawn") {
    const text = start === "paste" ? await play.pasted() : undefined;
    game = await loadGame(play.line, { op: start, text }, "The game");
  }
  const last = play.game;
  play.begin({ tags: {}, ...game, human: play.field("human").value });
  if (game.note) play.alert(game.note);
  play.keep();
  if (last.moves.length) offerBack(play, last);
  play.board.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Play} play
 * @param {Match} game One that a new game has replaced, perhaps by a slip.
 */
function offerBack(play, game) {
  const back = button("Bring back the last game", () => {
    play.board.focusSquares();
    play.alert();
    play.begin(game);
    play.keep();
  });
  find(play, ".ck-back").replaceChildren(back);
}
