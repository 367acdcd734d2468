"""The network that judges a position in each game and phase, and where its weights are kept."""

import lzma
import os
import struct
from functools import cache
from itertools import product

from ..endgames import SMALL
from ..fetched import fetched
from ..position import Position
from ..variants import Variant
from .network import WEIGHT_SCALE, ZERO, Network

WEIGHTS = os.path.join(os.path.dirname(__file__), "weights")  # noqa: PTH118, PTH120
"""The folder that `make weights` and `make tuning` write."""
PHASES = 8, 12, 17, 24
"""The most pieces on the board for each network of the game that has tables. Each has a file."""
TUNED_PHASES = {8: (8, 15, 24), 10: (10, 18, 28, 40)}
"""The same for the other games, by the rows of the board. Each game has one file."""
_MOST_KINGS = 8  # Self-play seldom has more, so a network has learnt nothing of such boards.


def network_for(position: Position) -> Network:
    """The network that has learnt this phase of the game. One search keeps to one."""
    variant, (own, other, kings, _) = position.variant, position.boards
    pieces = (own | other).bit_count()
    if variant.has_tables:
        if pieces <= SMALL:  # The tables settle these in training, so nothing is learnt of them.
            return untuned(variant)
        return _trained(variant, min(most for most in PHASES if most >= pieces))
    if kings.bit_count() > _MOST_KINGS:
        return untuned(variant)
    return _tuned(variant, sum(most < pieces for most in TUNED_PHASES[variant.grid.size]))


def file_of(variant: Variant) -> str:
    """The name of a tuned game's file. It is left out of a browser's zip of the rules."""
    return f"{variant.name}.bin"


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


class _Trained(Network):
    def in_men(self, score: int) -> int:
        # The network estimates the chance of winning, so its score is not in proportion to men.
        # In its own games, leads of one, two and three men average about 75, 170 and 330.
        return round(1.35 * score / (1 + abs(score) / 900))


@cache
def _trained(variant: Variant, phase: int) -> Network:
    # The loader can also read from a zip, which is where the package lies in a browser.
    content = __spec__.loader.get_data(f"{WEIGHTS}/{phase}.xz")  # type: ignore[union-attr]
    return _Trained(variant, _rows(variant, lzma.decompress(content)))


@cache
def _tuned(variant: Variant, phase: int) -> Network:
    weights = fetched(WEIGHTS, file_of(variant))
    size = len(weights) // len(TUNED_PHASES[variant.grid.size])
    return Network(variant, _rows(variant, weights[phase * size :][:size]))


def _rows(variant: Variant, weights: bytes) -> list[bytes]:
    size = len(weights) // (4 * len(variant.grid.squares) + 1)
    return [weights[at : at + size] for at in range(0, len(weights), size)]
