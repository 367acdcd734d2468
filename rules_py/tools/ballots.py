"""Compute the three-move ballots: `make ballots`."""

import textwrap
from itertools import takewhile
from pathlib import Path

from checkers_rules import Game, Position

from .baseline import baseline

OUTPUT = Path(__file__).parents[1] / "checkers_rules/openings/ballots.py"
DEPTH = 7
MOST_EDGE = 50  # In hundredths of a man.

MODULE = '''"""Three-move openings, written by `make ballots`.

There is one for each position after three plies in which a search finds that neither
side loses a man outright. So the list is computed: it is not the official tournament deck.
"""

_OPENINGS = """
{}
"""

BALLOTS = tuple(tuple(opening.split(",")) for opening in _OPENINGS.split())
'''


def openings() -> dict[Position, tuple[str, ...]]:
    """Each position after three plies, with the first moves that reach it."""
    reached: dict[Position, tuple[str, ...]] = {Position.start(): ()}
    for _ in range(3):
        before, reached = reached, {}
        for position, moves in before.items():
            for move in position.legal_moves():
                reached.setdefault(position.play(move), (*moves, str(move)))
    return reached


def is_playable(position: Position) -> bool:
    """The untuned search judges, as it counts men. The tuned one sees play for a man lost."""
    analyses = filter(None, baseline(Game(position)))
    *_, analysis = takewhile(lambda each: each.depth <= DEPTH, analyses)
    return abs(analysis.score) <= MOST_EDGE


if __name__ == "__main__":
    ballots = [",".join(moves) for position, moves in openings().items() if is_playable(position)]
    text = textwrap.fill(" ".join(ballots), 100, break_on_hyphens=False)
    OUTPUT.write_text(MODULE.format(text))
    print(len(ballots), "ballots")
