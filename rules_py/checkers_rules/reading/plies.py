"""The places in a game that an author can name."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import CheckersError
from ..moves import Move
from ..notation import MOVE
from ..pdn import Record
from ..pdn.routes import fitting as moves_fitting
from ..pdn.tokens import IN_LETTERS, written_squares
from .suggestions import cited

_ENDS = {"start": 0, "first": 0, "last": -1, "end": -1}
_NAMED = re.compile(
    rf"(?:(?P<number>[1-9][0-9]{{0,3}}) ?(?P<dots>[.…][. …]*))?"
    rf"(?:(?P<move>{MOVE}|{IN_LETTERS})[!?*]*)?"
)


class Moment(NamedTuple):
    """After so many `plies`, of which -1 is all. Or after a `move`, or a move's `number`."""

    plies: int | None = None
    number: int | None = None
    reply: bool = False
    move: str | None = None


def read_moment(text: str) -> Moment:
    """The value of a `ply` option."""
    text = text.strip("\"'").lower()
    if text in _ENDS or re.fullmatch("[0-9]{1,9}", text):
        return Moment(_ENDS[text] if text in _ENDS else int(text))
    if not (text and (found := _NAMED.fullmatch(text))):
        raise CheckersError(
            f'{cited(text)} is not understood; give a count of plies such as 12, "last",'
            ' or a move such as "7. 11-15" or "7..."'
        )
    number = int(found["number"]) if found["number"] else None
    return Moment(None, number, (found["dots"] or ".").strip() != ".", found["move"])


def plies_to(moment: Moment, record: Record) -> int:
    """How many plies of the main line lead to `moment`."""
    moves, first = record.mainline(), record.root.counted
    if moment.plies is not None:
        if moment.plies > len(moves):
            raise CheckersError(f"there is no ply {moment.plies}; the last is {len(moves)}")
        return len(moves) if moment.plies < 0 else moment.plies
    fitting: Sequence[int] = range(len(moves))
    if moment.number:
        named = 2 * moment.number - 2 + moment.reply
        # "7. 22-18" may be the second move of the pair.
        last = named + bool(moment.move and not moment.reply)
        fitting = [ply for ply in fitting if named <= first + ply <= last]
        if not fitting:
            raise CheckersError(f"there is no move {number_of(named)} in {span_of(record)}")
    if moment.move:
        positions = record.root.position.along(moves)
        squares = written_squares(moment.move, record.variant)
        played = [ply for ply in fitting if moves[ply] in moves_fitting(positions[ply], squares)]
        if len(played) > 1:
            choices = _listed(moves, played[:3], first)
            raise CheckersError(f"{moment.move} is played more than once; write {choices}")
        if not played:
            there = f"that move is {_listed(moves, fitting, first)}, not {moment.move}"
            raise CheckersError(
                there if moment.number else f"{moment.move} is not in the main line"
            )
        fitting = played
    return fitting[0] + 1


def number_of(counted: int) -> str:
    """The number of the move that follows so many plies, such as ``7...``."""
    return f"{counted // 2 + 1}{'...' if counted % 2 else '.'}"


def span_of(record: Record) -> str:
    """A game, named by where it starts and ends."""
    moves, first = record.mainline(), record.root.counted
    if not moves:
        return "a game that has no moves"
    ends = (f"{number_of(first + ply)} {moves[ply]}" for ply in (0, len(moves) - 1))
    return f"a game that runs from {' to '.join(ends)}"


def _listed(moves: Sequence[Move], plies: Sequence[int], first: int) -> str:
    return " or ".join(f'"{number_of(first + ply)} {moves[ply]}"' for ply in plies)
