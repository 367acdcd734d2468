"""Fits a network to positions and their targets, by Adam."""

from math import tanh

import numpy as np

from ..compiled import Array, compiled, count, lowest_bit
from .evaluation import MAN, Terms, estimate, kind, material, pressure

MATERIAL_PULL = 0.002  # Towards counting pieces, or won positions would all look alike.
BATCH = 2048


def first_network(terms: Terms, units: int, rng: np.random.Generator) -> Array:
    """One that counts the pieces, and is otherwise noise."""
    rows = [*[terms.squares.bit_length()] * 4, 1]
    network = rng.normal(0, 0.02, (sum(rows), units)).astype(np.float32)
    network[:, 0] = np.repeat([MAN, terms.king, 0, 0, 0], rows)
    network[:, units // 2] = np.repeat([0, 0, MAN, terms.king, 0], rows)
    return network


@compiled
def count_pieces(boards: Array, pieces: Array) -> None:
    for index in range(len(boards)):
        pieces[index] = count(boards[index, 0] | boards[index, 1])


@compiled
def add_gradient(
    terms: Terms, network: Array, boards: Array, targets: Array, gradient: Array, sums: Array
) -> float:
    """Add the error's gradient over some positions. Return its mean square."""
    squares, units, bits = 0.0, len(sums), len(network) // 4
    for index in range(len(targets)):
        own, other, kings = boards[index, 0], boards[index, 1], boards[index, 2]
        value = estimate(own, other, kings, network, sums)
        guess = tanh(value + pressure(terms, own, other, kings))
        error = guess - targets[index]
        squares += error * error
        pull = MATERIAL_PULL * (value - material(terms, own, other, kings))
        slope = error * (1.05 - guess * guess) + pull
        step = np.float32(slope)
        for unit in range(units):
            sums[unit] = (step if unit < units // 2 else -step) if sums[unit] > 0 else np.float32(0)
            gradient[4 * bits, unit] += sums[unit]
        pieces = own | other
        while pieces:
            bit = pieces & -pieces
            pieces ^= bit
            weights = gradient[bits * kind(bit, own, kings) + lowest_bit(bit)]
            for unit in range(units):
                weights[unit] += sums[unit]
    return squares / len(targets)


@compiled
def _descend(
    weights: Array, gradient: Array, mean: Array, variance: Array, rate: np.float32
) -> None:
    real = np.float32
    for at in range(len(weights)):
        mean[at] += real(0.1) * (gradient[at] - mean[at])
        variance[at] += real(0.01) * (gradient[at] * gradient[at] + real(1e-6) - variance[at])
        weights[at] -= rate * (mean[at] / np.sqrt(variance[at]) + real(0.01) * weights[at])
        gradient[at] = real(1e-12)  # Not 0, or `mean` would decay to slow, denormal floats.


def fit(
    terms: Terms,
    network: Array,
    boards: Array,
    targets: Array,
    steps: int,
    rate: float,
    rng: np.random.Generator,
) -> float:
    """Improve `network` in place, at a rate that falls to nothing. Return the last error.

    The positions must be shuffled, as each batch is a run of them.
    """
    gradient, mean, variance = np.zeros_like(network), np.zeros_like(network), np.ones_like(network)
    sums, errors = np.zeros_like(network[0]), []
    flat = [each.reshape(-1) for each in (network, gradient, mean, variance)]
    for step, start in enumerate(rng.integers(len(targets) - BATCH, size=steps)):
        batch = slice(start, start + BATCH)
        errors.append(add_gradient(terms, network, boards[batch], targets[batch], gradient, sums))
        now = rate * min(step / 50, 1 - step / steps)
        _descend(flat[0], flat[1], flat[2], flat[3], np.float32(now))
    return float(np.mean(errors[-200:]))
