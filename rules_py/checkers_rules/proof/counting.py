"""Who is ahead. Pieces are counted, but a flying king is too strong to pass for a man."""

from ..board.rules import Boards
from ..position import Position
from ..sides import Side

FLYING_KING = 3
"""Its worth in men, as the books of those games reckon it."""


def lead(side: Side, boards: Boards) -> int:
    """How many more pieces `side` has than the other side."""
    ahead = boards[0].bit_count() - boards[1].bit_count()
    return ahead if boards[3] == (side is Side.BLACK) else -ahead


def kings(side: Side, boards: Boards) -> int:
    return (boards[boards[3] != (side is Side.BLACK)] & boards[2]).bit_count()


def king_bonus(side: Side, position: Position) -> int:
    """How many men the flying kings add to the `lead` of `side`, or take from it."""
    more = kings(side, position.boards) - kings(side.opponent, position.boards)
    return (FLYING_KING - 1) * more if position.variant.kings_fly else 0
