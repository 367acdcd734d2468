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

_ENTRIES = 1 << 18
_MOST_PLIES = 64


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
    if not own:
        return False
    capturing = jumpers(game, own, other, kings, black) != 0
    if steps <= 0 and not capturing:
        enough = count(own) - count(other) >= need
        if steps < 0 or not enough or not jumpers(game, other, own, kings, not black):
            return enough
    key = (own * 0x2545F4914F6CDD1D ^ other) * 0x5851F42D4C957F2D
    key = ((key ^ key >> 29 ^ kings) * 0x2545F4914F6CDD1D + 2 * need + black) * 0x5851F42D4C957F2D
    slot, favourite = key >> 40 & _ENTRIES - 1, -1
    if steps > 1 and memory.seen[slot, 0] == key:
        if memory.seen[slot, 1] == steps:
            return bool(memory.seen[slot, 2])
        favourite = memory.seen[slot, 3]
    moves, ranks, found = memory.moves[ply], memory.ranks[ply & 1], False
    made = children(game, own, other, kings, black, moves)
    for _ in range(made):
        best, best_rank = 0, -1
        for each in range(made):
            name = moves[each, NAME]
            worth = -1 if name < 0 else 1 << 60 if name == favourite else ranks[name]
            if worth > best_rank:
                best, best_rank = each, worth
        name, moves[best, NAME] = moves[best, NAME], -1
        left = steps if capturing else steps - 1
        own, other, kings = moves[best, OWN], moves[best, OTHER], moves[best, KINGS]
        if not _can_lead(game, memory, own, other, kings, not black, 1 - need, left, ply + 1):
            found, favourite = True, name
            ranks[name] += 1 + steps * steps
            break
    if steps > 1:
        seen = memory.seen[slot]
        seen[0], seen[1], seen[2], seen[3] = key, steps, found, favourite
    return found


def can_lead(side: Side, position: Position, need: int, steps: int) -> bool:
    """Whether `side` can be `need` pieces ahead, or have won, after so many steps."""
    game, memory = described(position.variant), _memory(position.variant)
    if position.turn is side:
        return _can_lead(game, memory, *position.boards, need, steps, 0)
    return not _can_lead(game, memory, *position.boards, 1 - need, steps, 0)
