/** @import {Play} from "./play.js" */
/** @import {Move} from "./types.js" */

/**
 * Hold the game until the reader has seen a shot, and has taken their move back or played on.
 * @param {Play} play
 * @param {{say: string, line: Move[]}} shot
 */
export function warnOfShot(play, { say, line }) {
  const { board, game } = play;
  const warn = () =>
    board.say(
      say,
      play.choice("Show me", async () => {
        if (await play.line.playOut(game.fen, game.moves, line)) warn();
      }),
      play.choice("Take it back", () => play.takeBack()),
      play.choice("Play on", () => play.show()),
    );
  board.onTap = warn;
  warn();
  board.squares.arrows("instead", [line[0].path]);
}
