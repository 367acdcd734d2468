"""Settle a ratio of two noisy costs: measure them in pairs until it is clear of its target."""

from itertools import count, islice
from math import exp, log, sqrt
from statistics import fmean, geometric_mean, stdev
from typing import NamedTuple

# After so many rounds, Student's t for a 99% interval. Each look is a chance to stop on a fluke,
# so four of them are together right about 96 times in 100.
LOOKS = {8: 3.499, 16: 2.947, 32: 2.744, 64: 2.656}


class Comparison(NamedTuple):
    ours: float
    theirs: float
    verdict: tuple[str, str, bool]
    """The end of a row: the ratio, the target, and whether it is met."""


def in_turns(ours, theirs):
    """Endless pairs of costs. The two take turns to go first."""
    for turn in count():
        yield (theirs(), ours())[::-1] if turn % 2 else (ours(), theirs())


def settle(pairs, target, *, cap, faster=False):
    """Whether ours costs at most `target` times theirs, or is that many times `faster`.

    If the interval still holds the target after `cap` rounds, the estimate decides, and says so.
    """
    taken = []
    for rounds, t in LOOKS.items():
        taken += islice(pairs, rounds - len(taken))
        logs = [log(theirs / ours if faster else ours / theirs) for ours, theirs in taken]
        error = t * stdev(logs) / sqrt(rounds)
        low, ratio, high = (exp(fmean(logs) + step) for step in (-error, 0, error))
        unsettled = low < target < high
        if not unsettled or rounds >= cap:
            break
    doubt = ", UNSETTLED" if unsettled else ""
    verdict = (
        f"{ratio:.2f}x{' faster' * faster} ({low:.2f} to {high:.2f} in {rounds} rounds{doubt})",
        f"{target}x {'or more' if faster else 'at most'}",
        ratio >= target if faster else ratio <= target,
    )
    return Comparison(*map(geometric_mean, zip(*taken, strict=True)), verdict)
