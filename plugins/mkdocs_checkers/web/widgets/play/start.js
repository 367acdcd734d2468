// The play block's controls for starting a game.

import { button, find } from "../../page/dom.js";
import { told, words } from "../../page/words.js";

/** @import {Loaded} from "../../rules/protocol.js" */
/** @import {Match, Play} from "./play.js" */

/** @param {Play} play */
export function setUpStart(play) {
  const start = play.panel.field("start");
  play.panel.bind({ again: () => newGame(play), new: () => newGame(play) });
  start.addEventListener("change", () => {
    find(play, ".ck-paste").hidden = start.value !== "paste";
  });
  play.panel.field("human").addEventListener("change", () => changeSide(play));
}

/**
 * Until the reader has moved there is nothing to lose, so the choice needs no new game.
 * @param {Play} play
 */
function changeSide(play) {
  const { game } = play;
  const human = play.panel.field("human").value;
  if (play.state.phase.name === "loading") return;
  if (game.moves.length > 1 || play.movers.some((side) => play.plays(side)) || game.ending) {
    return play.board.say(human === game.human ? "" : words("play.press-new"));
  }
  play.begin({ ...game, moves: [], human });
  if (game.moves.length) play.keep();
}

/** @param {Play} play */
async function newGame(play) {
  const start = play.panel.field("start").value;
  /** @type {Loaded} */
  let game = { fen: play.drawn, moves: [] };
  if (start !== "drawn") {
    const request =
      start === "paste" ? await play.panel.pasted() : /** @type {const} */ ({ op: "ballot" });
    const why = words("panel.loading");
    game = await play.waitFor({ name: "loading", why }, (signal) => play.ask(request, signal));
  }
  const last = play.game;
  play.begin({ ...game, human: play.panel.field("human").value });
  if (game.note) play.panel.alert(told(game.note));
  play.keep();
  if (last.moves.length) offerBack(play, last);
  play.board.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Play} play
 * @param {Match} game One that a new game has replaced, perhaps by a slip.
 */
function offerBack(play, game) {
  const back = button(words("play.bring-back"), () => {
    play.board.focusSquares();
    play.panel.alert();
    play.begin(game);
    play.keep();
  });
  find(play, ".ck-back").replaceChildren(back);
}
