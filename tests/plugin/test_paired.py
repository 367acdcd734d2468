"""How the benchmarks settle a target."""

from itertools import count, cycle

import pytest

from paired import in_turns, settle


def test_the_two_take_turns_to_go_first():
    clock = count()
    pairs = in_turns(lambda: ("ours", next(clock)), lambda: ("theirs", next(clock)))
    assert next(pairs) == (("ours", 0), ("theirs", 1))
    assert next(pairs) == (("ours", 3), ("theirs", 2))


@pytest.mark.parametrize(
    ("target", "faster", "ratio", "met"),
    [
        (1, False, "0.50x (0.44 to 0.57 in 8 rounds)", True),
        (0.4, False, "0.50x (0.44 to 0.57 in 8 rounds)", False),
        (1.8, True, "2.00x faster (1.86 to 2.15 in 16 rounds)", True),
        (2.05, True, "2.00x faster (1.91 to 2.10 in 32 rounds, UNSETTLED)", False),
    ],
)
def test_rounds_go_on_until_the_interval_clears_the_target(target, faster, ratio, met):
    pairs = cycle([(11, 20), (100, 220)])
    shown, _, passed = settle(pairs, target, cap=32, faster=faster).verdict
    assert (shown, passed) == (ratio, met)
