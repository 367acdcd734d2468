"""Fill our problem book up with mined endings and strokes: `make problems`.

Readers' results are kept under the problems' IDs, so what the book already holds stays as it is.
"""

import argparse
import csv
import random
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from checkers_rules import Position
from checkers_rules.pdn import Record, read_games, write_game
from checkers_rules.puzzles import Puzzle, rating_of

from ..puzzles.audit import audited
from ..puzzles.collection import LEAST_DISTANCE, pieces_of
from .endings import KINDS, endings_of
from .records import LANGUAGES, Words, ending_record, stroke_record
from .strokes import PIECES, Origin, idea_of, strokes_in

FOLDER = Path(__file__).parents[3] / "docs/assets"
SIZE = 100
_SHARE_OF_STROKES = 0.3
_DIFFICULTIES = "easy", "medium", "hard"

Writer = Callable[[Words], Record]


class Seen:
    """The positions of our puzzles and problems. A new one differs from each by two pieces."""

    def __init__(self, positions: Iterable[Position]) -> None:
        self._held = list(map(pieces_of, positions))

    def is_new(self, puzzle: Puzzle) -> bool:
        pieces = pieces_of(puzzle.exercise.start)
        return all(len(pieces ^ other) >= LEAST_DISTANCE for other in self._held)

    def add(self, puzzle: Puzzle) -> None:
        """With its later turns, so that the end of one problem is not set as another."""
        self._held += map(pieces_of, puzzle.exercise.start.along(puzzle.solution)[::2])


def strokes(
    found: Iterable[tuple[Puzzle, Origin]], seen: Seen, held: list[Record]
) -> Iterator[Writer]:
    """Those that pass the audit. No two share a game, or their first move and longest jump."""
    used: list[object] = [idea_of(r.root.position, r.mainline()) for r in held if r.mainline()]
    for puzzle, origin in found:
        marks = id(origin.game), idea_of(puzzle.exercise.start, puzzle.solution)
        is_fresh = seen.is_new(puzzle) and not any(mark in used for mark in marks)
        if is_fresh and (refutations := audited(puzzle)):
            used += marks
            seen.add(puzzle)
            yield partial(stroke_record, puzzle, origin, refutations)


def endings(rng: random.Random, seen: Seen) -> Iterator[Writer]:
    """One of each kind in turn, for as long as it gives any."""
    sources = deque(filter(seen.is_new, endings_of(kind, rng)) for kind in KINDS)
    while sources:
        if puzzle := next(source := sources.popleft(), None):
            sources.append(source)
            seen.add(puzzle)
            yield partial(ending_record, puzzle)


def place_of(text: str) -> tuple[int, bool, int]:
    """From easy to hard. The books' problems close each difficulty."""
    [record] = read_games(text)
    is_mined = "Goal" in record.tags
    rating = rating_of(record.root.position, record.mainline()) if is_mined else 0
    return _DIFFICULTIES.index(record.tags["Difficulty"]), not is_mined, rating


def text_of(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def main(size: int, seed: int) -> None:
    held = read_games(text_of("problems.pdn"))
    puzzles = csv.DictReader(text_of("puzzles.tsv").splitlines(), delimiter="\t")
    fens = [*(record.fen for record in held), *(row["fen"] for row in puzzles)]
    seen = Seen(map(Position.from_fen, fens))
    wanted = max(0, size - len(held))
    games = read_games(text_of("games/tinsley.pdn"))
    found = (each for plies in PIECES for each in strokes_in(games, plies))
    new = list(islice(strokes(found, seen, held), round(wanted * _SHARE_OF_STROKES)))
    new += islice(endings(random.Random(seed), seen), wanted - len(new))
    for name, words in LANGUAGES.items():
        # An empty line parts the records, and each keeps its own text.
        texts = text_of(name).strip().split("\n\n")
        texts += (write_game(write(words)).strip().replace("\n\n", "\n") for write in new)
        (FOLDER / name).write_text("\n\n".join(sorted(texts, key=place_of)) + "\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=SIZE, help="how many problems the book holds")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    main(given.size, given.seed)
