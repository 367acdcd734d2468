"""Audit our puzzle sets, and fill them up from engine games: `make puzzles`.

Readers' results are kept under the puzzles' IDs, so one that fails the audit stays, as retired.
Every search is limited by nodes or depth, so a seed and an engine always give the same file.
"""

import argparse
import csv
from bisect import insort
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from multiprocessing.pool import Pool
from operator import itemgetter
from pathlib import Path

from checkers_rules import Position
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.puzzles import Puzzle, difficulty_of
from checkers_rules.variants import VARIANTS, Variant

from .audit import audited
from .collection import Collection
from .mining import found_in

FOLDER = Path(__file__).parents[3] / "docs/assets"
HEADER = "fen", "goal", "depth", "difficulty", "theme", "id", "retired", "computed_refutations"
MAIN_SIZE, OTHER_SIZE = 2_000, 105
_GAMES_AT_ONCE = 10

Row = dict[str, str]


def row_of(puzzle: Puzzle, refutations: str) -> Row:
    start, _, depth = puzzle.exercise
    cells = start.fen(), puzzle.goal, str(depth), difficulty_of(puzzle.rating), puzzle.theme
    return dict(zip(HEADER, (*cells, "", "", refutations), strict=True))


def set_of(variant: Variant) -> tuple[Path, int]:
    """A game's file, and how many puzzles it serves."""
    if variant.implied:
        return FOLDER / "puzzles.tsv", MAIN_SIZE
    return FOLDER / f"puzzles-{variant}.tsv", OTHER_SIZE


def checked(variant: Variant, row: Row) -> tuple[Row, Puzzle | None]:
    """The row as it should now stand, and its puzzle if that is still served."""
    if not row.get("retired"):
        start, goal = Position.from_fen(row["fen"], variant), read_goal(row["goal"])
        exercise = Exercise(start, goal, int(row["depth"]))
        puzzle = Puzzle(exercise, row["goal"], tuple(exercise.check()))
        if refutations := audited(puzzle):
            return row | {"computed_refutations": refutations}, puzzle
    return row | {"retired": "yes", "computed_refutations": ""}, None


def mined(
    pool: Pool, variant: Variant, seed: int, collection: Collection
) -> Iterator[tuple[Puzzle, str]]:
    """Ever more puzzles that pass the audit and that the collection wants."""
    for first in count(0, _GAMES_AT_ONCE):
        seeds = [f"{seed} {game}{variant.tag}" for game in range(first, first + _GAMES_AT_ONCE)]
        found = [each for game in pool.map(partial(found_in, variant), seeds) for each in game]
        wanted = list(filter(collection.wants, found))
        for puzzle, refutations in zip(wanted, pool.map(audited, wanted, 1), strict=True):
            if refutations and collection.wants(puzzle):
                collection.add(puzzle)
                yield puzzle, refutations
        print(f"{first + _GAMES_AT_ONCE} games: {len(collection.held)} puzzles", flush=True)


def write(file: Path, variant: Variant, rows: list[Row]) -> None:
    header = HEADER if variant.implied else ("variant", *HEADER)
    named = (row | {"variant": variant.name} for row in rows)
    lines = ["\t".join(row.get(name) or "" for name in header).rstrip() for row in named]
    file.write_text("\n".join(["\t".join(header), *lines, ""]), encoding="utf-8")


def main(pool: Pool, variant: Variant, seed: int) -> None:
    file, size = set_of(variant)
    print(file.name, flush=True)
    rows, collection = [], Collection(size)
    file.touch()  # It is deleted to mine a whole new set.
    table = csv.DictReader(file.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    for row, puzzle in pool.imap(partial(checked, variant), table, 4):
        rows.append(row)
        if puzzle:
            collection.add(puzzle)
        if len(rows) % 100 == 0:
            print(f"{len(rows)} audited: {len(collection.held)} kept", flush=True)
    write(file, variant, rows)
    known, new = {row["fen"] for row in rows}, list[tuple[int, Row]]()
    fresh = (
        each
        for each in mined(pool, variant, seed, collection)
        if each[0].exercise.start.fen() not in known
    )
    for puzzle, refutations in islice(fresh, max(0, size - len(collection.held))):
        insort(new, (puzzle.rating, row_of(puzzle, refutations)), key=itemgetter(0))
        write(file, variant, rows + [row for _, row in new])  # A stopped run keeps its finds.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--variant", choices=VARIANTS, help="only this game's set")
    given = parser.parse_args()
    with Pool() as workers:
        for name in [given.variant] if given.variant else VARIANTS:
            main(workers, VARIANTS[name], given.seed)
