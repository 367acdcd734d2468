"""The same position and moves for the other colour, so that a solver cannot answer by rote."""

import re

from ..position import Position
from ..squares import GRID
from .solution import Solution, write_solution


def swap_position(position: Position) -> Position:
    pieces = {
        GRID.opposite(square): piece._replace(side=piece.side.opponent)
        for square, piece in position.pieces().items()
    }
    return Position.from_pieces(pieces, position.turn.opponent)


def swap_moves(text: str) -> str:
    return re.sub(r"(?<![$\d])\d+", lambda square: str(GRID.opposite(int(square[0]))), text)


def swap_solution(solution: Solution) -> str | None:
    """None if it has comments, which would speak of the wrong colour and squares."""
    if "{" in (text := write_solution(solution.root)):
        return None
    return swap_moves(re.sub(r"\d+\.+", "", text))  # Move numbers are no squares.
