"""What reading a diagram gives."""

from __future__ import annotations

from dataclasses import dataclass

from ..errors import CheckersError
from ..grid import Grid
from ..phrases import Phrase, phrase
from ..position import Position
from ..sides import Side
from ..variants import AMERICAN, Variant


class DiagramError(CheckersError):
    """A fault in a position or its options, at a line's `index`. Its `line` counts from 1."""

    def __init__(self, cause: str, index: int = 0, say: Phrase | None = None) -> None:
        super().__init__(cause)
        self.cause, self.line = cause, index + 1
        self.say = say or phrase("error.diagram", line=self.line)


@dataclass(frozen=True)
class Diagram:
    """What a text diagram shows. The numbering key has no `position`."""

    position: Position | None
    caption: tuple[str, ...] = ()
    turn: Side | None = None
    """The side to move, if the caption states it. Otherwise `position` has the first mover's."""
    top: Side = Side.BLACK
    key_of: Variant = AMERICAN
    """The game whose numbering it shows, if it has no `position`."""


def square_drawn(place: int, top: Side, grid: Grid) -> int:
    """The number of the dark square that comes at `place`, from 0, in reading order."""
    return grid.drawn[place if top is Side.BLACK else -1 - place]
