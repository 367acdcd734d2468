"""What a solver is told after a right move that does not yet reach the goal."""

from collections.abc import Sequence

from .. import endgames
from ..phrases import Phrase, phrase
from ..position import Position
from .goal import Goal


def tell_progress(goal: Goal, positions: Sequence[Position]) -> Phrase:
    """How far off the win is in the last of `positions`, if the tables know."""
    *history, position = positions
    known = endgames.probe(position) if goal.kind == "win" else None
    if not (known and known.plies):
        return phrase("verdict.keep-going")
    if endgames.probe(position, history=history) not in (known, None):
        return phrase("verdict.too-late")
    return phrase("verdict.win-in", count=(known.plies + 1) // 2)
