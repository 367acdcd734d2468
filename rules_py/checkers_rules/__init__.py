"""The rules of American checkers and six other kinds of draughts, in pure Python.

>>> Position.start().play("11-15").fen()
'W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15'
"""

from .draw_rules import Reason
from .errors import (
    AmbiguousMoveError,
    CheckersError,
    FenError,
    GameError,
    IllegalMoveError,
    MalformedMoveError,
    PositionError,
)
from .game import Game, Outcome
from .moves import Move, Piece
from .position import Position, perft
from .sides import Side
from .variants import VARIANTS, Variant

__all__ = [
    "VARIANTS",
    "AmbiguousMoveError",
    "CheckersError",
    "FenError",
    "Game",
    "GameError",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Outcome",
    "Piece",
    "Position",
    "PositionError",
    "Reason",
    "Side",
    "Variant",
    "perft",
]
