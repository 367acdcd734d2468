import { rules } from "./client.js";
import { download } from "./tool.js";

/** @import {Play} from "./play.js" */

/** @param {Play} play */
export async function downloadPdn(play) {
  const { record, game } = play;
  const engine = `Engine, level ${play.field("level").value}`;
  const name = (/** @type {string} */ side) => (play.plays(side) ? "Player" : engine);
  play.line.wake();
  const outcome = game.outcome ?? (await rules.ask({ op: "describe", ...record })).outcome;
  const tags = {
    Event: "Casual game",
    Black: name("black"),
    White: name("white"),
    ...game.tags,
    Result: outcome?.result ?? game.tags.Result ?? "*",
  };
  download("game.pdn", await rules.ask({ op: "pdn", ...record, tags }));
}
