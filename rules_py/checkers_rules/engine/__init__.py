"""A checkers engine: iterative deepening alpha-beta over a small self-taught evaluation.

>>> from checkers_rules import Position
>>> str(best_move(Position.from_fen("B:W14,22:B10")))
'10x17x26'

`search`, `rank_moves` and `play_level` are generators, so that a caller with one thread stays in
charge. They yield None every few milliseconds and a value whenever they have a better answer.
The last value is the answer; there is none only if the game is over. Drop one to cancel it.
"""

from ..openings import BALLOTS, DECK
from .analysis import Analysis
from .deepening import rank_moves, search
from .levels import LEVELS, best_move, play_level

__all__ = [
    "BALLOTS",
    "DECK",
    "LEVELS",
    "Analysis",
    "best_move",
    "play_level",
    "rank_moves",
    "search",
]
