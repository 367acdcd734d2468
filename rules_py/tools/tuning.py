"""Tune the evaluation of the games that have no endgame tables, by self-play: `make tuning`.

It works as `make weights` does for American checkers, on a smaller scale. Each game starts from
the value of men and kings alone, and sees no games but its own.
"""

import argparse
from pathlib import Path

import numpy as np

from checkers_rules.engine.analysis import MAN
from checkers_rules.engine.evaluation import TUNED_PHASES, WEIGHTS, file_of
from checkers_rules.variants import VARIANTS, Variant

from .training.any_game import PLAYING_UNITS, play_round
from .training.evaluation import estimate
from .training.trainer import Trainer

SIZES = {
    # By the rows of the board: positions in a round, units, and the last fitting's steps.
    8: (40_000, 64, 4_000),
    10: (200_000, 160, 10_000),
}
STAGES = [
    # Rounds, nodes a move, earlier rounds kept, passes of fitting over one round, and their rate.
    (4, 10, 0, 3, 0.004),
    (6, 30, 1, 4, 0.003),
    (6, 100, 4, 5, 0.002),
    (10, 100, 17, 7, 0.0015),
]
FINAL_RATE = 0.002
_SAMPLE = 200_000


def trained(variant: Variant, seed: int) -> Trainer:
    size, units, final_steps = SIZES[variant.grid.size]
    trainer, phases = Trainer(variant, seed), TUNED_PHASES[variant.grid.size]
    trainer.start_networks(phases, PLAYING_UNITS)
    for rounds, nodes, kept, passes, rate in STAGES:
        for _ in range(rounds):
            trainer.add(*play_round(trainer, nodes, size), kept)
            errors = trainer.learn(100 + passes * size // 2500, rate)
            print(variant, "errors:", np.round(errors, 4), flush=True)
    trainer.start_networks(phases, units)
    print(variant, "final errors:", np.round(trainer.learn(final_steps, FINAL_RATE), 4))
    return trainer


def worth_of_a_man(trainer: Trainer) -> float:
    """The mean value, in logits, of a lead of one man in its own games, before any king is made."""
    networks, values = trainer.by_pieces(), []
    sums = np.zeros_like(networks[0, 0])
    for own, other, kings in trainer.boards[:_SAMPLE].tolist():
        if not kings and abs(lead := own.bit_count() - other.bit_count()) == 1:
            network = networks[(own | other).bit_count()]
            values.append(lead * estimate(own, other, kings, network, sums))
    return float(np.mean(values))


def packed(trainer: Trainer) -> bytes:
    """All the phases in one file, scaled so that a man is worth a hundred in every game."""
    return trainer.packed(trainer.networks, MAN / worth_of_a_man(trainer))


def main() -> None:
    games = [name for name, variant in VARIANTS.items() if not variant.has_tables]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=games, default=games)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    for variant in map(VARIANTS.__getitem__, options.games):
        (options.out / file_of(variant)).write_bytes(packed(trained(variant, options.seed)))


if __name__ == "__main__":
    main()
