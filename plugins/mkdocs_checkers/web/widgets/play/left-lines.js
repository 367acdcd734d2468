// What the review of a game says about the opening lines that the reader learns.

import { button, make, unbroken } from "../../page/dom.js";
import { pliesBefore } from "../../page/variants.js";
import { explained, words } from "../../page/words.js";
import { numberOf } from "../../rules/line.js";
import { readCourse } from "../../learner/course.js";
import { departure } from "../../learner/departure.js";
import { hasTriedLines, readersSets } from "../../learner/line-sets.js";
import { movers } from "../../learner/match.js";

/** @import {Play} from "./play.js" */

/**
 * A note that fills itself once the reader's sets are here. It stays empty if none bears on the game.
 * @param {Play} play
 */
export function drawLeftLines(play) {
  const note = make("div", { class: "ck-left-lines" });
  tell(play).then(
    (parts) => note.append(...parts),
    (error) => note.append(explained(error)),
  );
  return note;
}

/** @param {Play} play */
async function tell(play) {
  const { game } = play;
  const sets = await readersSets(hasTriedLines() ? await readCourse() : []);
  const left = departure(
    game,
    sets.filter(({ lines }) => lines.side === game.human),
  );
  if (!left) return [];
  const { ply, set, moves } = left;
  const leaves = moves.length > 0 && ply < game.moves.length;
  const at = leaves ? ply : ply - 1;
  if (at < 0) return [];
  const mover = movers(game)[at] === game.human ? "play.lines.you" : "play.lines.opponent";
  const how = at < (game.ballot ?? 0) ? "play.lines.ballot" : mover;
  const said = words(leaves ? how : "play.lines.kept", {
    move: `${numberOf(at + pliesBefore(game.fen))}\u00a0${game.moves[at].text}`,
    known: moves.map(({ move }) => move.text),
  });
  const visit = button("", () => play.view(ply));
  visit.append(make("span", {}, ...unbroken(said)));
  return [visit, set.href ? make("a", { href: set.href }, set.title) : ""];
}
