"""Where a position lies in the tables. The generator and the reader share this.

Each side numbers the squares 0 to 31 from its own back row, so one table serves both colours. A
set of like pieces is ranked among all sets of its size, and the ranks of the four sets are the
digits of the position's index.

A class of five pieces is cut into parts, by the highest square of its first set. That is a man's
where there is one, so play stays in a part for many moves.
"""

from functools import cache
from itertools import pairwise
from math import comb, prod
from typing import NamedTuple

from ..board.bitboards import squares_of

SMALL = 4
"""Every ending of so many pieces or fewer is in the tables, which are small."""

MOST_PIECES = 5
"""Of these, the tables have three against two."""

SLOW_SQUARES = (5, 12)
"""Shortest wins can outlast a fresh count only if two kings and a man on one of these squares,
numbered as Black's, face two kings. The generator checks this."""

TO_END, TO_RESET = SECTIONS = range(2)
"""A file has each position's distance to the end of the game, then to the count's next reset."""

KING_SQUARES = 32
MAN_SQUARES = 28  # A man is never on its king row.


class Material(NamedTuple):
    """A class of positions: how many pieces the side to move has, and its opponent."""

    men: int
    other_men: int
    kings: int
    other_kings: int

    @property
    def name(self) -> str:
        """As in the names of its files.

        >>> Material(men=0, other_men=1, kings=2, other_kings=1).name
        '2K0m-1K1m'
        """
        return f"{self.kings}K{self.men}m-{self.other_kings}K{self.other_men}m"

    @property
    def shape(self) -> tuple[int, ...]:
        """How many ranks each of the four sets has."""
        return tuple(map(comb, (MAN_SQUARES, MAN_SQUARES, KING_SQUARES, KING_SQUARES), self))

    @property
    def parts(self) -> list["Part"]:
        """Its files, in order. Three to move against two have none, as one ply settles them."""
        size = prod(self.shape)
        if sum(self) <= SMALL:
            return [Part(f"{self.name}.bin", 0, size)]
        if self.men + self.kings == 3:
            return []
        first = next(place for place, count in enumerate(self) if count)
        count, stride = self[first], size // self.shape[first]
        starts = [comb(top, count) * stride for top in range(count - 1, KING_SQUARES + 1)]
        return [
            Part(f"{self.name}.{square}.bin", start, stop)
            for square, (start, stop) in enumerate(pairwise(starts), count)
            if start < size
        ]


class Part(NamedTuple):
    """A file, which has a class's entries from index `start` up to `stop`."""

    name: str
    start: int
    stop: int

    @property
    def header(self) -> bytes:
        """How the unpacked file begins, so that no other file or format can pass for it."""
        return f"checkers endgames 2 {self.name}\n".encode()


@cache  # Bounded: a set has at most three pieces.
def rank(board: int, black: bool) -> int:
    """The place of a set of one side's pieces among the sets of that size, in colex order."""
    squares = sorted(square - 1 if black else 32 - square for square in squares_of(board))
    return sum(comb(square, place) for place, square in enumerate(squares, 1))
