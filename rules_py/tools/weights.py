"""Teach the evaluation by self-play: `make weights`.

It starts from the value of men and kings alone. Small networks play themselves with a shallow
search, and are fitted to what happened next. The engine's larger ones then learn from those games.
Learning on from their own games makes them no stronger.
"""

import argparse
import lzma
from pathlib import Path

import numpy as np

from checkers_rules.board.bitboards import BIT
from checkers_rules.engine.network import PHASES, WEIGHT_SCALE, WEIGHTS, ZERO

from .compiled import Array
from .training.evaluation import BIAS, SCORE_SCALE, small_tables
from .training.trainer import Trainer

PLAYING_UNITS, UNITS = 128, 384
STAGES = [
    # Rounds, nodes a move, earlier rounds kept, steps of fitting and their rate.
    (4, 20, 0, 300, 0.004),
    (6, 40, 1, 400, 0.003),
    (10, 100, 5, 600, 0.002),
    (56, 100, 99, 800, 0.0015),
]
FINAL_STEPS, FINAL_RATE = 60_000, 0.002


def packed(network: Array) -> bytes:
    bits = [bit.bit_length() - 1 for bit in BIT.values()]
    rows = network[[*(35 * kind + bit for kind in range(4) for bit in bits), BIAS]]
    # No man stands on the row where it would be crowned.
    rows[28:32] = rows[64:68] = 0
    alternating = np.stack(np.split(rows, 2, axis=1), axis=2)
    whole = (np.rint(alternating * (SCORE_SCALE * WEIGHT_SCALE)) + ZERO).astype("<u2")
    pairs = {"id": lzma.FILTER_LZMA2, "lp": 1, "lc": 0, "pb": 1, "dict_size": 1 << 18}
    return lzma.compress(whole.tobytes(), filters=[pairs])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    trainer, tables = Trainer(options.seed), small_tables()
    trainer.start_networks(PHASES, PLAYING_UNITS)
    for rounds, nodes, kept, steps, rate in STAGES:
        for _ in range(rounds):
            trainer.play(nodes, tables, kept)
            print("errors:", np.round(trainer.learn(steps, rate), 4), flush=True)
    trainer.start_networks(PHASES, UNITS)
    print("final errors:", np.round(trainer.learn(FINAL_STEPS, FINAL_RATE), 4))
    for phase, network in trainer.networks.items():
        (options.out / f"{phase}.xz").write_bytes(packed(network))


if __name__ == "__main__":
    main()
