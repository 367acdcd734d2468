"""How hard a puzzle is, computed from its solution. No reader's results go into it."""

from collections.abc import Sequence
from math import log2

from ..moves import Move
from ..position import Position

_EASIEST, _POINTS = 350, 130
_LATER = 0.75  # Each move found makes the next one easier.
_ARMIES_TO_AN_EFFORT = 10 / 12  # A board so full adds as much as a choice of two moves.
_CAPTURE, _STEP, _SACRIFICE = 0.7, 1.0, 1.3  # Readers try captures first, and sacrifices last.


def rating_of(start: Position, solution: Sequence[Move]) -> int:
    """A number on the scale of players' ratings: about 700 for the easiest, and 2000 is hard.

    >>> start = Position.from_fen("B:W15,16,21,30:B2,4,5,7")
    >>> rating_of(start, [Move((7, 11)), Move((15, 8)), Move((4, 11, 20))])
    1050
    """
    foresight = log2(len(solution) or 1)  # Even forced moves have to be seen.
    crowding = len(start.pieces()) / (_ARMIES_TO_AN_EFFORT * start.variant.grid.army)
    effort, weight = foresight + crowding, 1.0
    positions = start.along(solution)
    for before, move, after in zip(positions[::2], solution[::2], positions[1::2], strict=False):
        offers = any(reply.captures for reply in after.legal_moves())
        kind = _CAPTURE if move.captures else _SACRIFICE if offers else _STEP
        if choice := log2(len(before.legal_moves())):
            effort += weight * kind * choice
            weight *= _LATER
    return round(_EASIEST + int(_POINTS * effort), -1)


def difficulty_of(rating: int) -> str:
    return "easy" if rating < 1200 else "medium" if rating < 1450 else "hard"
