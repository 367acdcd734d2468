"""The tables of letters by which a board knows why a move is refused. See `shapes`."""

from __future__ import annotations

from functools import cache, lru_cache

from ..board.bitboards import BIT, squares_of
from ..board.movegen import reach
from ..moves import Piece
from ..position import Position
from ..squares import SQUARES, jumped_square
from ..teaching.refusals import LIGHT, Refusal, refuse_hop, refuse_touches

Hops = tuple[int, str, tuple[tuple[int, int], ...]]
"""A piece's square, its letters, and each refused jump's landing and the square passed over."""

LETTERS: dict[Refusal | None, str] = {
    None: ".",
    **{refusal: chr(ord("a") + index) for index, refusal in enumerate(Refusal)},
}
_MOST_PATTERNS = 20_000  # about 8 MB; kings in a crowd could make millions
_known_hops: dict[int, Hops] = {}


def describe_touches(position: Position) -> str:
    """The `touch` of a position."""
    return "".join(map(LETTERS.__getitem__, refuse_touches(position)))


def list_hops(position: Position) -> list[Hops]:
    """The hops of each piece to move. There are none once the game is over."""
    if not (moves := position.legal_moves()):
        return []
    # Only the pieces within a jump matter, and those patterns recur on nearly every board.
    own, other, kings, black = position.boards
    whole = _joined(own, other, own, kings, black, bool(moves[0].captures))
    return [
        _known_hops.get(whole & mask) or _learn_hops(whole & mask, position, origin, near)
        for origin, near, mask in _views(own, own & kings, black)
    ]


def _joined(own: int, other: int, mover: int, king: int, black: bool, must_capture: bool) -> int:
    """As one number, from which a mask picks out all that bears on one piece."""
    return own | other << 35 | mover << 70 | king << 105 | black << 140 | must_capture << 141


@lru_cache(maxsize=1024)  # A quiet move leaves the army that answers it as it was.
def _views(army: int, kings: int, black: bool) -> list[tuple[int, int, int]]:
    return [_view(origin, kings & BIT[origin], black) for origin in squares_of(army)]


@cache
def _view(origin: int, king: int, black: bool) -> tuple[int, int, int]:
    """A piece's square, its reach and its mask."""
    near = reach(origin, bool(king), black)
    return origin, near, _joined(near, near, BIT[origin], king, True, True)


def _learn_hops(pattern: int, position: Position, origin: int, near: int) -> Hops:
    letters = [*_lone_letters(origin, position.piece_at(origin))]
    jumps = {}
    for target in squares_of(near):
        refusal = refuse_hop(position, origin, target)
        letters[target] = LETTERS[refusal]
        if refusal in (Refusal.OWN_PIECE, Refusal.LANDING_TAKEN):
            jumps[target] = jumped_square(origin, target) or LIGHT
    if len(_known_hops) >= _MOST_PATTERNS:
        _known_hops.clear()
    hops = _known_hops[pattern] = origin, "".join(letters), tuple(jumps.items())
    return hops


@cache
def _lone_letters(origin: int, piece: Piece) -> str:
    """The refusals for a piece alone on the board. Pieces beyond its reach change none."""
    alone = Position.from_pieces({origin: piece}, piece.side)
    return "".join(LETTERS[refuse_hop(alone, origin, to)] for to in (LIGHT, *SQUARES))
