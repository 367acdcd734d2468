"""Why a move is refused, in the terms that a beginner needs."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache

from ..board.bitboards import squares_of
from ..position import Position
from ..sides import Side
from ..squares import coordinates, jumped_square

LIGHT = 0
"""Stands for any light square, since those have no number."""


class Refusal(Enum):
    """A reason to refuse a move."""

    NO_PIECE = auto()
    NOT_YOUR_TURN = auto()
    GAME_OVER = auto()
    STUCK = auto()
    LIGHT_SQUARE = auto()
    OCCUPIED = auto()
    BACKWARD = auto()
    ONE_STEP = auto()
    NOT_DIAGONAL = auto()
    FLYING = auto()
    MUST_CAPTURE = auto()
    UNFINISHED = auto()
    TWO_ROUTES = auto()
    LANDING_TAKEN = auto()
    OWN_PIECE = auto()
    CROWNED = auto()

    __hash__ = object.__hash__  # Enum's own is slow, and a build looks up 33 for each position.

    @property
    def slug(self) -> str:
        """The reason's name in site options and in the catalogue, such as ``must-capture``."""
        return self.name.lower().replace("_", "-")


def refuse_touches(position: Position) -> list[Refusal | None]:
    """For each square by number, why no move starts there, or None if one does."""
    moves = position.legal_moves()
    if not moves:
        return [Refusal.GAME_OVER] * 33
    refusals: list[Refusal | None] = [Refusal.NO_PIECE] * 33
    refusals[LIGHT] = Refusal.LIGHT_SQUARE
    own, other, _, _ = position.boards
    unmoved = Refusal.MUST_CAPTURE if moves[0].captures else Refusal.STUCK
    for army, refusal in ((own, unmoved), (other, Refusal.NOT_YOUR_TURN)):
        for square in squares_of(army):
            refusals[square] = refusal
    for move in moves:
        refusals[move.path[0]] = None
    return refusals


@cache
def _way(origin: int, target: int) -> tuple[int, int, int | None]:
    """The rows and columns from one square to another, and the square that a jump would pass."""
    (row, column), (to_row, to_column) = coordinates(origin), coordinates(target)
    return to_row - row, to_column - column, jumped_square(origin, target)


def refuse_hop(position: Position, origin: int, target: int) -> Refusal | None:
    """Why the piece on `origin` may not start its move by going to `target`, or None if it may.

    >>> refuse_hop(Position.from_fen("B:W18:B14"), 14, 17).slug
    'must-capture'
    """
    piece = position.piece_at(origin)
    if piece is None or piece.side is not position.turn:
        return refuse_touches(position)[origin]
    if target == LIGHT:
        return Refusal.LIGHT_SQUARE
    rows, columns, over = _way(origin, target)
    if not piece.king and (rows < 0 if piece.side is Side.BLACK else rows > 0):
        return Refusal.BACKWARD
    if rows == 0 or abs(rows) != abs(columns):
        return Refusal.NOT_DIAGONAL if piece.king else Refusal.ONE_STEP
    if abs(rows) == 1:
        if position.piece_at(target):
            return Refusal.OCCUPIED
        return Refusal.MUST_CAPTURE if position.legal_moves()[0].captures else None
    jumped = position.piece_at(over) if over else None
    if jumped is None:
        return Refusal.FLYING if piece.king else Refusal.ONE_STEP
    if jumped.side is piece.side:
        return Refusal.OWN_PIECE
    return Refusal.LANDING_TAKEN if position.piece_at(target) else None
