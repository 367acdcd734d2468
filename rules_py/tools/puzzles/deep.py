"""A compiled search that counts pieces and nothing else.

It shares no code with the judge of exercises, and looks far further, so it can audit that judge.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from checkers_rules import Position, Side
from checkers_rules.variants import Variant

from ..compiled import Array, compiled, count
from ..generator import (
    COLUMNS,
    KINGS,
    MOST_MOVES,
    NAME,
    NAMES,
    OTHER,
    OWN,
    Game,
    children,
    described,
    jumpers,
)

_ENTRIES = 1 << 20
_MOST_PLIES = 64
_SORTED = 3  # If none of the best few moves will do, seldom will any.
_OPEN = -1


class _Memory(NamedTuple):
    moves: Array
    ranks: Array
    seen: Array
    """A hash of the question, the steps searched, the answer, and the move that gave it."""


@cache
def _memory(_: Variant) -> _Memory:
    """Each game has its own, as the same boards have other answers in another."""
    return _Memory(
        np.zeros((_MOST_PLIES, MOST_MOVES, COLUMNS), np.int64),
        np.zeros((2, NAMES), np.int64),
        np.zeros((_ENTRIES, 4), np.int64),
    )


@compiled
def _settled(
    game: Game, own: int, other: int, kings: int, black: bool, need: int, steps: int
) -> int:
    """The answer of `_can_lead` as 0 or 1, if it takes no search."""
    if steps > 0 or jumpers(game, own, other, kings, black):
        return _OPEN
    if not own or count(own) - count(other) < need:
        return 0
    return _OPEN if steps == 0 and jumpers(game, other, own, kings, not black) else 1


@compiled
def _bring_forward(moves: Array, first: int, end: int, ranks: Array, favourite: int) -> None:
    best, best_rank = first, -1
    for each in range(first, end):
        name = moves[each, NAME]
        if (rank := 1 << 60 if name == favourite else ranks[name]) > best_rank:
            best, best_rank = each, rank
    for column in range(COLUMNS):
        moves[first, column], moves[best, column] = moves[best, column], moves[first, column]


@compiled
def _can_lead(
    game: Game,
    memory: _Memory,
    own: int,
    other: int,
    kings: int,
    black: bool,
    need: int,
    steps: int,
    ply: int,
) -> bool:
    """Whether the side to move can lead by `need` after `steps` moves that capture nothing.

    Captures are always played out, and the side that has its lead must first meet a last threat.
    """
    key = (own * 0x2545F4914F6CDD1D ^ other) * 0x5851F42D4C957F2D
    key = ((key ^ key >> 29 ^ kings) * 0x2545F4914F6CDD1D + 2 * need + black) * 0x5851F42D4C957F2D
    slot, favourite = key >> 40 & _ENTRIES - 1, -1
    if steps > 1 and memory.seen[slot, 0] == key:
        if memory.seen[slot, 1] == steps:
            return bool(memory.seen[slot, 2])
        favourite = memory.seen[slot, 3]
    moves, ranks, found = memory.moves[ply], memory.ranks[ply & 1], False
    made = children(game, own, other, kings, black, moves)
    left = steps if made and moves[0, OWN] != other else steps - 1
    for tried in range(made):
        if tried < _SORTED:
            _bring_forward(moves, tried, made, ranks, favourite)
        own, other, kings = moves[tried, OWN], moves[tried, OTHER], moves[tried, KINGS]
        answer = _settled(game, own, other, kings, not black, 1 - need, left)
        if answer == _OPEN:
            answer = _can_lead(game, memory, own, other, kings, not black, 1 - need, left, ply + 1)
        if not answer:
            found, favourite = True, moves[tried, NAME]
            ranks[favourite] += 1 + steps * steps
            break
    if steps > 1:
        seen = memory.seen[slot]
        seen[0], seen[1], seen[2], seen[3] = key, steps, found, favourite
    return found


def can_lead(side: Side, position: Position, need: int, steps: int) -> bool:
    """Whether `side` can be `need` pieces ahead, or have won, after so many steps."""
    game, memory = described(position.variant), _memory(position.variant)
    on_move = position.turn is side
    question = *position.boards, need if on_move else 1 - need, steps
    if (answer := _settled(game, *question)) == _OPEN:
        answer = _can_lead(game, memory, *question, 0)
    return bool(answer) == on_move
