"""Where a position lies in the tables. The generator and the reader share this.

Each side numbers the squares 0 to 31 from its own back row, so one table serves both colours. A
set of like pieces is ranked among all sets of its size, and the ranks of the four sets are the
digits of the position's index.
"""

from functools import cache
from math import comb
from typing import NamedTuple

from ..bitboards import squares_of

MOST_PIECES = 4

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
        """The name of the class's file.

        >>> Material(men=0, other_men=1, kings=2, other_kings=1).name
        '2K0m-1K1m.bin'
        """
        return f"{self.kings}K{self.men}m-{self.other_kings}K{self.other_men}m.bin"

    @property
    def header(self) -> bytes:
        """How the unpacked file begins, so that no other file or format can pass for it."""
        return f"checkers endgames 1 {self.name}\n".encode()

    @property
    def shape(self) -> tuple[int, ...]:
        """How many ranks each of the four sets has."""
        return tuple(map(comb, (MAN_SQUARES, MAN_SQUARES, KING_SQUARES, KING_SQUARES), self))


@cache  # Bounded: a set has at most three pieces.
def rank(board: int, black: bool) -> int:
    """The place of a set of one side's pieces among the sets of that size, in colex order."""
    squares = sorted(square - 1 if black else 32 - square for square in squares_of(board))
    return sum(comb(square, place) for place, square in enumerate(squares, 1))
