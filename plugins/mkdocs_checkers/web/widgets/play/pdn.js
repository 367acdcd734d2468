import { download } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { recordOf } from "../../rules/line.js";
import { playerOf } from "./match.js";

/** @import {Play} from "./play.js" */

/** @param {Play} play */
export async function downloadPdn(play) {
  const { game } = play;
  const record = recordOf(game);
  const outcome = game.outcome ?? (await play.ask({ op: "describe", ...record })).outcome;
  const tags = {
    Event: words("play.event"),
    Date: "????.??.??",
    ...game.tags,
    Black: playerOf(game, "black"),
    White: playerOf(game, "white"),
    Result: outcome?.result ?? game.tags?.Result ?? "*",
  };
  download("game.pdn", await play.ask({ op: "pdn", ...record, tags }));
}
