"""The two sides and the geometry of the 32 dark squares.

Rows and columns count from 0 at the top left, with Black at the top:

    .  1  .  2  .  3  .  4
    5  .  6  .  7  .  8  .
             ...
   29  . 30  . 31  . 32  .
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from types import MappingProxyType

from .errors import PositionError, quoted


class Side(Enum):
    """A player. Black starts on 1-12 and moves first."""

    BLACK = "black"
    WHITE = "white"

    __hash__ = object.__hash__  # Enum's own is written in Python, and sides are keys in hot loops.

    @property
    def opponent(self) -> Side:
        """The other side."""
        return Side.WHITE if self is Side.BLACK else Side.BLACK

    def __str__(self) -> str:
        return self.value.capitalize()


SQUARES = range(1, 33)

KING_ROW: Mapping[Side, tuple[int, ...]] = MappingProxyType(
    {Side.BLACK: (29, 30, 31, 32), Side.WHITE: (1, 2, 3, 4)}
)
"""Where each side's men are crowned."""

MAIN_ROAD = (4, 8, 11, 15, 18, 22, 25, 29)
"""The long diagonal, from one single corner to the other."""

DOUBLE_CORNERS = ((1, 5), (28, 32))
"""Black's double corner, then White's."""


def check_side(side: Side) -> None:
    """Raise `PositionError` unless `side` is a `Side`, so that "black" never passes for White."""
    if not isinstance(side, Side):
        raise PositionError(f"expected Side.BLACK or Side.WHITE, not {quoted(side)}")


def check_square(square: int) -> None:
    """Raise `PositionError` unless `square` is the number of a square."""
    if isinstance(square, bool) or not isinstance(square, int) or square not in SQUARES:
        cause = f"there is no square {quoted(square)}: squares run from 1 to 32"
        raise PositionError(cause).saying("error.square", square=quoted(square))


def coordinates(square: int) -> tuple[int, int]:
    """The row and column of a square.

    >>> coordinates(1), coordinates(29)
    ((0, 1), (7, 0))
    """
    check_square(square)
    row, place = divmod(square - 1, 4)
    return row, 2 * place + (row + 1) % 2


def square_at(row: int, column: int) -> int | None:
    """The square in that row and column, or None if it is light or off the board."""
    if type(row) is not int or type(column) is not int:
        raise PositionError(f"a row and a column are whole numbers, not {quoted((row, column))}")
    if 0 <= row < 8 and 0 <= column < 8 and (row + column) % 2:
        return 4 * row + column // 2 + 1
    return None


def opposite(square: int) -> int:
    """Where a square lies once the board is turned round."""
    return len(SQUARES) + 1 - square


def steps(square: int, side: Side) -> tuple[int, ...]:
    """The squares, ascending, to which a man of `side` steps on an empty board.

    >>> steps(22, Side.WHITE), steps(12, Side.BLACK)
    ((17, 18), (16,))
    """
    check_side(side)
    row, column = coordinates(square)
    row += 1 if side is Side.BLACK else -1
    return tuple(filter(None, (square_at(row, column - 1), square_at(row, column + 1))))


def is_step(origin: int, target: int) -> bool:
    """Whether two squares touch on a diagonal."""
    return any(target in steps(origin, side) for side in Side)


def jumped_square(origin: int, landing: int) -> int | None:
    """The square that a hop passes over, or None if the two are not a hop apart."""
    row, column = coordinates(origin)
    to_row, to_column = coordinates(landing)
    if abs(to_row - row) == abs(to_column - column) == 2:
        return square_at((row + to_row) // 2, (column + to_column) // 2)
    return None
