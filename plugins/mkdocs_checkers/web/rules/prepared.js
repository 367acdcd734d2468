import { rules } from "./client.js";
import { unpackLine } from "./known.js";
import { fenOf, recordOf } from "./line.js";

/** @import {Line} from "./line.js" */
/** @import {Answers, Judgement, Ply} from "./protocol.js" */

/** The verdicts and hints that the build has prepared for one exercise, in its page or in a file. */
export class Prepared {
  /** @type {Answers | null} */
  #answers;
  #file;
  /** @type {Promise<void> | undefined} */
  #request;

  /**
   * @param {Answers | null} answers
   * @param {string | null} file
   */
  constructor(answers, file) {
    this.#answers = answers;
    this.#file = file;
  }

  /** Whether there is a file that has yet to arrive. */
  get coming() {
    return !!this.#file && !this.#answers;
  }

  get known() {
    return this.#answers?.known;
  }

  /** Wait until the file has come or failed to, or until Python can answer in its place. */
  fetch() {
    if (this.coming) this.#request ??= this.#download().finally(() => (this.#request = undefined));
    return Promise.race([this.#request, rules.ready]);
  }

  async #download() {
    try {
      const response = await fetch(new URL(`${this.#file}`, import.meta.url), { priority: "high" });
      if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
      this.#answers = await response.json();
    } catch (error) {
      console.warn("checkers: this exercise waits for Python:", error);
    }
  }

  /**
   * @param {Line} line The right moves so far, with their replies.
   * @param {Ply} move
   * @returns {Judgement | undefined}
   */
  verdict(line, move) {
    const verdict = this.#turn(line)?.verdicts[move.text];
    if (!verdict) return;
    const [right, solved, answer, say] = verdict;
    return { right, solved, line: unpackLine(move.fen, answer), say };
  }

  /** @param {Line} line */
  solution(line) {
    const turn = this.#turn(line);
    return turn && unpackLine(fenOf(line), turn.solution);
  }

  /** @param {Line} line */
  #turn(line) {
    return this.#answers?.turns[recordOf(line).moves.join(" ")];
  }
}
