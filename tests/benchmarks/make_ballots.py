"""Compute the three-move ballots: `python tests/benchmarks/make_ballots.py`."""

import textwrap
from pathlib import Path

from checkers_rules import Position, engine

DEPTH = 10
MOST_EDGE = 75  # In hundredths of a man: beyond this, one side has as good as lost a man.

MODULE = '''"""Three-move openings, written by `tests/benchmarks/make_ballots.py`.

There is one for each position after three plies in which the engine's search finds that neither
side loses a man outright. So the list is computed: it is not the official tournament deck.
"""

_OPENINGS = """
{}
"""

BALLOTS = tuple(tuple(opening.split(",")) for opening in _OPENINGS.split())
'''


def openings():
    """Each position after three plies, with the first moves that reach it."""
    reached = {Position.start(): ()}
    for _ in range(3):
        before, reached = reached, {}
        for position, moves in before.items():
            for move in position.legal_moves():
                reached.setdefault(position.play(move), (*moves, str(move)))
    return reached


def is_playable(position):
    *_, analysis = filter(None, engine.search(position, depth=DEPTH))
    return abs(analysis.score) <= MOST_EDGE


if __name__ == "__main__":
    ballots = [",".join(moves) for position, moves in openings().items() if is_playable(position)]
    text = textwrap.fill(" ".join(ballots), 100, break_on_hyphens=False)
    Path(engine.__file__).with_name("ballots.py").write_text(MODULE.format(text))
    print(len(ballots), "ballots")
