"""Whose move it is, when a position does not say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from ..diagram import stated_turn
from ..notation import MOVE_IN_TEXT
from ..position import Position
from ..squares import Side

_MOVE = re.compile(rf"(?<![\w-]){MOVE_IN_TEXT}(?![\w-])")
_CLAIMED = re.compile(r"^[^\S\n]*(?:moves|goal)\s*:.*", re.IGNORECASE | re.MULTILINE)
_PLAYS = re.compile(r"\b(?:plays?|with|by|solution:) \S+", re.IGNORECASE)


def implied_turn(
    position: Position,
    text: str,
    paragraph: str = "",
    inherited: Iterable[Side | None] = (),
    named: Iterable[str] | None = None,
) -> Side | None:
    """The turn in a position that `text` gives, from the `paragraph` below it or from its moves.

    A page also knows the turns `inherited` from its earlier boards, and the moves `named` later.
    """
    played = (move for found in _PLAYS.finditer(text) for move in moves_in(found[0]))
    return (
        stated_turn(re.sub("[*_]", "", paragraph))
        or _side_without_pieces(position)
        or _side_that_plays(position, moves_in(" ".join(_CLAIMED.findall(text))))
        or next(filter(None, inherited), None)
        or _side_that_plays(
            position, chain(moves_in(paragraph) if named is None else named, played)
        )
    )


def moves_in(text: str) -> Iterator[str]:
    return (move[0] for move in _MOVE.finditer(text))


def _side_without_pieces(position: Position) -> Side | None:
    sides = {piece.side for piece in position.pieces().values()}
    return sides.pop().opponent if len(sides) == 1 else None


def _side_that_plays(position: Position, moves: Iterable[str]) -> Side | None:
    for move in moves:
        squares = [int(square) for square in re.findall(r"\d+", move)]
        for side in Side:
            if position.with_turn(side).moves_through(squares):
                return side
    return None
