"""What reading a text gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..diagram import Diagram
from ..errors import CheckersError
from ..pdn import Record


class Flaw(NamedTuple):
    """A fault on a line, counted from 1. Its `error` has a phrase for a reader."""

    line: int
    cause: str
    error: CheckersError


class Reading(NamedTuple):
    """A position, games or flaws. With none of them, the text is not about checkers."""

    diagram: Diagram | None = None
    """The position that is drawn or given as a FEN, or the numbering key."""
    games: Sequence[Record] = ()
    """Every game, those with errors too."""
    flaws: Sequence[Flaw] = ()
    notes: tuple[str, ...] = ()
    """The lines of words that stand round the position or the moves."""
    first_move: int = 1


def reading_of(games: Sequence[Record]) -> Reading:
    flaws = [Flaw(error.line, error.cause, error) for game in games for error in game.errors]
    return Reading(games=games, flaws=flaws)
