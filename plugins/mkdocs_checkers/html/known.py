"""The positions and moves that a page carries, so that a board answers without Python."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from checkers_rules import Position
from checkers_rules.protocol.packing import pack_positions
from checkers_rules.protocol.positions import first_positions

from ..board import Board
from .tags import data

_PLIES_EMBEDDED = 200  # further on in a game, leaving its line waits for Python


def known_data(board: Board, more: Iterable[Position] = ()) -> str:
    """Attributes with two plies from the board, and every line that is written."""
    known = [*chain.from_iterable(map(first_positions, board.starts)), *more]
    if board.opens:
        known += first_positions(board.positions[board.opens])
    known += (step.position.play(step.move) for step in board.steps)
    known += (step.position for step in board.steps if step.after is None)
    known += board.positions[: _PLIES_EMBEDDED + 1]
    steps = []
    for step in board.steps:
        # A line that sets the turn has its own position in the place of an earlier step.
        afresh = step.after is None and step.position.turn is not board.turn
        steps.append((step.position.key() if afresh else step.after, str(step.move)))
    opens = data("opens", board.opens) if board.opens else ""
    drawn = "" if board.turn else data("drawn", board.fen)
    return _packed(tuple(known)) + data("steps", steps) + opens + drawn


@lru_cache(maxsize=512)  # Each language and each rebuild has the same boards.
def _packed(positions: tuple[Position, ...]) -> str:
    return data("known", pack_positions(positions))
