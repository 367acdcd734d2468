"""Networks for each phase of a game, which learn from their own play in rounds."""

import lzma
from collections.abc import Iterable

import numpy as np

from checkers_rules.engine.network import WEIGHT_SCALE, ZERO
from checkers_rules.variants import Variant

from ..compiled import Array
from .evaluation import SCORE_SCALE, terms_of
from .fitting import count_pieces, first_network, fit

RARE_SHARE = 0.12  # How often a network sees positions that its searches seldom reach.


class Trainer:
    """Each of the `phases` is the most pieces with which a search uses a network of its own."""

    def __init__(self, variant: Variant, seed: int) -> None:
        self.variant, self.terms, self.rng = variant, terms_of(variant), np.random.default_rng(seed)
        self.networks: dict[int, Array] = {}
        self.boards, self.targets = np.zeros((0, 3), np.int64), np.zeros(0, np.float32)

    def start_networks(self, phases: Iterable[int], units: int) -> None:
        self.networks = {most: first_network(self.terms, units, self.rng) for most in phases}

    def by_pieces(self) -> Array:
        """A network for each number of pieces on the board."""
        counts = range(max(self.networks) + 1)
        phases = (min(most for most in self.networks if most >= pieces) for pieces in counts)
        return np.stack([self.networks[most] for most in phases])

    def add(self, boards: Array, targets: Array, kept: int) -> None:
        """Add a round to the last `kept` ones."""
        order = self.rng.permutation(size := len(targets))
        self.boards = np.concatenate([boards[order], self.boards[: kept * size]])
        self.targets = np.concatenate([targets[order], self.targets[: kept * size]])

    def learn(self, steps: int, rate: float) -> list[float]:
        """Fit each network, and return its error."""
        pieces, errors, fewest = np.zeros(len(self.targets), np.int8), [], 0
        count_pieces(self.boards, pieces)
        rare = self.rng.random(len(pieces), np.float32) < RARE_SHARE
        reach = self.variant.grid.army // 3  # The captures that a search commonly looks through.
        for most, network in self.networks.items():
            chosen = (pieces <= most) & (rare | (pieces >= fewest - reach))
            boards, targets = self.boards.compress(chosen, 0), self.targets.compress(chosen)
            errors.append(fit(self.terms, network, boards, targets, steps, rate, self.rng))
            fewest = most + 1
        return errors

    def packed(self, phases: Iterable[int], scale: float = SCORE_SCALE) -> bytes:
        """Some networks as the engine reads them, with a score of `scale` for one logit."""
        grid = self.variant.grid
        bits = [grid.bit[square].bit_length() - 1 for square in grid.drawn]
        span, squares = max(bits) + 1, len(bits)
        wanted = [*(span * kind + bit for kind in range(4) for bit in bits), -1]
        rows = np.stack([self.networks[most][wanted] for most in phases])
        # No man stands on the row where it would be crowned.
        rows[:, squares - grid.half : squares] = rows[:, 2 * squares :][:, : grid.half] = 0
        alternating = np.stack(np.split(rows, 2, axis=2), axis=3)
        whole = (np.rint(alternating * (scale * WEIGHT_SCALE)) + ZERO).astype("<u2")
        pairs = {"id": lzma.FILTER_LZMA2, "lp": 1, "lc": 0, "pb": 1, "dict_size": 1 << 18}
        return lzma.compress(whole.tobytes(), filters=[pairs])
