"""Whether a side can still force a win or a draw, as far as a short search can prove."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice
from math import inf
from typing import NamedTuple

from .. import endgames
from ..moves import Move
from ..position import Position
from ..proof import aims
from ..proof.search import Budget, OutOfNodes, Search, first_to_succeed
from ..sides import Side


class ProvedResult(NamedTuple):
    """`kept` is None if nothing is proved. Otherwise `line` forces the end, or a table ending."""

    kept: bool | None
    line: tuple[Move, ...] = ()
    nodes: int = 0
    """How many positions the proof took."""


@lru_cache(maxsize=4096)
def search_result(
    position: Position,
    quiet: int,
    side: Side,
    to_win: bool,
    depth: int,
    nodes: int,
    near: int,
) -> ProvedResult:
    """Can `side` force a win, or else at least a draw? Five pieces are looked up to ply `near`."""
    ours, theirs = (aims.win, aims.hold) if to_win else (aims.hold, aims.win)
    budget = Budget(nodes)
    searches = [
        Search(position, player, aim(player, position.variant, near=near), budget, quiet)
        for player, aim in ((side, ours), (side.opponent, theirs))
    ]
    try:
        found = first_to_succeed(searches, depth)
    except OutOfNodes:
        return ProvedResult(None)
    if not found:
        return ProvedResult(None)
    spent, budget.nodes = int(nodes - budget.nodes), inf  # The line is searched already.
    playing = position.turn is found.side and position.boards[1] and not found.start.draw
    if playing and not position.variant.has_tables:
        found.depth = max(1, found.depth)  # In a standoff, one move shows how it is held.
    return ProvedResult(found.side is side, tuple(found.main_line()), spent)


def continued_by_tables(position: Position, line: tuple[Move, ...], plies: int) -> tuple[Move, ...]:
    """A proof's `line`, and up to `plies` of the table ending that it reaches, if that is won."""
    end = position.after(line)
    if not (known := endgames.probe(end)):
        return line
    more = plies - len(line) if known.plies else 1 - len(line)
    return (*line, *islice(endgames.best_play(end), max(0, more)))
