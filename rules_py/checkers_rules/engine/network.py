"""The learnt part of the evaluation: a one-layer neural network, held in long integers.

A unit looks at the board from the side to move. It adds up a weight for each piece on each
square, and counts for or against that side if the sum is above zero.

Python is slow at loops but quick at long integers. So all the sums lie side by side in one
integer, 16 bits each, and a search keeps one such integer for each side. A move updates them all
with one addition, and `value` reads them all with a handful of operations.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from ..board.rules import Boards
from ..memo import Memo
from ..moves import Move
from ..variants import Variant

WEIGHT_SCALE = 4  # Weights are in quarters of a point of the score.
ZERO = 1 << 15  # A sum is stored plus this, so its top bit says that it is not negative.

Pair = tuple[int, int]
"""Something for the side to move, and the same for the other side."""
Change = tuple[int, int, int, int, int]
"""What a move adds to the next position's `Pair` of sums, and the bits that it flips in that
position's three bitboards. A search then needs no call to play the move.
"""
NO_CHANGE = 0, 0, 0, 0, 0

_LANE = 16
_MODULUS = (1 << _LANE) + 1


class Network:
    """Units, packed for speed. `sums` starts a search off; `changes` and `value` serve it."""

    def __init__(self, variant: Variant, rows: Sequence[bytes]) -> None:
        """A row has two bytes for each unit, low first: its weight plus `ZERO`.

        Each square, counted from the player's own end, has a row for own men, then each for own
        kings, other men and other kings. The last row has the sums of an empty board. Even units
        count for the player, and odd ones against.
        """
        self._grid, self._rules = variant.grid, variant.rules
        self._places = {square: place for place, square in enumerate(variant.grid.drawn)}
        units = len(rows[0]) // 2
        top_bits = int.from_bytes(ZERO.to_bytes(2, "little") * units, "little")
        *self._weights, bias = (int.from_bytes(row, "little") - top_bits for row in rows)
        self._empty = bias + top_bits
        half = _LANE * (units // 4 * 2)
        low_half = (1 << half) - 1

        def value(sums: int) -> int:
            """The advantage of the side to move, from its sums."""
            positive = sums & top_bits
            active = sums & positive - (positive >> 15)  # Each top bit, spread over the 15 below.
            # Modulo 0x10001, an integer is the sum of its even lanes less that of its odd lanes.
            # Division is slow, so the halves are added first.
            total = ((active >> half) + (active & low_half)) % _MODULUS
            return total // WEIGHT_SCALE if total < ZERO else -((_MODULUS - total) // WEIGHT_SCALE)

        self.value = value
        self.sums = lru_cache(64)(self._sums)  # Each depth of a search starts from the same boards.
        # By colour, then by move: the squares where a king would matter, and the move's change
        # for each set of kings on them.
        self.changes = [Memo(partial(self._changes, black)).__getitem__ for black in (False, True)]

    def in_men(self, score: int) -> int:
        """A score as a reader is told it, in hundredths of a man."""
        return score

    def _sums(self, boards: Boards) -> Pair:
        own, other, kings, black = boards
        pieces = [
            (colour, bool(kings & self._grid.bit[square]), square)
            for colour, army in ((black, own), (not black, other))
            for square in self._grid.squares_of(army)
        ]
        now, then = (
            sum((self._weight(view, *piece) for piece in pieces), self._empty)
            for view in (black, not black)
        )
        return now, then

    def _weight(self, view: bool, black: bool, king: bool, square: int) -> int:
        """What a piece adds to the sums of Black if `view`, else of White."""
        place, squares = self._places[square], len(self._places)
        kind = 2 * (black != view) + king
        return self._weights[squares * kind + (place if view else squares - 1 - place)]

    def _changes(self, black: bool, move: Move) -> tuple[int, Callable[[int], Change]]:
        by_kings = Memo(partial(self._change, black, move)).__getitem__
        return self._grid.board_of({move.origin, *move.captures}), by_kings

    def _change(self, black: bool, move: Move, kings: int) -> Change:
        origin, landing, bit = move.origin, move.destination, self._grid.bit
        king = kings & bit[origin] != 0
        ends_as_king = king or self._rules.would_crown(move, black)
        now, then = (
            self._weight(view, black, ends_as_king, landing)
            - self._weight(view, black, king, origin)
            - sum(self._weight(view, not black, kings & bit[at] != 0, at) for at in move.captures)
            for view in (not black, black)
        )
        captured = self._grid.board_of(move.captures)
        _, moved, crowned, _ = self._rules.play((bit[origin], captured, kings, black), move)
        return now, then, captured, moved ^ bit[origin], crowned ^ kings
