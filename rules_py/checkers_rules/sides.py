"""The two players."""

from __future__ import annotations

from enum import Enum

from .errors import PositionError, quoted


class Side(Enum):
    """A player. In American checkers, Black starts on 1-12 and moves first."""

    BLACK = "black"
    WHITE = "white"

    __hash__ = object.__hash__  # Enum's own is written in Python, and sides are keys in hot loops.

    @property
    def opponent(self) -> Side:
        """The other side."""
        return Side.WHITE if self is Side.BLACK else Side.BLACK

    def __str__(self) -> str:
        return self.value.capitalize()


def check_side(side: Side) -> None:
    """Raise `PositionError` unless `side` is a `Side`, so that "black" never passes for White."""
    if not isinstance(side, Side):
        raise PositionError(f"expected Side.BLACK or Side.WHITE, not {quoted(side)}")
