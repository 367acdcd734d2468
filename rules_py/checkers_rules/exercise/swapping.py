"""The same position and moves for the other colour, so that a solver cannot answer by rote."""

import re

from ..grid import Grid
from ..notation import LETTERED_SQUARE, square_named
from ..position import Position
from .solution import Solution, write_solution

_SQUARE = re.compile(rf"{LETTERED_SQUARE}|(?<![$\d])\d+")  # "$1" is a mark.


def swap_position(position: Position) -> Position:
    """The board is turned round, which in every game leaves the same squares to play on."""
    pieces = {
        position.variant.grid.opposite(square): piece._replace(side=piece.side.opponent)
        for square, piece in position.pieces().items()
    }
    return Position.from_pieces(pieces, position.turn.opponent, position.variant)


def swap_moves(text: str, grid: Grid) -> str:
    def swapped(name: re.Match[str]) -> str:
        square = square_named(name[0], grid)
        return grid.name(grid.opposite(square)) if square else name[0]

    return _SQUARE.sub(swapped, text)


def swap_solution(solution: Solution) -> str | None:
    """None if it has comments, which would speak of the wrong colour and squares."""
    if "{" in (text := write_solution(solution.root)):
        return None
    unnumbered = re.sub(r"\d+\.+", "", text)  # Move numbers are no squares.
    return swap_moves(unnumbered, solution.root.position.variant.grid)
