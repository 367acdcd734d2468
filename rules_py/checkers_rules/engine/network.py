"""The learnt part of the evaluation: a one-layer neural network, held in one long integer.

A unit looks at the board from one player's side. It adds up a weight for each piece on each
square, and counts for or against that player if the sum is above zero. Every unit looks once
for Black and once for White, so the network favours neither colour.

Python is slow at loops but quick at long integers. So all the sums lie side by side in one
integer, 16 bits each. A move updates them all with one addition, and `value` reads them all
with a handful of operations.
"""

from collections.abc import Sequence
from functools import partial

from ..bitboards import BIT, Boards, board_of, squares_of
from ..memo import Memo
from ..moves import Move
from ..squares import KING_ROW, SQUARES, Side

# A unit is a row of whole numbers: its sign (1 or -1), its sum on an empty board, a weight for
# having the move, then 32 weights each for own men, own kings, other men and other kings.
Unit = Sequence[int]
SIGN, BIAS, TURN, PIECES = range(4)
GRAIN = 4  # Weights are in quarters of a hundredth of a man.

_LANE = 16
_MODULUS = (1 << _LANE) + 1
_ZERO = 1 << _LANE - 1  # A sum is stored plus this, so its top bit says that it is not negative.


class Network:
    """Units, packed for speed. `sums` starts a search off; `changes` and `value` serve it."""

    def __init__(self, units: Sequence[Unit]) -> None:
        # Even lanes count for Black, and odd lanes for White.
        lanes = [(unit, (unit[SIGN] > 0) == even) for unit in units for even in (True, False)]

        def packed(values: Sequence[int]) -> int:
            return sum(value << _LANE * lane for lane, value in enumerate(values))

        def weight(black: bool, king: bool, square: int) -> int:
            return packed(
                [
                    unit[PIECES + 64 * (black != view) + 32 * king + _seen_by(view, square)]
                    for unit, view in lanes
                ]
            )

        both = False, True
        self._top_bits = packed([_ZERO] * len(lanes))
        self._empty = [
            packed([_ZERO + unit[BIAS] + unit[TURN] * (view == black) for unit, view in lanes])
            for black in both
        ]
        self._passes = [self._empty[not black] - self._empty[black] for black in both]
        # Indexed by whether the piece is black, then by whether it is a king.
        self._weights = [
            [{square: weight(black, king, square) for square in SQUARES} for king in both]
            for black in both
        ]
        # By colour, then by move: the squares where a king would matter, and what the move adds
        # to the sums for each set of kings on them.
        self.changes = [Memo(partial(self._changes, black)) for black in both]

    def sums(self, boards: Boards) -> int:
        """Every unit's sum for a position."""
        own, other, kings, black = boards
        return self._empty[black] + sum(
            self._weights[colour][bool(kings & BIT[square])][square]
            for colour, army in ((black, own), (not black, other))
            for square in squares_of(army)
        )

    def value(self, sums: int) -> int:
        """Black's advantage, in hundredths of a man."""
        positive = sums & self._top_bits
        active = sums & positive - (positive >> 15)  # Each top bit, spread over the 15 below.
        # Modulo 0x10001, an integer is the sum of its even lanes less that of its odd lanes.
        total = active % _MODULUS
        return total // GRAIN if total < _ZERO else -((_MODULUS - total) // GRAIN)

    def _changes(self, black: bool, move: Move) -> tuple[int, Memo[int, int]]:
        return board_of({move.origin, *move.captures}), Memo(partial(self._change, black, move))

    def _change(self, black: bool, move: Move, kings: int) -> int:
        """What a move adds to the sums, with the passing of the turn."""
        weights, prey, path = self._weights[black], self._weights[not black], move.path
        king = kings & BIT[path[0]] != 0
        change = weights[king or path[-1] in _CROWNING][path[-1]] - weights[king][path[0]]
        for square in move.captures:
            change -= prey[kings & BIT[square] != 0][square]
        return change + self._passes[black]


def _seen_by(black: bool, square: int) -> int:
    """A square's place from 0 to 31, counted from a player's own end of the board."""
    return square - 1 if black else 32 - square


_CROWNING = frozenset(KING_ROW[Side.BLACK] + KING_ROW[Side.WHITE])
