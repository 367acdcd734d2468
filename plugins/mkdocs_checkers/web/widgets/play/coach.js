import { told, words } from "../../page/words.js";
import { extended } from "../../rules/line.js";
import { watch } from "../shared/line-board.js";

/** @import {Play, Warned} from "./play.js" */

const KEY = "mkdocs-checkers-coach";

/**
 * The switch is the reader's, so it stays as they left it whichever game or link they open.
 * @param {Play} play
 */
export function setUpCoach(play) {
  const { panel, save } = play;
  const coach = panel.field("coach");
  const chosen = readChoice();
  coach.checked = chosen ? chosen === "on" : !!save.games.latest.readIfSound()?.coach;
  coach.addEventListener("change", () => {
    keepChoice(coach.checked);
    if (play.state.phase.name !== "loading" && save.games.shown) save.keep();
  });
}

function readChoice() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // Where storage is blocked, the choice lasts as long as the page.
  }
}

/** @param {boolean} on */
function keepChoice(on) {
  try {
    localStorage.setItem(KEY, on ? "on" : "off");
  } catch (error) {
    console.warn("checkers: the choice of a coach is not kept:", error);
  }
}

/**
 * Hold the game until the reader has seen a shot, and has taken their move back or played on.
 * @param {Play} play
 * @param {Warned} phase
 * @param {AbortSignal} signal
 */
export async function warnOfShot(play, { shot, shown }, signal) {
  const { board, game } = play;
  const warn = () =>
    play.question(
      told(shot.say),
      play.choice(words("play.show-me"), () => play.turnTo({ name: "warned", shot, shown: true })),
      play.choice(words("play.take-it-back"), () => play.takeBack()),
      play.choice(words("play.play-on"), () => play.resume()),
    );
  play.lines.display(game, { onTap: warn });
  board.squares.arrows("instead", [shot.line[0].path]);
  for (const [ply, move] of shown ? shot.line.entries() : []) {
    play.lines.display(extended(game, ...shot.line.slice(0, ply + 1)), { onTap: warn }, true);
    await watch(move, signal);
  }
  warn();
}
