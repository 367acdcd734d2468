"""Teach the evaluation by self-play: `make weights`.

It starts from the value of men and kings alone. Each round, the engine plays itself with a
shallow search. Then the network is fitted to what happened next in those games, by TD(lambda).
"""

import argparse
import math
import os
import random
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Sums in a fixed order, and no faster with more.

import numpy as np
from numpy.typing import NDArray

from checkers_rules import Position, engine
from checkers_rules.bitboards import BIT, Boards, legal_moves, play
from checkers_rules.engine.alphabeta import Searcher
from checkers_rules.engine.endings import ENDING, pressure, tables_for
from checkers_rules.engine.network import GRAIN, Network
from checkers_rules.engine.thinking import best_analyses

Floats = NDArray[np.float32]
Array = NDArray[np.int8 | np.float32]

UNITS = 24
GAMES = 250  # In a round.
MEMORY = 1_200_000  # Positions kept for fitting.
LAMBDA = 0.8
STRAY = 0.04  # The chance of a random move, so that bad positions are learnt too.
ANCHOR = 0.002  # A pull towards counting pieces, which keeps sense where the result is certain.
FIRST_MAN = 0.7  # The first man won counts for more than the average. This makes it about 100.

# Inside the trainer a value is a logit: its tanh is the expected result, from -1 to 1.
# The inputs are those of a unit in `network`, after the sign.
MATERIAL = np.array([0, 0] + [1] * 32 + [1.3] * 32 + [0] * 64, np.float32)
SIGNS = np.array([1, -1] * (UNITS // 2), np.float32)
BITS = [bit.bit_length() - 1 for bit in BIT.values()]
OPPOSITE = [0, 1] + [2 + 32 * (kind ^ 2) + 31 - place for kind in range(4) for place in range(32)]

MODULE = '''"""The evaluation's weights, written by `make weights`.

Each paragraph is one unit, in the layout that `network` describes.
"""

_TEXT = """
{}
"""

UNITS = [[int(weight) for weight in unit.split()] for unit in _TEXT.split("\\n\\n")]
'''


def self_play(
    network: Network, scale: float, depth: int, rng: random.Random
) -> Iterator[tuple[Boards, float, float]]:
    """Play a game. For each quiet position, yield its boards, its fixed bonus and its target."""
    boards, seen = Position.start().boards, set()
    record: list[tuple[Boards, int | None, bool, bool]] = []
    opening = rng.randint(3, 8)
    while (moves := legal_moves(boards)) and len(record) < 130 and boards not in seen:
        seen.add(boards)
        pieces = (boards[0] | boards[1]).bit_count()
        move, score, strayed = moves[0], None, False
        if len(moves) > 1:
            searcher = Searcher(network, seen, tables_for(boards), selective=False)
            *_, analysis = filter(None, best_analyses(searcher, boards, depth))
            move, score = analysis.move, analysis.score
            if strayed := len(record) < opening or rng.random() < STRAY:
                move = rng.choice(moves)
        record.append((boards, score, strayed, not moves[0].captures))
        if score is not None and (abs(score) > 450 or pieces <= 4):
            break
        boards = play(boards, move)
    target = None
    for (own, other, kings, black), score, strayed, quiet in reversed(record):
        if score is not None:
            value = math.tanh(score / scale)
            target = value if target is None or strayed else value + LAMBDA * (target - value)
        if target is not None:
            if quiet:
                bonus = pressure(own, other, kings) if (own | other).bit_count() <= ENDING else 0
                yield (own, other, kings, black), bonus / scale, target
            target = -target


def inputs_of(boards: Sequence[Boards]) -> NDArray[np.int8]:
    """What the units see from the mover's side: bias, turn, and the four kinds of piece."""
    own, other, kings, black = np.array(boards, np.int64).T
    armies = np.stack([own & ~kings, own & kings, other & ~kings, other & kings], 1)
    squares = (armies[:, :, None] >> BITS & 1).astype(np.int8)
    squares[black == 0] = squares[black == 0, :, ::-1]
    return np.hstack([np.ones((len(own), 2), np.int8), squares.reshape(-1, 128)])


def forward(weights: Floats, inputs: Array) -> tuple[Floats, list[tuple[Floats, Floats]]]:
    """The value for the mover, with both players' inputs and sums."""
    mine = inputs.astype(np.float32)
    theirs = mine[:, OPPOSITE]
    theirs[:, 1] = 0
    views = [(view, view @ weights) for view in (mine, theirs)]
    return (np.maximum(views[0][1], 0) - np.maximum(views[1][1], 0)) @ SIGNS, views


def fit(
    weights: Floats, data: list[Array], steps: int, rate: float, rng: np.random.Generator
) -> float:
    """Improve the weights in place, by Adam. Return the last mean squared error."""
    mean, spread = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        batch = rng.integers(len(data[0]), size=512)
        inputs, bonus, target = (column[batch] for column in data)
        value, ((mine, my_sums), (theirs, their_sums)) = forward(weights, inputs)
        guess = np.tanh(value + bonus)
        slope = (guess - target) * (1.05 - guess**2) + ANCHOR * (value - (mine - theirs) @ MATERIAL)
        slope = slope[:, None] * SIGNS
        gradient = mine.T @ (slope * (my_sums > 0)) - theirs.T @ (slope * (their_sums > 0))
        mean += 0.1 * (gradient - mean)
        spread += 0.01 * (gradient**2 - spread)
        weights -= rate * mean / (np.sqrt(spread / (1 - 0.99**step)) + 1e-3)
        weights[:, 1:] *= 1 - 0.02 * rate
    return float(np.mean((guess - target) ** 2))


def scale_of(weights: Floats, inputs: Array) -> float:
    """Hundredths of a man in one logit: the best fit of the values to the men ahead."""
    value, ((mine, _), (theirs, _)) = forward(weights, inputs)
    lead = (mine - theirs) @ MATERIAL
    return float(100 * (lead @ lead) / (lead @ value))


def units_of(weights: Floats, scale: float) -> list[list[int]]:
    rounded = np.rint(weights.T * scale * GRAIN).astype(int).tolist()
    return [[int(sign), *unit] for sign, unit in zip(SIGNS, rounded, strict=True)]


def module_of(units: list[list[int]]) -> str:
    rows = ([sign, *(round(FIRST_MAN * weight) for weight in unit)] for sign, *unit in units)
    return MODULE.format("\n\n".join(textwrap.fill(" ".join(map(str, row)), 100) for row in rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--out", type=Path, default=Path(engine.__file__).with_name("weights.py"))
    options = parser.parse_args()
    game_rng, rng = random.Random(options.seed), np.random.default_rng(options.seed)
    weights = rng.normal(0, 0.03, (len(MATERIAL), UNITS)).astype(np.float32)
    weights[:, 0] = MATERIAL
    scale = 100.0
    data: list[Array] = []
    for done in range(options.rounds):
        progress = done / options.rounds
        network, depth = Network(units_of(weights, scale)), 1 if progress < 0.4 else 2
        games = [row for _ in range(GAMES) for row in self_play(network, scale, depth, game_rng)]
        boards, bonus, target = zip(*games, strict=True)
        fresh: list[Array] = [inputs_of(boards), *np.array([bonus, target], np.float32)]
        keep = min(MEMORY, len(games) * (2 + done // 2))  # Early games were badly played.
        old = data or [column[:0] for column in fresh]
        data = [np.concatenate(pair)[-keep:] for pair in zip(old, fresh, strict=True)]
        error = fit(weights, data, 600, 0.003 * (1.03 - progress), rng)
        scale = scale_of(weights, data[0][-50_000:])
        options.out.write_text(module_of(units_of(weights, scale)))
        print(f"round {done + 1}: {len(games)} positions, error {error:.3f}, scale {scale:.0f}")


if __name__ == "__main__":
    main()
