// The one place that writes the page's address. It paces changes, so that none is refused.

import { linkOf } from "./clicked.js";
import { amended, arrival, askedTop } from "./link.js";
import { handOn } from "./tab.js";

/** @import {Board} from "../board/board.js" */
/** @import {Query} from "./link.js" */

// WebKit allows 100 changes in 10 seconds. We make 70 at most, since a theme needs some to turn a page.
const AT_ONCE = 30;
const PACE_MS = 250;

/** @type {URL | undefined} An address that waits for its turn. */
let waiting;
let timer = 0;
/** Each change adds `PACE_MS` to this time, so its lead over the clock measures a burst. */
let paced = 0;

/** The page's address, with the changes that the browser has yet to show. */
export function presentAddress() {
  return waiting?.pathname === location.pathname ? waiting.href : location.href;
}

/** @param {string} address On this page. */
export function writeAddress(address) {
  waiting = new URL(address);
  if (paced - performance.now() < AT_ONCE * PACE_MS) catchUp();
  else timer ||= setTimeout(catchUp, PACE_MS);
}

/** @param {Query} changes */
export function amendAddress(changes) {
  writeAddress(amended(presentAddress(), changes));
}

/** Leave the present address for Back to return to. */
export function keepForBack() {
  catchUp();
  change("pushState", presentAddress());
}

/**
 * Turn a board as the address says, and note there when the reader turns it.
 * @param {Board} board
 */
export function shareTop(board) {
  board.face(askedTop() ?? board.flipped);
  board.addEventListener("flip", () => amendAddress({ top: topOf(board) }));
}

function catchUp() {
  clearTimeout(timer);
  const address = presentAddress();
  const done = address === location.href || change("replaceState", address);
  timer = done ? 0 : setTimeout(catchUp, PACE_MS);
  if (done) waiting = undefined;
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} address
 * @returns {boolean} Whether the browser allowed it. Some refuse in silence.
 */
function change(how, address) {
  try {
    history[how](history.state, "", address);
  } catch (error) {
    if (error instanceof DOMException) return false;
    throw error;
  }
  paced = Math.max(paced, performance.now()) + PACE_MS;
  return location.href === address;
}

/** @param {Event} event One that may take the reader along a link. */
function beforeLeaving(event) {
  const link = linkOf(event);
  if (!link) return;
  catchUp();
  // A theme's language switcher, which lies outside the text, knows only the page's path.
  if (link.hreflang && link.origin === location.origin && !link.closest("article, [role=main]")) {
    const { search, hash } = new URL(presentAddress());
    Object.assign(link, { search, hash });
  }
}

for (const type of ["click", "auxclick", "contextmenu"])
  addEventListener(type, beforeLeaving, true);
addEventListener("popstate", () => (waiting = undefined));

// A reload may come while a change still waits for its turn, so the next page makes that change.
const last = handOn("address", presentAddress);
if (last && arrival() === "reload" && new URL(last).pathname === location.pathname)
  writeAddress(last);

/** @param {Board} board */
export function topOf(board) {
  return board.flipped ? "white" : "black";
}
