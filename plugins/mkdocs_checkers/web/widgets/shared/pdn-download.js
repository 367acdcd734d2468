import { download } from "../../page/download.js";
import { Trouble, listed, words } from "../../page/words.js";
import { RulesError, rules } from "../../rules/client.js";
import { recordOf } from "../../rules/line.js";
import { myGames } from "../../storage/games.js";
import { playerOf, sidesOf } from "../../learner/match.js";

/** @import {SavedGame} from "../../storage/games.js" */
/** @import {Match} from "../../learner/match.js" */

const TAGS = { black: "Black", white: "White" };

/** @param {Omit<SavedGame, "coach">} game */
async function pdnOf(game) {
  const { fen, moves, ending } = game;
  const { outcome } = await rules.ask(
    ending ? { op: "end", fen, moves, ending } : { op: "describe", fen, moves },
  );
  const players = sidesOf(fen).map((side) => [TAGS[side], playerOf(game, side)]);
  const tags = {
    Event: words("match.event"),
    Date: "????.??.??",
    ...game.tags,
    ...Object.fromEntries(players),
    Result: outcome?.result ?? game.tags.Result ?? "*",
  };
  return rules.ask({ op: "pdn", fen, moves, tags });
}

/** @param {Match} game */
export async function downloadPdn(game) {
  download(`${words("game.file")}.pdn`, await pdnOf({ tags: {}, ...game, ...recordOf(game) }));
}

/** Every game in one file, the earliest first. One that the rules refuse holds up no other. */
export async function downloadMyGames() {
  const [texts, causes] = /** @type {string[][]} */ ([[], []]);
  for (const saved of myGames().reverse()) {
    try {
      texts.push(await pdnOf(saved));
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      causes.push(error.message);
    }
  }
  if (texts.length) download(`${words("match.file")}.pdn`, texts.join("\n"));
  const count = causes.length;
  if (count) throw new Trouble(`${words("match.left-out", { count })} ${listed(causes)}`);
}
