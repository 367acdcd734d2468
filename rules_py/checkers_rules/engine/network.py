"""The learnt part of the evaluation: a one-layer neural network, held in long integers.

A unit looks at the board from the side to move. It adds up a weight for each piece on each
square, and counts for or against that side if the sum is above zero.

Python is slow at loops but quick at long integers. So all the sums lie side by side in one
integer, 16 bits each, and a search keeps one such integer for each side. A move updates them all
with one addition, and `value` reads them all with a handful of operations.
"""

import lzma
import os
import struct
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import product

from ..board.rules import Boards
from ..endgames import SMALL
from ..memo import Memo
from ..moves import Move
from ..position import Position
from ..variants import Variant

PHASES = 8, 12, 17, 24
"""The most pieces on the board for each network."""
WEIGHTS = os.path.join(os.path.dirname(__file__), "weights")  # noqa: PTH118, PTH120
"""The folder that `make weights` writes, with a file of `ROWS` rows for each phase."""
ROWS = 129
"""32 each for own men, own kings, other men and other kings, then the sums of an empty board.

Squares are counted from the player's own end. Even units count for the player, odd ones against.
"""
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
        """A row has two bytes for each unit, low first: its weight plus `ZERO`."""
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


class _Trained(Network):
    def in_men(self, score: int) -> int:
        # The network estimates the chance of winning, so its score is not in proportion to men.
        # In its own games, leads of one, two and three men average about 75, 170 and 330.
        return round(1.35 * score / (1 + abs(score) / 900))


@cache
def untuned(variant: Variant) -> Network:
    """A man is 100 and a king 130, or 300 if it flies.

    There is a little more for advancing, the back row and the centre.
    """
    size, half = variant.grid.size, variant.grid.half
    men, kings = [], []
    for row, file in product(range(size), range(half)):
        central = 1 < row < size - 2 and 0 < file < half - 1
        men.append(100 + 2 * row + 10 * (row == 0) + 4 * (central and row < size - 3))
        kings.append((300 if variant.kings_fly else 130) + 6 * central)
    rows = [(own, 0) for own in men + kings] + [(0, other) for other in men[::-1] + kings[::-1]]
    packed = [struct.pack("<2H", *(ZERO + WEIGHT_SCALE * w for w in r)) for r in [*rows, (0, 0)]]
    return Network(variant, packed)


def network_for(position: Position) -> Network:
    """The network that has learnt this phase of the game. One search keeps to one."""
    variant, pieces = position.variant, (position.boards[0] | position.boards[1]).bit_count()
    # The tables settle the smallest endings in training, so nothing is learnt of them.
    if pieces <= SMALL or not variant.has_tables:
        return untuned(variant)
    return _unpacked(variant, min(most for most in PHASES if most >= pieces))


@cache
def _unpacked(variant: Variant, phase: int) -> Network:
    # The loader can also read from a zip, which is where the package lies in a browser.
    content = __spec__.loader.get_data(f"{WEIGHTS}/{phase}.xz")  # type: ignore[union-attr]
    weights = lzma.decompress(content)
    size = len(weights) // ROWS
    return _Trained(variant, [weights[at : at + size] for at in range(0, len(weights), size)])
