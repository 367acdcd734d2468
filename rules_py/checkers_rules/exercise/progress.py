"""What a solver is told after a right move that does not yet reach the goal."""

from collections.abc import Sequence

from .. import endgames
from ..game import REPETITIONS
from ..phrases import Phrase, phrase
from ..position import Position
from .goal import Goal


def tell_progress(goal: Goal, positions: Sequence[Position]) -> Phrase:
    """How far off the win is in the last of `positions`, if the tables know, or if too far."""
    *history, position = positions
    if goal.kind == "win" and not position.variant.has_tables:
        repeated = max(map(positions.count, positions[-2:])) >= REPETITIONS
        return phrase("verdict.too-late" if repeated else "verdict.keep-going")
    known = endgames.probe(position) if goal.kind == "win" else None
    if not (known and known.plies):
        return phrase("verdict.keep-going")
    if endgames.probe(position, history=history) not in (known, None):
        return phrase("verdict.too-late")
    return phrase("verdict.win-in", count=(known.plies + 1) // 2)
