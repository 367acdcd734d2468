"""Teach the evaluation by self-play: `make weights`.

It starts from the value of men and kings alone. Small networks play themselves with a shallow
search, and are fitted to what happened next. The engine's larger ones then learn from those games.
Learning on from their own games makes them no stronger.
"""

import argparse
from pathlib import Path

import numpy as np

from checkers_rules.engine.evaluation import PHASES, WEIGHTS
from checkers_rules.variants import AMERICAN

from .training.evaluation import small_tables
from .training.games import play_round
from .training.trainer import Trainer

ROUND = 500_000  # Positions.
PLAYING_UNITS, UNITS = 128, 384
STAGES = [
    # Rounds, nodes a move, earlier rounds kept, steps of fitting and their rate.
    (4, 20, 0, 300, 0.004),
    (6, 40, 1, 400, 0.003),
    (10, 100, 5, 600, 0.002),
    (56, 100, 99, 800, 0.0015),
]
FINAL_STEPS, FINAL_RATE = 60_000, 0.002


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    trainer, tables = Trainer(AMERICAN, options.seed), small_tables()
    trainer.start_networks(PHASES, PLAYING_UNITS)
    for rounds, nodes, kept, steps, rate in STAGES:
        for _ in range(rounds):
            trainer.add(*play_round(trainer, tables, nodes, ROUND), kept)
            print("errors:", np.round(trainer.learn(steps, rate), 4), flush=True)
    trainer.start_networks(PHASES, UNITS)
    print("final errors:", np.round(trainer.learn(FINAL_STEPS, FINAL_RATE), 4))
    for phase in PHASES:
        (options.out / f"{phase}.xz").write_bytes(trainer.packed([phase]))


if __name__ == "__main__":
    main()
