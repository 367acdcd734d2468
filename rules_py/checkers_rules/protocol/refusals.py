"""The tables of letters by which a board knows why a move is refused. See `shapes`."""

from __future__ import annotations

from functools import cache

from ..board.bitboards import BIT, squares_of
from ..board.movegen import reach
from ..moves import Piece
from ..position import Position
from ..squares import SQUARES, jumped_square
from ..teaching.refusals import LIGHT, Refusal, refuse_hop, refuse_touches

Hops = tuple[int, str, tuple[tuple[int, int], ...]]
"""A piece's square, its letters, and each refused jump's landing and the square passed over."""
_Pattern = tuple[int, ...]

LETTERS: dict[Refusal | None, str] = {
    None: ".",
    **{refusal: chr(ord("a") + index) for index, refusal in enumerate(Refusal)},
}
_MOST_PATTERNS = 20_000  # about 8 MB; kings in a crowd could make millions
_known_hops: dict[_Pattern, Hops] = {}


def describe_touches(position: Position) -> str:
    """The `touch` of a position."""
    return "".join(map(LETTERS.__getitem__, refuse_touches(position)))


def list_hops(position: Position) -> list[Hops]:
    """The hops of each piece to move. There are none once the game is over."""
    if not (moves := position.legal_moves()):
        return []
    must_capture = bool(moves[0].captures)
    # Only the pieces within a jump matter, and those patterns recur on nearly every board.
    own, other, kings, black_to_move = position.boards
    hops = []
    for origin in squares_of(own):
        near = reach(origin, king := kings & BIT[origin] > 0, black_to_move)
        pattern = origin, king, own & near, other & near, black_to_move, must_capture
        hops.append(_known_hops.get(pattern) or _learn_hops(pattern, position, origin, near))
    return hops


def _learn_hops(pattern: _Pattern, position: Position, origin: int, near: int) -> Hops:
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
