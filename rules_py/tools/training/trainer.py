"""Networks for each phase of the game, which learn from their own play in rounds."""

import numpy as np

from ..compiled import Array
from .fitting import count_pieces, first_network, fit
from .games import new_player, self_play

ROUND = 500_000  # Positions.
RARE_SHARE = 0.12  # How often a network sees positions that its searches seldom reach.
REACH = 4  # The captures that a search commonly looks through.


class Trainer:
    """Each of the `phases` is the most pieces with which a search uses a network of its own."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.networks: dict[int, Array] = {}
        self.boards, self.targets = np.zeros((0, 3), np.int64), np.zeros(0, np.float32)

    def start_networks(self, phases: tuple[int, ...], units: int) -> None:
        self.networks = {most: first_network(units, self.rng) for most in phases}

    def play(self, nodes: int, tables: Array, kept: int) -> None:
        """Add a round to the last `kept` ones."""
        phases = [min(most for most in self.networks if most >= pieces) for pieces in range(25)]
        player = new_player(np.stack([self.networks[most] for most in phases]), tables)
        boards, targets = np.zeros((ROUND, 3), np.int64), np.zeros(ROUND, np.float32)
        self_play(player, nodes, self.rng, boards, targets)
        order = self.rng.permutation(ROUND)
        self.boards = np.concatenate([boards[order], self.boards[: kept * ROUND]])
        self.targets = np.concatenate([targets[order], self.targets[: kept * ROUND]])

    def learn(self, steps: int, rate: float) -> list[float]:
        """Fit each network, and return its error."""
        pieces, errors, fewest = np.zeros(len(self.targets), np.int8), [], 0
        count_pieces(self.boards, pieces)
        rare = self.rng.random(len(pieces), np.float32) < RARE_SHARE
        for most, network in self.networks.items():
            chosen = (pieces <= most) & (rare | (pieces >= fewest - REACH))
            boards, targets = self.boards.compress(chosen, 0), self.targets.compress(chosen)
            errors.append(fit(network, boards, targets, steps, rate, self.rng))
            fewest = most + 1
        return errors
