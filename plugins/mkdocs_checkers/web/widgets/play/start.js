// Starting a game: from the dialog, or as the last one started.

import { find } from "../../page/dom.js";
import { explained, told } from "../../page/words.js";
import { today } from "../../learner/match.js";

/** @import {Match} from "../../learner/match.js" */
/** @import {Play} from "./play.js" */

/** @param {Play} play */
export function setUpStart(play) {
  const dialog = /** @type {HTMLDialogElement} */ (find(play, "dialog"));
  const form = /** @type {HTMLFormElement} */ (find(dialog, "form"));
  const choice = (/** @type {string} */ name) =>
    /** @type {RadioNodeList} */ (
      form.elements.namedItem(find(form, `[data-choice=${name}] input`).getAttribute("name") ?? "")
    );
  const problem = find(dialog, ".ck-problem");
  /** @param {number} level */
  const ask = (level) => {
    choice("human").value = play.game.human;
    choice("level").value = `${level}`;
    problem.textContent = "";
    dialog.showModal();
  };
  play.panel.offerFile();
  play.panel.bind({
    new: () => ask(play.game.level),
    advised: () => ask(play.save.advice?.level ?? play.game.level),
    cancel: () => dialog.close(),
    again: () => {
      const { fen, human, level, ballot } = play.game;
      return start(play, { fen, moves: [], human, level }, ballot ? { op: "ballot" } : undefined);
    },
    begin: async () => {
      const [human, level, from] = ["human", "level", "start"].map((name) => choice(name).value);
      const game = { fen: play.lines.drawn, moves: [], human, level: Number(level) };
      dialog.close();
      try {
        if (from === "paste") await start(play, game, await play.panel.pasted());
        else await start(play, game, from === "ballot" ? { op: "ballot" } : undefined);
      } catch (error) {
        problem.textContent = explained(error);
        dialog.showModal();
      }
    },
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play.panel.action("begin").click();
  });
}

/**
 * @param {Play} play
 * @param {Match} game
 * @param {Parameters<Play["load"]>[0]} [request] Where its moves come from, if it has any.
 */
async function start(play, game, request) {
  const loaded = request && (await play.load(request));
  const ballot = request?.op === "ballot" ? loaded?.moves.length : undefined;
  const left = play.save.games.shown;
  play.address.forgetTop();
  play.begin({ ...game, tags: { Date: today() }, ...loaded, ballot });
  if (left) play.save.offerToResume(left);
  if (loaded?.note) play.panel.alert(told(loaded.note));
  play.save.keep();
  play.board.reveal();
}
