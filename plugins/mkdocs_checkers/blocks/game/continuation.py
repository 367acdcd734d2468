"""A fence whose moves go on from an earlier game of the page."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import reduce

from checkers_rules import Position
from checkers_rules.pdn import Record
from checkers_rules.reading import Reading, read
from checkers_rules.reading.games import read_games_from
from checkers_rules.reading.ledger import accounted
from checkers_rules.reading.plies import number_of, span_of

from ...faults import BlockError, Fault, faults_in


def rest_of(earlier: Record, found: Reading, text: str) -> Record | None:
    """The one game `found` in `text`, if it has no position of its own and no other players."""
    if not found.games or found.games[0].variant is not earlier.variant:
        found = read(text, variant=earlier.variant)  # The game above may have named its own kind.
    if len(found.games) != 1 or found.diagram or found.games[0].variant is not earlier.variant:
        return None
    tags = found.games[0].tags
    others = (
        tags[n] != earlier.tags[n] for n in ("Black", "White") if n in tags and n in earlier.tags
    )
    return None if "FEN" in tags or any(others) else found.games[0]


def read_continuation(
    text: str, counted: int | None, told: Sequence[Record], line: int
) -> tuple[Record, int]:
    """The whole game, and how many of its plies come before `text`, which starts on `line`.

    Its first move follows `counted` plies, or else the end. It goes on from the first that it fits
    of the records `told`, so a game can be taken up again after a fence that strayed from it.
    """
    failures = []
    for earlier in told:
        moves = earlier.mainline()
        plies = len(moves) if counted is None else counted - earlier.root.counted
        if not 0 <= plies <= len(moves):
            cause = f"moves that start at {number_of(counted or 0)} cannot go on from"
            cause += f" {span_of(earlier)}; give the moves between, or a FEN"
            failures.append([Fault(line + _first_move_line(text), cause)])
            continue
        found = read_games_from(reduce(Position.play, moves[:plies], earlier.root.position), text)
        if not (found := accounted(found, text)).flaws:
            return earlier.continued(plies, found.games[0]), plies
        failures.append(faults_in(found, line))
    raise BlockError(*failures[0])


def _first_move_line(text: str) -> int:
    rows = text.split("\n")
    return next((n for n, row in enumerate(rows) if re.match(r"\s*[a-h]?[0-9]", row)), 0)
