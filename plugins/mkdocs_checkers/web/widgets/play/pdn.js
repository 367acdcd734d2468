import { download } from "../../page/dom.js";
import { words } from "../../page/words.js";
import { recordOf } from "../../rules/line.js";

/** @import {Play} from "./play.js" */

/** @param {Play} play */
export async function downloadPdn(play) {
  const { game } = play;
  const record = recordOf(game);
  const engine = words("play.engine", { level: play.panel.field("level").value });
  const name = (/** @type {string} */ side) => (play.plays(side) ? words("play.player") : engine);
  const outcome = game.outcome ?? (await play.ask({ op: "describe", ...record })).outcome;
  const tags = {
    Event: words("play.event"),
    Black: name("black"),
    White: name("white"),
    ...game.tags,
    Result: outcome?.result ?? game.tags?.Result ?? "*",
  };
  download("game.pdn", await play.ask({ op: "pdn", ...record, tags }));
}
