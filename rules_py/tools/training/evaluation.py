"""What a position is worth to the side to move: by the small tables, or else by a network.

A value here is a logit: its tanh is the expected result, from -1 to 1.
"""

from itertools import combinations, product
from math import comb
from typing import NamedTuple

import numpy as np

from checkers_rules.board.bitboards import BIT
from checkers_rules.endgames import SMALL, probe_boards
from checkers_rules.engine.endings import ENDING
from checkers_rules.variants import AMERICAN, Variant

from ..compiled import Array, compiled, count, lowest_bit
from .moves import FAR_ROW, turned

MAN = 1.5
KING, FLYING_KING = 2.0, 3.0
SCORE_SCALE = 200 / MAN
"""The engine's score for one logit. The first man won is worth about half of `MAN`."""
WON = 6.0
WHOLE_SCALE = 1024  # A network plays in whole numbers, with this many to the logit.
ENTRIES = comb(35, SMALL) * 256 * 3  # By the squares, their kinds of piece, and how many.

_COMBINATIONS = np.array([[comb(n, k + 1) for k in range(SMALL)] for n in range(36)])


class Terms(NamedTuple):
    """What a game's evaluation starts from."""

    squares: int
    king: float
    ending: int
    """The most pieces with which the engine adds its `pressure`."""


def terms_of(variant: Variant) -> Terms:
    return Terms(variant.grid.all, *((FLYING_KING, 0) if variant.kings_fly else (KING, ENDING)))


AMERICAN_TERMS = terms_of(AMERICAN)


@compiled
def kind(bit: int, own: int, kings: int) -> int:
    """Own men, own kings, other men or other kings.

    For each kind a network has a row for every bit of the board. Its last row is the bias.
    """
    return 2 * (not bit & own) + (bit & kings != 0)


@compiled
def _entry(own: int, other: int, kings: int) -> int:
    pieces, placed, squares, kinds = own | other, 0, 0, 0
    while pieces:
        bit = pieces & -pieces
        pieces ^= bit
        squares += _COMBINATIONS[lowest_bit(bit), placed]
        kinds = 4 * kinds + kind(bit, own, kings)
        placed += 1
    return (squares * 256 + kinds) * 3 + placed - 2


def small_tables() -> Array:
    """1 for a win and -1 for a loss, in every position of up to four pieces."""
    results = np.zeros(ENTRIES, np.int8)
    near_row = turned(FAR_ROW)
    for pieces in range(2, SMALL + 1):
        for bits in combinations(BIT.values(), pieces):
            subsets, board = list(map(sum, product(*((0, bit) for bit in bits)))), sum(bits)
            for own, kings in product(subsets[1:-1], subsets):
                if not (own & FAR_ROW | (board ^ own) & near_row) & ~kings:
                    known = probe_boards((own, board ^ own, kings, True))
                    if known and known.plies is not None:
                        results[_entry(own, board ^ own, kings)] = known.plies % 2 or -1
    return results


@compiled
def looked_up(own: int, other: int, kings: int, tables: Array) -> float:
    return WON * float(tables[_entry(own, other, kings)])


@compiled
def material(terms: Terms, own: int, other: int, kings: int) -> float:
    men = count(own & ~kings) - count(other & ~kings)
    return MAN * men + terms.king * (count(own & kings) - count(other & kings))


@compiled
def pressure(terms: Terms, own: int, other: int, kings: int) -> float:
    """What the engine adds to a network's value, in logits."""
    lead, pieces = count(own) - count(other), count(own | other)
    if not lead or pieces > terms.ending:
        return 0.0
    hunters, near = (own & kings, other) if lead > 0 else (other & kings, own)
    steps = 0
    while hunters:
        near = (near | near << 4 | near << 5 | near >> 4 | near >> 5) & terms.squares
        hunters &= ~near
        steps += count(hunters)
    return (240 * lead / pieces - (3 if lead > 0 else -3) * steps) * MAN / 100


@compiled
def estimate(own: int, other: int, kings: int, network: Array, sums: Array) -> float:
    units, pieces, bits = len(sums), own | other, len(network) // 4
    for unit in range(units):
        sums[unit] = network[4 * bits, unit]
    while pieces:
        bit = pieces & -pieces
        pieces ^= bit
        weights = network[bits * kind(bit, own, kings) + lowest_bit(bit)]
        for unit in range(units):
            sums[unit] += weights[unit]
    return total_of(sums)


@compiled
def total_of(sums: Array) -> float:
    """The first half of the units count for the side to move, and the rest against it."""
    units = len(sums)
    total, mine, theirs = sums[0] * 0, sums[: units // 2], sums[units // 2 :]
    for unit in range(units // 2):
        total += max(mine[unit], 0) - max(theirs[unit], 0)
    return float(total)
