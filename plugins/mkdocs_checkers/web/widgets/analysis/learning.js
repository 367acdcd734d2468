// A study as a set of opening lines. Python prepares the set, which is then stored with the study,
// so that practising it needs no Python.

import { Repertoire } from "../../learner/repertoire.js";
import { amendAddress, presentAddress } from "../../page/address-bar.js";
import { button, find, make, showActions, unbroken } from "../../page/dom.js";
import { variantOfRecord } from "../../page/variants.js";
import { pause } from "../../page/widget.js";
import { words } from "../../page/words.js";
import { RulesError, rules } from "../../rules/client.js";
import { STUDIES, idOfStudy, linesOf, storedStudies, titleOf } from "../../storage/studies.js";
import "../shared/trainer.js";

/** @import {Store} from "../../storage/store.js" */
/** @import {Lines, SavedStudy} from "../../storage/studies.js" */
/** @import {Trainer} from "../shared/trainer.js" */
/** @import {Analysis} from "./analysis.js" */

const SIDES = /** @type {const} */ (["black", "white"]);
const TYPING_MS = 400;

export class Learning {
  /** @type {Store<SavedStudy> | undefined} The study that the trainer has. */
  #open;
  #renewal = new AbortController();

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.analysis = analysis;
    this.figure = /** @type {HTMLElement} */ (analysis.closest("figure"));
    /** It takes the figure's place while a study is learnt. */
    this.room = make("div", { class: "ck-learning" });
  }

  setUp() {
    const { analysis } = this;
    const { panel } = analysis;
    for (const side of SIDES) analysis.bindAsking({ [`learn-${side}`]: () => this.#learn(side) });
    panel.bind({ unlearn: () => this.#stop() });
    void analysis.seen.then(() => this.renew());
    const id = new URL(presentAddress()).searchParams.get("learn");
    if (id && document.querySelector(analysis.localName) === analysis)
      panel.attempt(() => this.#practise(STUDIES.store(id)));
  }

  /** Say whether the study on the board is learnt, and for which side. */
  show() {
    const { analysis } = this;
    const lines = linesOf(analysis.state?.about.slot.store?.readIfSound());
    for (const side of SIDES)
      analysis.panel.action(`learn-${side}`).ariaPressed = `${lines?.side === side}`;
    showActions(analysis, { unlearn: !!lines });
  }

  /** @param {Store<SavedStudy>} store One on the shelf, which has a button if it is learnt. */
  buttonFor(store) {
    const practise = () => this.analysis.panel.attempt(() => this.#practise(store));
    return linesOf(store.readIfSound())?.set && button(words("analysis.practise"), practise);
  }

  /** Bring the sets of edited studies up to date, once the reader has paused. */
  async renew() {
    this.#renewal.abort();
    const { signal } = (this.#renewal = new AbortController());
    await pause(TYPING_MS, signal);
    await this.analysis.panel.attempt(async () => {
      for (const { store, saved } of storedStudies()) {
        const { side, stale } = linesOf(saved) ?? {};
        if (!side || !stale) continue;
        const lines = await prepare(saved, side, signal).catch((error) => {
          if (!(error instanceof RulesError)) throw error;
          this.analysis.panel.alert(`${titleOf(saved)}: ${error.message}`);
          return /** @type {Lines} */ ({ version: 1, side });
        });
        if (store.holds(saved)) store.write({ ...saved, lines });
      }
    });
  }

  /** @param {Lines["side"]} side */
  async #learn(side) {
    const { saving, state } = this.analysis;
    const study = await saving.record(state);
    const lines = await prepare(study, side, this.analysis.stay);
    if (this.analysis.state.tree !== state.tree) return; // The reader has gone on editing.
    const store = state.about.slot.learn({ ...study, lines });
    saving.list();
    await this.#practise(store);
  }

  /** The attempts stay, so the reader can take the study up again where they left it. */
  #stop() {
    const { state, saving, board } = this.analysis;
    const { store } = state.about.slot;
    const saved = store?.readIfSound();
    if (saved) store?.write({ ...saved, lines: undefined });
    saving.list();
    board.say(words("analysis.unlearnt"));
  }

  /** @param {Store<SavedStudy>} store */
  async #practise(store) {
    const { analysis, figure, room } = this;
    const saved = store.readIfSound();
    const set = linesOf(saved)?.set;
    amendAddress({ learn: set && idOfStudy(store) });
    if (!saved || !set) return analysis.panel.alert(words("analysis.no-lines"));
    if (!room.firstChild) this.#furnish();
    const trainer = /** @type {Trainer} */ (find(room, "checkers-openings"));
    find(room, "figcaption span").replaceChildren(...unbroken(titleOf(saved)));
    await trainer.open(new Repertoire(set));
    const watched = figure.contains(document.activeElement);
    this.#open = store;
    analysis.evaluation.stop();
    [figure.style.display, room.hidden] = ["none", false];
    room.scrollIntoView({ block: "nearest" });
    if (watched) trainer.board.focusSquares();
  }

  #furnish() {
    const { analysis, figure, room } = this;
    const { content } = /** @type {HTMLTemplateElement} */ (find(analysis, "template"));
    const inner = make("figure", { class: "checkers ck-openings", id: `${figure.id}-lines` });
    Object.assign(inner.dataset, figure.dataset);
    inner.append(content.cloneNode(true));
    const back = button(words("analysis.back"), () => analysis.panel.attempt(() => this.#close()));
    inner.prepend(make("figcaption", {}, make("span"), back));
    room.hidden = true;
    room.append(inner);
    figure.after(room);
  }

  async #close() {
    const { analysis, figure, room } = this;
    const [store, saved] = [this.#open, this.#open?.readIfSound()];
    [figure.style.display, room.hidden] = ["", true];
    amendAddress({ learn: undefined });
    analysis.board.focusSquares();
    analysis.reveal();
    if (analysis.state.loading) return; // The address's study is still on its way.
    if (!store || !saved || analysis.state.about.slot.is(store)) analysis.enter(analysis.still);
    else await analysis.load(sourceOf(saved));
  }
}

/** @param {SavedStudy} study */
export function sourceOf({ pdn, variant }) {
  return { text: pdn, variant: variantOfRecord(variant).name };
}

/**
 * @param {SavedStudy} study
 * @param {Lines["side"]} side
 * @param {AbortSignal} signal
 * @returns {Promise<Lines>}
 */
async function prepare(study, side, signal) {
  const set = await rules.ask({ op: "repertoire", ...sourceOf(study), side }, signal);
  return { version: 1, side, set };
}
