import { button, find, make } from "../../page/dom.js";
import { settings } from "../../page/settings.js";
import { variantOfRecord } from "../../page/variants.js";
import { during } from "../../page/widget.js";
import { words } from "../../page/words.js";

/** @import {Board} from "../../board/board.js" */
/** @import {Variant} from "../../page/variants.js" */

/**
 * A text that is refused as another game's can be read as that game, even where none is offered.
 * @param {string} refusal
 * @param {(variant: string) => unknown} read
 */
export function buttonsToReadAs(refusal, read) {
  const named = settings().variants.filter(({ title }) => refusal.includes(title));
  return named.map(({ name, title }) => button(title, () => read(name)));
}

/** Lets the reader choose a tool's game, and keeps its board to the game of what it shows. */
export class Chooser {
  /**
   * @param {HTMLElement & {board: Board}} widget
   * @param {(variant: Variant) => unknown} choose
   */
  constructor(widget, choose) {
    this.widget = widget;
    this.label = find(widget, ".ck-variant");
    this.select = /** @type {HTMLSelectElement} */ (find(this.label, "select"));
    /** The games that the author offers. */
    this.offered = [...this.select.options].map(({ value }) => variantOfRecord(value));
    this.select.addEventListener("change", () => choose(this.chosen));
  }

  get chosen() {
    return variantOfRecord(this.select.value);
  }

  /** @param {Variant} variant One that the page does not offer joins the list. */
  name({ name, title }) {
    const { select } = this;
    if (![...select.options].some(({ value }) => value === name))
      select.append(make("option", { value: name }, title));
    select.value = name;
    this.label.hidden = select.length === 1;
  }

  /**
   * Nothing, if the board is already that game's. Else it takes no move until it is.
   * @param {Variant} variant
   * @param {AbortSignal} signal
   */
  changeBoard({ name }, signal) {
    const { board } = this.widget;
    const changed = board.become(name); // This also calls off a change that is under way.
    if (board.variant === name) return undefined;
    this.widget.toggleAttribute("data-loading", true);
    board.present("", { why: words("panel.loading") });
    return during(signal, changed);
  }
}
