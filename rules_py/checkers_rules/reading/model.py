"""What reading a text gives."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from ..diagram import Diagram, DiagramError
from ..pdn import PdnError, Record
from ..pdn.other_games import contradiction
from ..variants import Variant


class Reading(NamedTuple):
    """A position, games or errors. With none of them, the text is not about checkers."""

    diagram: Diagram | None = None
    """The position that is drawn or given as a FEN, or the numbering key."""
    games: Sequence[Record] = ()
    """Every game, those with errors too."""
    flaws: Sequence[DiagramError | PdnError] = ()
    """Its errors, each with a `line`, counted from 1, and a `cause`."""
    notes: tuple[str, ...] = ()
    """The lines of words that stand round the position or the moves."""

    def moved(self, lines: int) -> Reading:
        """Renumber the errors, for a text that has so many `lines` above it."""
        for error in self.flaws:
            error.line += lines
            if error.say and isinstance(line := error.say["values"].get("line"), int):
                error.say["values"]["line"] = line + lines
        return self

    def only_of(self, variant: Variant) -> Reading:
        """With an error in each game whose tags name another `variant`."""
        games, flaws = list(self.games), list(self.flaws)
        for index, game in enumerate(games):
            if error := contradiction(game, variant):
                games[index] = copy(game)  # A file's reading is shared by its fences.
                games[index].errors = [error, *game.errors]
                flaws.append(error)
        return self._replace(games=games, flaws=sorted(flaws, key=lambda flaw: flaw.line))


def shown(diagram: Diagram | None) -> Reading:
    return Reading(diagram, notes=diagram.caption if diagram else ())


def reading_of(games: Sequence[Record]) -> Reading:
    return Reading(games=games, flaws=[error for game in games for error in game.errors])


def joined(readings: Iterable[Reading]) -> Reading:
    """The first reading, with the games and errors of them all."""
    found = list(readings) or [Reading()]
    games = [game for each in found for game in each.games]
    return found[0]._replace(games=games, flaws=[error for each in found for error in each.flaws])
