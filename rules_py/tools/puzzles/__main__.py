"""Audit docs/assets/puzzles.tsv, and fill it up from engine games: `make puzzles`.

Readers' results are kept under the puzzles' IDs, so one that fails the audit stays, as retired.
Every search is limited by nodes or depth, so a seed and an engine always give the same file.
"""

import argparse
import csv
from bisect import insort
from collections.abc import Iterator
from itertools import count, islice
from multiprocessing.pool import Pool
from operator import itemgetter
from pathlib import Path

from checkers_rules import Position
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.puzzles import Puzzle, difficulty_of, rating_of

from .audit import audited
from .collection import Collection
from .mining import found_in

FILE = Path(__file__).parents[3] / "docs/assets/puzzles.tsv"
HEADER = "fen", "goal", "depth", "difficulty", "theme", "id", "retired", "computed_refutations"
SIZE = 2_000
_GAMES_AT_ONCE = 40

Row = dict[str, str]


def row_of(puzzle: Puzzle, refutations: str) -> Row:
    start, _, depth = puzzle.exercise
    cells = start.fen(), puzzle.goal, str(depth), difficulty_of(rating(puzzle)), puzzle.theme
    return dict(zip(HEADER, (*cells, "", "", refutations), strict=True))


def rating(puzzle: Puzzle) -> int:
    return rating_of(puzzle.exercise.start, puzzle.solution)


def checked(row: Row) -> tuple[Row, Puzzle | None]:
    """The row as it should now stand, and its puzzle if that is still served."""
    if not row.get("retired"):
        start, goal = Position.from_fen(row["fen"]), read_goal(row["goal"])
        exercise = Exercise(start, goal, int(row["depth"]))
        puzzle = Puzzle(exercise, row["goal"], tuple(exercise.check()))
        if refutations := audited(puzzle):
            return row | {"computed_refutations": refutations}, puzzle
    return row | {"retired": "yes", "computed_refutations": ""}, None


def mined(pool: Pool, seed: int, collection: Collection) -> Iterator[tuple[Puzzle, str]]:
    """Ever more puzzles that pass the audit and that the collection wants."""
    for first in count(0, _GAMES_AT_ONCE):
        seeds = [f"{seed} {game}" for game in range(first, first + _GAMES_AT_ONCE)]
        found = [each for game in pool.map(found_in, seeds) for each in game]
        wanted = list(filter(collection.wants, found))
        for puzzle, refutations in zip(wanted, pool.map(audited, wanted, 1), strict=True):
            if refutations and collection.wants(puzzle):
                collection.add(puzzle)
                yield puzzle, refutations
        print(f"{first + _GAMES_AT_ONCE} games: {len(collection.held)} puzzles", flush=True)


def write(rows: list[Row]) -> None:
    lines = ["\t".join(row.get(name) or "" for name in HEADER).rstrip() for row in rows]
    FILE.write_text("\n".join(["\t".join(HEADER), *lines, ""]), encoding="utf-8")


def main(pool: Pool, seed: int) -> None:
    rows, collection = [], Collection()
    FILE.touch()  # It is deleted to mine a whole new set.
    table = csv.DictReader(FILE.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    for row, puzzle in pool.imap(checked, table, 4):
        rows.append(row)
        if puzzle:
            collection.add(puzzle)
        if len(rows) % 100 == 0:
            print(f"{len(rows)} audited: {len(collection.held)} kept", flush=True)
    write(rows)
    known, new = {row["fen"] for row in rows}, list[tuple[int, Row]]()
    fresh = (
        each for each in mined(pool, seed, collection) if each[0].exercise.start.fen() not in known
    )
    for puzzle, refutations in islice(fresh, max(0, SIZE - len(collection.held))):
        insort(new, (rating(puzzle), row_of(puzzle, refutations)), key=itemgetter(0))
        write(rows + [row for _, row in new])  # So a run that is stopped keeps what it found.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    with Pool() as workers:
        main(workers, parser.parse_args().seed)
