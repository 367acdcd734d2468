// The files that `library/index.py` wrote, each fetched when it is first wanted.

import { piecesOf } from "../../board/squares.js";
import { fromBase64 } from "../../page/base64.js";
import { fetchFile } from "../../page/fetch.js";
import { listAt } from "../../page/lists.js";
import { Trouble, words } from "../../page/words.js";
import { fenFrom, unpackLine } from "../../rules/known.js";
import { eitherTurn, isOpen, notation } from "../../rules/line.js";
import { branched, treeFrom } from "../shared/tree-editing.js";
import { lineTo } from "../shared/tree.js";

/** @import {Place, Ply} from "../../rules/protocol.js" */
/** @import {Tree} from "../shared/tree.js" */

/**
 * @typedef {Record<"id" | "black" | "white" | "event" | "year" | "result" | "opening", string>} Tags
 * @typedef {Tags & {variant: Variant}} Row
 * @typedef {object} Variant A kind of game.
 * @property {string} name
 * @property {string} title Empty if the archive has no other kind.
 * @property {"black" | "white"} first
 * @property {string} prime This and the rest make a position's key.
 * @property {number} seed
 * @property {number} width
 * @property {number[]} bits
 * @property {{url: string, files: number}} [book] Where its opening book is.
 * @typedef {{row: Row, tree: Tree, pdn: string, sheet?: string}} Game The build writes the
 *   `sheet` of one whose comments have Markdown or diagrams.
 * @typedef {{move: Ply, rows: Row[]}} Played
 * @typedef {Omit<Place, "move" | "children"> & {move?: string}} PackedPlace
 * @typedef {{start: string, counted: number, line: string, notes: Place[], places?: PackedPlace[]}} PackedTree
 * @typedef {object} About
 * @property {number} count
 * @property {string[][]} first The rows that the page shows before it has fetched any.
 * @property {number} games How many files hold the games.
 * @property {number} positions How many files hold the positions.
 * @property {Variant[]} variants
 * @property {Record<string, string>} openings
 * @property {string} [folder]
 * @property {Record<string, string>} [carried] The files themselves, on a page with a password.
 */

const ENTRY_BYTES = 13;
const MOVES_IN_ID = 8; // The rest of a game's id comes from its tags.
const KEY = /^[BW?]:W(?:K?\d+(?:,K?\d+)*)?:B(?:K?\d+(?:,K?\d+)*)?(:[a-z]+)?$/;

export class Archive {
  /** @type {Record<string, Promise<any>>} The files that the page carries, once they are read. */
  #carried = {};
  /** @type {Row[] | undefined} */
  #rows;

  /** @param {About} about */
  constructor(about) {
    this.about = about;
    this.first = about.first.map((fields) => this.#row(fields));
  }

  /** @returns {Promise<{rows: Row[], moves: string[]}>} */
  async list() {
    /** @type {{ids: string[], columns: number[][], texts: string[], moves: string[]}} */
    const { ids, columns, texts, moves } = await this.#file("list", (file) => file.json());
    this.#rows ??= ids.map((id, n) => this.#row([id, ...columns.map((each) => texts[each[n]])]));
    return { rows: this.#rows, moves };
  }

  /**
   * The game with this id or, since tags get corrected, the only one with the same moves.
   * @param {string} id
   * @returns {Promise<Game>}
   */
  async game(id) {
    const stem = id.slice(0, MOVES_IN_ID);
    const shelf = (parseInt(stem, 16) >>> 0) % this.about.games;
    /** @type {(PackedTree & {row: string[], pdn: string, sheet?: string})[]} */
    const games = await this.#file(`games-${shelf}`, (file) => file.json());
    const alike = games.filter(({ row }) => row[0].slice(0, MOVES_IN_ID) === stem);
    const game = alike.find(({ row }) => row[0] === id) ?? (alike.length === 1 && alike[0]);
    if (!game) throw new Trouble(words("games.no-such-game"));
    const tree = unpackTree(game);
    // The PDN of a game without notes may be stored without its moves.
    const plain = game.pdn.endsWith("\n\n*\n");
    const moves = !plain ? "" : notation(lineTo(tree, tree.length - 1).moves, game.counted);
    const written = moves.replaceAll("\u00a0", " ").replace(/(.{60,}?) (?=\d+\.)/g, "$1\n");
    const pdn = written ? game.pdn.replace(/\*\n$/, `${written} *\n`) : game.pdn;
    return { row: this.#row(game.row), tree, pdn, sheet: game.sheet };
  }

  /**
   * The games that reach a position, and their moves from it, the commonest first.
   * @param {string} fen
   * @returns {Promise<{rows: Row[], played: Played[]}>}
   */
  async explore(fen) {
    if (isOpen(fen)) {
      const [black, white] = await Promise.all(eitherTurn(fen).map((each) => this.explore(each)));
      const rows = [...new Set([...black.rows, ...white.rows])];
      return { rows, played: [...black.played, ...white.played] };
    }
    const [{ positions }, keys] = [this.about, this.variantOf(fen)];
    const key = keyOf(fen, keys);
    const name = `positions-${key / (BigInt(keys.prime) / BigInt(positions) + 1n)}`;
    /** @type {[{rows: Row[], moves: string[]}, DataView]} */
    const [{ rows, moves }, entries] = await Promise.all([
      this.list(),
      this.#file(name, async (file) => new DataView(await file.arrayBuffer())),
    ]);
    const number = (/** @type {number} */ end) => entries.getUint32(end - 4) & 0xffffff;
    /** @type {Map<string, Row[]>} */
    const byMove = new Map();
    const games = [];
    for (let at = 0; at < entries.byteLength; at += ENTRY_BYTES) {
      if (entries.getBigUint64(at) >> 8n !== key) continue;
      const [move, game] = [moves[number(at + 10)], number(at + 13)];
      games.push(game);
      if (move) listAt(byMove, move).push(rows[game]);
    }
    const played = [...byMove].map(([move, rows]) => ({ move: unpackLine(fen, move)[0], rows }));
    return {
      rows: games.sort((a, b) => a - b).map((game) => rows[game]),
      played: played.sort((a, b) => b.rows.length - a.rows.length),
    };
  }

  /** @param {string} fen A position of one of the archive's kinds of game. */
  variantOf(fen) {
    return this.#held(fen) ?? this.about.variants[0];
  }

  /** @param {string} fen */
  holdsGameOf(fen) {
    return !!this.#held(fen);
  }

  /**
   * A text as a position's key, if it needs no more than its squares put in order.
   * @param {string} text
   */
  keyIn(text) {
    const [key, tag = ""] = text.match(KEY) ?? [];
    if (!key) return undefined;
    const pieces = piecesOf(key);
    const last = this.#held(key)?.bits.length ?? Infinity;
    const placed = [...pieces.keys()].filter((square) => square >= 1 && square <= last);
    if (placed.length !== key.match(/\d+/g)?.length) return undefined;
    return fenFrom({ pieces, turn: key[0] }) + tag;
  }

  /** @param {string} fen */
  #held(fen) {
    const named = fen.split(":")[3] ?? "american";
    return this.about.variants.find(({ name }) => name === named);
  }

  /** @param {string[]} fields */
  #row([id, black, white, event, year, result, opening, kind = "0"]) {
    const { openings, variants } = this.about;
    if (Object.hasOwn(openings, opening)) opening = openings[opening];
    return { id, black, white, event, year, result, opening, variant: variants[Number(kind)] };
  }

  /**
   * @param {string} name
   * @param {(file: Response) => Promise<any>} parse
   */
  #file(name, parse) {
    const { folder, carried } = this.about;
    const read = (/** @type {Response} */ file) => parse(inflated(file));
    if (!carried) return fetchFile(`${folder}/${name}.bin`, { failure: "games.missing", read });
    return (this.#carried[name] ??= read(new Response(fromBase64(carried[`${name}.bin`]))));
  }
}

/** @param {Response} file */
export function inflated({ body }) {
  return new Response(body?.pipeThrough(new DecompressionStream("deflate")));
}

/**
 * The number under which `library/positions.py` files a position.
 * @param {string} fen
 * @param {Variant} variant
 */
function keyOf(fen, { prime, seed, width, bits }) {
  let [own, other, kings] = [0n, 0n, 0n];
  for (const [square, piece] of piecesOf(fen)) {
    const bit = BigInt(bits[square - 1]);
    if (piece.toUpperCase() === fen[0]) own |= bit;
    else other |= bit;
    if (piece === piece.toUpperCase()) kings |= bit;
  }
  const boards = [BigInt(seed), own, other, kings].reduce(
    (all, each) => (all << BigInt(width)) | each,
  );
  return (boards * 2n + BigInt(fen[0] === "B")) % BigInt(prime);
}

/**
 * @param {PackedTree} game One without variations has a line and its notes.
 * @returns {Tree}
 */
function unpackTree({ start, counted, line, notes, places }) {
  if (!places) {
    const tree = branched(treeFrom(start, counted), 0, unpackLine(start, line));
    for (const note of notes) {
      const place = tree[note.after + 1];
      Object.assign(place, note, { children: place.children });
    }
    return tree;
  }
  /** @type {Tree} */
  const tree = [];
  for (const place of places) {
    const parent = tree[place.after];
    const [move] = unpackLine(`${parent?.move?.fen ?? parent?.start}`, place.move ?? "");
    parent?.children.push(tree.length);
    tree.push({ ...place, move, children: [] });
  }
  return tree;
}
