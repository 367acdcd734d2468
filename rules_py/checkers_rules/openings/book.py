"""The opening book, which `make book` computes. Its values are estimates, and prove nothing.

>>> moves = book_moves(Position.start())
>>> len(moves), all(abs(each.score) < 50 for each in moves)
(7, True)
"""

import os
import zlib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..fetched import fetched
from ..moves import Move
from ..position import Position, check_position

BOOK = os.path.join(os.path.dirname(__file__), "pieces")  # noqa: PTH118, PTH120
"""The folder of the book's pieces. Each line of one is a FEN, and three words for each move."""
PIECES = tuple(f"book-{number}.bin" for number in range(32))
_FEWEST = 11


class BookMove(NamedTuple):
    move: Move
    score: int
    """For the side that plays it, in hundredths of a man."""
    share: int
    """In how many of a hundred games the engine chooses it."""


def may_hold(position: Position) -> bool:
    """Without kings no position comes twice, so a value does not depend on the game so far."""
    own, other, kings, _ = position.boards
    return position.variant.has_tables and not kings and (own | other).bit_count() >= _FEWEST


def piece_of(position: Position) -> str:
    return PIECES[zlib.crc32(position.fen().encode()) % len(PIECES)]


def book_moves(position: Position) -> list[BookMove]:
    """The moves that the book values, the best first. Outside the book there are none."""
    check_position(position)
    if not may_hold(position):
        return []
    words = iter(_piece(piece_of(position)).get(position.fen(), "").split())
    return [
        BookMove(position.parse_move(move), int(score), int(share))
        for move, score, share in zip(words, words, words, strict=True)
    ]


def book_positions() -> Iterator[Position]:
    """Every position in the book."""
    return (Position.from_fen(fen) for name in PIECES for fen in _piece(name))


@cache
def _piece(name: str) -> dict[str, str]:
    return dict(line.split(" ", 1) for line in fetched(BOOK, name).decode().splitlines())
