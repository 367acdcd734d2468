import { fetchFile } from "../page/fetch.js";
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
  #key;

  /**
   * @param {Answers | null} answers Those at hand, which may be only the first.
   * @param {string | null} file
   * @param {string} [key] The exercise's, if it shares the file with others.
   */
  constructor(answers, file, key) {
    this.#key = key;
    this.#answers = answers;
    this.#file = file;
  }

  /** Whether there is a file that has yet to arrive. */
  get coming() {
    return !!this.#file;
  }

  get known() {
    return this.#answers?.known;
  }

  /** Wait until the file has come or failed to, or until Python can answer in its place. */
  fetch() {
    return Promise.race([this.coming && this.#download(), rules.ready]);
  }

  async #download() {
    try {
      const content = await fetchFile(`${this.#file}`);
      this.#answers = (this.#key ? content[this.#key] : content) ?? null;
      this.#file = null;
    } catch (error) {
      console.warn("checkers: this exercise waits for Python:", error);
    }
  }

  /**
   * @param {Line} line The right moves so far, with their replies.
   * @param {Ply} move
   * @param {number} defence
   * @returns {Judgement | undefined}
   */
  verdict(line, move, defence) {
    const verdict = this.#turn(line, defence)?.verdicts[move.text];
    if (!verdict) return;
    const [right, solved, answer, say] = verdict;
    return { right, solved, line: unpackLine(move.fen, answer), say };
  }

  /**
   * @param {Line} line
   * @param {number} defence
   */
  solution(line, defence) {
    const turn = this.#turn(line, defence);
    return turn && unpackLine(fenOf(line), turn.solution);
  }

  /**
   * @param {Line} line
   * @param {number} defence
   */
  #turn(line, defence) {
    const name = recordOf(line).moves.join(" ");
    return this.#answers?.turns[`${name}#${defence}`] ?? this.#answers?.turns[name];
  }
}
