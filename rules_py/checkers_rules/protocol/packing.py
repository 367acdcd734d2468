"""Descriptions and lines at a fifth of their size, for a page to carry. `known.js` unpacks them.

A packed move is its text, then after a slash the squares that it clears, then after an equals sign
the `touch` of a man that it crowns: ``22x31/26=p``. That is the whole change to the position.
Where the text is in letters, the path follows in numbers after a second slash: ``c3:e5/18/22,15``.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TypedDict

from ..game import outcome_of
from ..memo import Memo
from ..moves import Move
from ..position import Position
from ..variants import Variant
from .positions import describe_chains, describe_outcome
from .refusals import Hops, crowning_letter, describe_touches, list_hops
from .shapes import Chains, News


class Packed(TypedDict):
    """For each FEN its moves, its `touch`, and the places in `hops` of those of its pieces.

    A piece's hops are its square, its letters with each run counted, and each refused jump's
    landing and the square passed over: ``4 eh7fh2oh21 11/8``. `ends` has the rest of a
    description, which only finished games and some captures have.
    """

    positions: dict[str, tuple[str, str, list[int]]]
    hops: list[str]
    ends: dict[str, News | Chains]


def pack_positions(positions: Iterable[Position]) -> Packed:
    """What `describe` says of each position."""
    packed: Packed = {"positions": {}, "hops": [], "ends": {}}
    places: dict[Hops, int] = {}
    for position in dict.fromkeys(positions):
        fen, moves, kings = position.key(), position.legal_moves(), position.boards[2]
        texts, bit = _packed_moves(position.variant, position.boards[3]), position.variant.grid.bit
        packed["positions"][fen] = (
            " ".join([texts[move][bool(kings & bit[move.path[0]])] for move in moves]),
            describe_touches(position),
            [places.setdefault(each, len(places)) for each in list_hops(position)],
        )
        if not moves and (outcome := outcome_of(position)):
            packed["ends"][fen] = describe_outcome(outcome)
        elif chains := describe_chains(position):
            packed["ends"][fen] = chains
    packed["hops"] = list(map(_pack_hops, places))
    return packed


def pack_line(position: Position, moves: Sequence[Move]) -> str:
    """What `describe_line` says of some moves."""
    return " ".join(map(pack_move, position.along(moves), moves))


def pack_move(position: Position, move: Move) -> str:
    """What `describe_move` says of a legal move."""
    (_, _, kings, black), variant = position.boards, position.variant
    return _packed_moves(variant, black)[move][bool(kings & variant.grid.bit[move.path[0]])]


@cache
def _packed_moves(variant: Variant, black: bool) -> Memo[Move, tuple[str, str]]:
    """Each move of one side, as a man's and as a king's."""

    def pack(move: Move) -> tuple[str, str]:
        lists = (move.captures, move.path) if variant.grid.lettered else (move.captures,)
        text = "/".join([str(move), *(",".join(map(str, each)) for each in lists)]).rstrip("/")
        crowns = variant.rules.would_crown(move, black)
        return f"{text}={crowning_letter(variant)}" if crowns else text, text

    return Memo(pack)


@lru_cache(maxsize=8192)
def _pack_hops(hops: Hops) -> str:
    path, letters, jumps = hops
    counted = re.sub(r"(.)\1\1+", lambda run: f"{run[1]}{len(run[0])}", letters)
    return " ".join([str(path), counted, *(f"{landing}/{over}" for landing, over in jumps)])
