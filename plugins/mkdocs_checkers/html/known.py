"""The positions and moves that a page carries, so that a board answers without Python."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate

from checkers_rules import Position
from checkers_rules.protocol.packing import pack_positions
from checkers_rules.protocol.positions import first_positions

from ..board import Board
from .tags import data

_PLIES_EMBEDDED = 200  # further on in a game, leaving its line waits for Python


def known_data(board: Board, more: Iterable[Position] = ()) -> str:
    """Attributes with two plies from the board, and every line that is written."""
    assert board.position
    known = [*first_positions(board.position), *more]
    if board.opens and (shown := board.opened.position):
        known += first_positions(shown)
    known += (step.position.play(step.move) for step in board.steps)
    known += (step.position for step in board.steps if step.after is None)
    known += accumulate(board.score[:_PLIES_EMBEDDED], Position.play, initial=board.position)
    # A line that the other side starts has its own position in the place of an earlier step.
    steps = [
        (
            step.position.fen()
            if step.after is None and step.position != board.position
            else step.after,
            str(step.move),
        )
        for step in board.steps
    ]
    opens = data("opens", board.opens) if board.opens else ""
    return data("known", pack_positions(known)) + data("steps", steps) + opens
