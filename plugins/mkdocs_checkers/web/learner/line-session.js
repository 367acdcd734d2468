// One sitting with a set of opening lines: which line comes next, and where in it to start.

/** @import {Branch, Repertoire, Standing} from "./repertoire.js" */

/** @typedef {"learn" | "practise"} Mode */

/** @type {Record<Mode, Standing[]>} What each mode is for, the most urgent first. */
const SOUGHT = { learn: ["new"], practise: ["due", "new"] };

/**
 * The moves that are played for the reader: all of an opening, unless nothing is asked after it.
 * @param {Repertoire} repertoire
 * @param {Branch[]} opening
 */
export function givenOf(repertoire, opening) {
  const rest = opening.length ? repertoire.lines(opening) : [];
  const asked = (/** @type {Branch} */ { from }) => repertoire.cards.has(from);
  return rest.some((line) => line.slice(opening.length).some(asked)) ? opening : [];
}

export class LineSession {
  /** @type {Branch[]} The line in hand, from its start to its end. */
  plan = [];
  /** @type {Set<Branch>} The moves that have yet to be played in this sitting. */
  #wanted = new Set();
  /** @type {Branch[][]} */
  #queue = [];

  /**
   * If no card is of the kind that the mode seeks, it goes through them all.
   * @param {Repertoire} repertoire
   * @param {Mode} mode
   * @param {Map<string, Standing>} standings
   * @param {Branch[]} opening Only the lines that start so are served, from where it ends.
   */
  constructor(repertoire, mode, standings, opening = []) {
    this.repertoire = repertoire;
    this.mode = mode;
    const lines = repertoire.lines(opening);
    this.given = givenOf(repertoire, opening).length;
    for (const sought of [...SOUGHT[mode], undefined]) {
      if (!sought && this.#wanted.size) break;
      for (const line of lines) {
        const own = line.filter((_, ply) => {
          const card = this.#cardAt(line, ply);
          return card >= this.given && (!sought || standings.get(line[card].from) === sought);
        });
        for (const branch of own) this.#wanted.add(branch);
        if (own.length) this.#queue.push(line);
      }
    }
    this.#queue = [...new Set([...this.#queue, ...lines])];
  }

  /** @param {Branch} branch Whether it is the reader's. */
  #isAsked = (branch) => this.repertoire.cards.has(branch.from);

  /**
   * The ply of the reader's move that goes with a ply: itself, the answer to it, or else the one
   * that it answers.
   * @param {Branch[]} line
   * @param {number} ply
   */
  #cardAt(line, ply) {
    if (this.#isAsked(line[ply])) return ply;
    return ply + 1 < line.length ? ply + 1 : ply - 1;
  }

  /** @param {Branch[]} moves */
  #wants = (moves) => moves.some((branch) => this.#wanted.has(branch));

  get isOver() {
    return !this.#wanted.size;
  }

  /** Take up the next line. Gives the number of plies before its first move to ask for. */
  next() {
    const line = /** @type {Branch[]} */ (this.#queue.find(this.#wants));
    // A line with a miss comes again, after the others.
    this.#queue = [...this.#queue.filter((other) => other !== line), line];
    const first = line.findIndex((branch) => this.#wanted.has(branch));
    // The reader may choose another way, and then never meet this move of the opponent.
    if (!this.#isAsked(line[first])) this.#wanted.delete(line[first]);
    this.plan = line;
    return this.#cardAt(line, first);
  }

  /** @param {Branch[]} line Take up this one, and skip nothing that is known. */
  take(line) {
    this.plan = line;
    return line.findIndex((branch, ply) => ply >= this.given && this.#isAsked(branch));
  }

  /**
   * The reader has played one of the author's moves, which may lead into another line.
   * @param {number} ply
   * @param {Branch} branch
   * @param {boolean} settled Whether its card need not come again in this sitting.
   */
  play(ply, branch, settled) {
    if (branch !== this.plan[ply]) {
      const opening = [...this.plan.slice(0, ply), branch];
      const lines = this.repertoire.lines(opening);
      this.plan = lines.find((line) => this.#wants(line.slice(ply + 1))) ?? lines[0];
    }
    // Learn shows each of the author's moves. To practise, it is enough to know one.
    const known = this.mode === "learn" ? [branch] : this.repertoire.played(branch.from);
    for (const each of [this.plan[ply - 1], ...known, this.plan[ply + 1]])
      this.#wanted.delete(each);
    if (!settled && this.#queue.some((line) => line.includes(branch))) this.#wanted.add(branch);
  }
}
