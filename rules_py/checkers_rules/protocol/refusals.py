"""The tables of letters by which a board knows why a move is refused. See `shapes`."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache

from ..board.bitboards import BIT, squares_of
from ..board.movegen import reach
from ..grid import DIAGONALS
from ..moves import Piece
from ..position import Position
from ..teaching.refusals import LIGHT, Attempt, Refusal, refuse_touches
from ..variants import Variant

Hops = tuple[int | str, str, tuple[tuple[int, int], ...]]
"""A piece's path so far, its letters, and each refused jump's landing and the square in its way."""

_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"  # Readers download no `string`.
LETTERS: dict[Refusal | None, str] = {None: ".", **dict(zip(Refusal, _ALPHABET, strict=False))}
_MOST_PATTERNS = 20_000  # about 8 MB; kings in a crowd could make millions
_known_hops: dict[int, Hops] = {}


def describe_touches(position: Position) -> str:
    """The `touch` of a position."""
    return "".join(map(LETTERS.__getitem__, refuse_touches(position)))


def crowning_letter(variant: Variant) -> str:
    """The `touch` of a man that has just been crowned."""
    return LETTERS[Refusal.NOT_YOUR_TURN if variant.crowns_in_passing else Refusal.CROWNED]


def list_hops(position: Position) -> list[Hops]:
    """The hops of each piece to move. There are none once the game is over."""
    if not (moves := position.legal_moves()):
        return []
    if not position.variant.tuned:
        picked_up = list(Attempt.of_each_piece(position))
        midway = (later for each in picked_up for later in each.onward())
        return list(map(_hops, (*picked_up, *midway)))
    # Only the pieces within a jump matter, and those patterns recur on nearly every board.
    own, other, kings, black = position.boards
    whole = _joined(own, other, own, kings, black, bool(moves[0].captures))
    return [
        _known_hops.get(whole & mask) or _learn_hops(whole & mask, position, origin)
        for origin, mask in _views(own, own & kings, black)
    ]


def _hops(attempt: Attempt) -> Hops:
    """Other pieces change nothing off its diagonals, unless a capture leads there."""
    position, variant = attempt.position, attempt.variant
    if attempt.hops:
        letters = [LETTERS[Refusal.UNFINISHED]] * (len(variant.grid.squares) + 1)
    else:
        letters = [*_lone_letters(variant, attempt.at, position.piece_at(attempt.at))]
    far = variant.kings_fly and (attempt.king or attempt.hops > 0)
    reached = (square for route in attempt.finished for square in route.path[attempt.hops + 1 :])
    jumps = {}
    for target in sorted({*_diagonals(variant, attempt.at, far), *reached}):
        refusal, over = attempt.refuse(target)
        letters[target] = LETTERS[refusal]
        if over:
            jumps[target] = over
    path = ",".join(map(str, attempt.path)) if attempt.hops else attempt.at
    return path, "".join(letters), tuple(jumps.items())


@cache
def _diagonals(variant: Variant, origin: int, far: bool) -> Iterable[int]:
    rays = (variant.grid.ray(origin, diagonal) for diagonal in DIAGONALS)
    return [square for ray in rays for square in ray[: None if far else 2]]


@cache
def _lone_letters(variant: Variant, origin: int, piece: Piece) -> str:
    """The refusals for a piece alone on the board."""
    [alone] = Attempt.of_each_piece(Position.from_pieces({origin: piece}, piece.side, variant))
    return "".join(LETTERS[alone.refuse(to)[0]] for to in (LIGHT, *variant.grid.squares))


def _joined(own: int, other: int, mover: int, king: int, black: bool, must_capture: bool) -> int:
    """As one number, from which a mask picks out all that bears on one piece."""
    return own | other << 35 | mover << 70 | king << 105 | black << 140 | must_capture << 141


@lru_cache(maxsize=1024)  # A quiet move leaves the army that answers it as it was.
def _views(army: int, kings: int, black: bool) -> list[tuple[int, int]]:
    return [_view(origin, kings & BIT[origin], black) for origin in squares_of(army)]


@cache
def _view(origin: int, king: int, black: bool) -> tuple[int, int]:
    """A piece's square and its mask."""
    near = reach(origin, bool(king), black)
    return origin, _joined(near, near, BIT[origin], king, True, True)


def _learn_hops(pattern: int, position: Position, origin: int) -> Hops:
    if len(_known_hops) >= _MOST_PATTERNS:
        _known_hops.clear()
    hops = _known_hops[pattern] = _hops(Attempt(position, (origin,), position.legal_moves(), ()))
    return hops
