// Gives a block's trainer its set, narrowed as the address asks: ?line=9-13_21-17_5-9&side=black

import { Repertoire, fetchRepertoire } from "../../learner/repertoire.js";
import { amendAddress, presentAddress } from "../../page/address-bar.js";
import { button, find, unbroken } from "../../page/dom.js";
import { arrival } from "../../page/link.js";
import { followQueryLinks } from "../../page/clicked.js";
import { whenNear } from "../../page/widget.js";
import { explained, words } from "../../page/words.js";

/** @import {Trainer} from "./trainer.js" */

const MOVE = /[a-j]?\d+(?:[-–x×:][a-j]?\d+)+/gi;

/** @param {Trainer} trainer */
export function supply(trainer) {
  const query = new URL(presentAddress()).searchParams;
  const side = query.get("side")?.toLowerCase() ?? trainer.dataset.for;
  const moves = (side === trainer.dataset.for && query.get("line")?.match(MOVE)) || [];
  if (moves.length || !trainer.dataset.file) load(trainer, moves);
  else {
    /** @type {Promise<void> | undefined} */
    let begun;
    whenNear(trainer, () => (begun ??= load(trainer, moves)));
  }
  followQueryLinks(trainer.stay);
}

/**
 * @param {Trainer} trainer
 * @param {string[]} moves
 */
async function load(trainer, moves) {
  const file = trainer.data("file");
  try {
    const set = file ? await fetchRepertoire(file) : new Repertoire(trainer.data("lines"), true);
    const opening = moves.length ? set.opening(moves) : undefined;
    const found = opening && set.lines(opening).length ? opening : undefined;
    await trainer.open(set, found);
    if (moves.length) tellScope(trainer, set, moves, !!found);
  } catch (error) {
    const retry = button(words("board.retry"), () => load(trainer, moves));
    trainer.board.say(explained(error), " ", retry);
  }
}

/**
 * @param {Trainer} trainer
 * @param {Repertoire} set
 * @param {string[]} moves
 * @param {boolean} found Whether the set has lines that start so.
 */
function tellScope(trainer, set, moves, found) {
  const scope = find(trainer, ".ck-scope");
  const said = words(found ? "lines.only" : "lines.absent", { moves: moves.join(", ") });
  scope.replaceChildren(...unbroken(said));
  if (!found) return;
  const widen = () => {
    amendAddress({ line: undefined, side: undefined });
    scope.replaceChildren();
    trainer.board.focusSquares();
    trainer.open(set);
  };
  scope.append(" ", button(words("lines.widen"), widen, "ck-link"));
  const first = document.querySelector("checkers-openings:has(.ck-scope button)") === trainer;
  if (first && arrival() === "navigate") trainer.scrollIntoView({ behavior: "instant" });
}
