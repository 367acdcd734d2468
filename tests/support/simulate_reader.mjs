// The ratings of simulated readers after 50 puzzles each, by the product's own chooser and rating.
// Usage: node simulate_reader.mjs INDEX STRENGTH READERS [NOISE]
// A reader solves a puzzle with Elo's chance. Its real difficulty is off by up to NOISE points.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import process from "node:process";
import { PuzzleSet } from "../../plugins/mkdocs_checkers/web/learner/puzzle-set.js";
import { nearest } from "../../plugins/mkdocs_checkers/web/widgets/puzzles/choosing.js";
import { ratingOf } from "../../plugins/mkdocs_checkers/web/learner/rating.js";

const [index, strength, readers, noise = 0] = process.argv.slice(2);
const entries = await new PuzzleSet(JSON.parse(readFileSync(index, "utf8"))).entries();

/** A number from 0 to 1 that depends only on its seed. */
const lot = (...seed) => createHash("sha256").update(`${seed}`).digest().readUInt32BE() / 2 ** 32;

function simulate(reader) {
  const attempts = [];
  while (attempts.length < 50) {
    const { key, rating } = nearest(entries, attempts);
    const real = rating + noise * (2 * lot(reader, key) - 1);
    const chance = 1 / (1 + 10 ** ((real - strength) / 400));
    const solved = lot(strength, reader, attempts.length) < chance;
    attempts.push({ item: key, rating, solved, grade: solved ? "clean" : "missed" });
  }
  return ratingOf(attempts).rating;
}

process.stdout.write(JSON.stringify(Array.from({ length: readers }, (_, seed) => simulate(seed))));
