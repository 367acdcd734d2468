"""What reading a text gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..diagram import Diagram, DiagramError
from ..errors import CheckersError
from ..pdn import PdnError, Record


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

    def moved(self, lines: int) -> Reading:
        """The reading of the same text, had so many `lines` stood above it."""
        for error in (flaw.error for flaw in self.flaws):
            if isinstance(error, DiagramError | PdnError):
                error.line += lines
            if error.say and isinstance(line := error.say["values"].get("line"), int):
                error.say["values"]["line"] = line + lines
        return self._replace(flaws=[flaw._replace(line=flaw.line + lines) for flaw in self.flaws])


def flaw_on(line: int, cause: str, error: CheckersError | None = None) -> Flaw:
    """A flaw on a line that is counted from 0."""
    return Flaw(line + 1, cause, error if error and error.say else DiagramError(cause, line))


def shown(diagram: Diagram | None) -> Reading:
    return Reading(diagram, notes=diagram.caption if diagram else ())


def reading_of(games: Sequence[Record]) -> Reading:
    flaws = [Flaw(error.line, error.cause, error) for game in games for error in game.errors]
    return Reading(games=games, flaws=flaws)
