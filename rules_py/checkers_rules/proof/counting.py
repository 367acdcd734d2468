"""Who is ahead. Pieces are counted, but a flying king is too strong to pass for a man."""

from collections.abc import Callable

from ..board.rules import Boards
from ..position import Position
from ..sides import Side

FLYING_KING = 3
"""Its worth in men, as the books of those games reckon it."""

Test = Callable[[Boards], bool]


def lead(side: Side, boards: Boards) -> int:
    """How many more pieces `side` has than the other side."""
    ahead = boards[0].bit_count() - boards[1].bit_count()
    return ahead if boards[3] == (side is Side.BLACK) else -ahead


def kings(side: Side, boards: Boards) -> int:
    return (boards[boards[3] != (side is Side.BLACK)] & boards[2]).bit_count()


def too_dear(side: Side, start: Position, crowning: bool = True) -> Test | None:
    """Whether the pieces won since `start` are outweighed by kings. None unless kings fly.

    Without `crowning`, the other side's new kings count as men.
    """
    if not start.variant.kings_fly:
        return None
    other = side.opponent
    most = start.variant.grid.army if crowning else kings(other, start.boards)

    def worth(boards: Boards) -> int:
        more_kings = kings(side, boards) - min(most, kings(other, boards))
        return lead(side, boards) + (FLYING_KING - 1) * more_kings

    before = worth(start.boards)
    return lambda boards: worth(boards) <= before
