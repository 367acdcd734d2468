"""Descriptions and lines at a fifth of their size, for a page to carry. `known.js` unpacks them.

A packed move is its text, then after a slash the squares that it clears, then after an equals sign
the `touch` of a man that it crowns: ``22x31/26=p``. That is the whole change to the position.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypedDict

from ..board.bitboards import BIT
from ..board.movegen import would_crown
from ..game import outcome_of
from ..memo import Memo
from ..moves import Move
from ..position import Position
from ..teaching.refusals import Refusal
from .positions import describe_outcome
from .refusals import LETTERS, Hops, describe_touches, list_hops
from .shapes import News


class Packed(TypedDict):
    """For each FEN its moves, its `touch`, and the places in `hops` of those of its pieces.

    A piece's hops are its square, its letters with each run counted, and each refused jump's
    landing and the square passed over: ``4 eh7fh2oh21 11/8``. `ends` has the finished games.
    """

    positions: dict[str, tuple[str, str, list[int]]]
    hops: list[str]
    ends: dict[str, News]


def pack_positions(positions: Iterable[Position]) -> Packed:
    """What `describe` says of each position."""
    packed: Packed = {"positions": {}, "hops": [], "ends": {}}
    places: dict[Hops, int] = {}
    for position in dict.fromkeys(positions):
        fen, moves, kings = position.key(), position.legal_moves(), position.boards[2]
        packed["positions"][fen] = (
            " ".join([_MOVES[move][bool(kings & BIT[move.path[0]])] for move in moves]),
            describe_touches(position),
            [places.setdefault(each, len(places)) for each in list_hops(position)],
        )
        if not moves and (outcome := outcome_of(position)):
            packed["ends"][fen] = describe_outcome(outcome)
    packed["hops"] = list(map(_pack_hops, places))
    return packed


def pack_line(position: Position, moves: Sequence[Move]) -> str:
    """What `describe_line` says of some moves."""
    return " ".join(map(pack_move, position.along(moves), moves))


def pack_move(position: Position, move: Move) -> str:
    """What `describe_move` says of a legal move."""
    return _MOVES[move][bool(position.boards[2] & BIT[move.path[0]])]


def _pack_move(move: Move) -> tuple[str, str]:
    """The move as a man's, and as a king's."""
    text = f"{move}/{','.join(map(str, move.captures))}".removesuffix("/")
    return f"{text}={LETTERS[Refusal.CROWNED]}" if would_crown(move) else text, text


_MOVES = Memo(_pack_move)


@lru_cache(maxsize=8192)
def _pack_hops(hops: Hops) -> str:
    origin, letters, jumps = hops
    counted = re.sub(r"(.)\1\1+", lambda run: f"{run[1]}{len(run[0])}", letters)
    return " ".join([str(origin), counted, *(f"{landing}/{over}" for landing, over in jumps)])
