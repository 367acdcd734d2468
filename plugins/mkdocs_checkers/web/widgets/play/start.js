// Starting a game: from the dialog, or as the last one started.

import { find, findAll } from "../../page/dom.js";
import { startOf, variantOf } from "../../page/variants.js";
import { explained, told } from "../../page/words.js";
import { isOver, myGames } from "../../storage/games.js";
import { today, untouched } from "../../learner/match.js";
import { buttonsToReadAs } from "../shared/chooser.js";

/** @import {Match} from "../../learner/match.js" */
/** @import {Variant} from "../../page/variants.js" */
/** @import {Play} from "./play.js" */

/** @typedef {Parameters<Play["load"]>[0] | undefined} Request Where a game's moves come from. */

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
    const { ballots, tables, title } = variantOf(play.game.fen);
    find(dialog, ".ck-title small").textContent = play.chooser.label.hidden ? "" : title;
    find(dialog, "label:has([value=ballot])").hidden = !ballots;
    if (!ballots && choice("start").value === "ballot") choice("start").value = "drawn";
    const [perfect, strong] = findAll(dialog, ".ck-levels > *").slice(-2);
    [perfect.hidden, strong.hidden] = [!tables, tables];
    dialog.showModal();
  };
  /**
   * @param {Match} game
   * @param {() => Request | Promise<Request>} prepare
   */
  const submit = async (game, prepare) => {
    /** @type {Request} */
    let request;
    dialog.close();
    try {
      await start(play, game, (request = await prepare()));
    } catch (error) {
      const cause = explained(error);
      const others = buttonsToReadAs(cause, (variant) =>
        submit(game, () => ({ ...request, op: "paste", variant })),
      );
      problem.replaceChildren(`${cause} `, ...others);
      dialog.showModal();
    }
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
      const game = { fen: play.start, moves: [], human, level: Number(level) };
      if (from === "paste") await submit(game, () => play.panel.pasted(game.fen));
      else await submit(game, () => (from === "ballot" ? { op: "ballot" } : undefined));
    },
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    play.panel.action("begin").click();
  });
}

/**
 * Take up the stored game. Blocks share it, so it may be of a kind that does not belong in this one.
 * @param {Play} play
 * @param {Variant} [asked] The kind that the address names.
 */
export async function openLatest(play, asked) {
  const latest = play.save.games.latest.readIfSound();
  const own = variantOf(play.lines.drawn);
  const stored = latest ? variantOf(latest.fen) : own;
  const fits = asked ? stored === asked : play.chooser.offered.includes(stored);
  await (fits ? play.save.open() : turnToVariant(play, asked ?? own));
}

/**
 * Turn to another kind of draughts. The game on the board stays stored.
 * @param {Play} play
 * @param {Variant} variant
 */
export async function changeVariant(play, variant) {
  play.panel.alert();
  play.address.forgetTop();
  await turnToVariant(play, variant);
  play.save.keep();
}

/**
 * Go on where the reader left a kind of draughts, or else wait for their first move.
 * @param {Play} play
 * @param {Variant} variant
 */
async function turnToVariant(play, variant) {
  const fen = startOf(variant, play.lines.drawn);
  const left = myGames().filter((game) => !isOver(game) && variantOf(game.fen) === variant);
  const usual = left.find((game) => game.fen === fen);
  if (!usual || !(await play.save.open(usual)))
    play.begin({ ...untouched(fen, play.game), tags: { Date: today() } });
  if (left[0] !== usual) play.save.offerToResume(left[0]);
}

/**
 * @param {Play} play
 * @param {Match} game
 * @param {Request} [request]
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
