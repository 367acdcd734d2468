"""A checkers engine: iterative deepening alpha-beta over a small self-taught evaluation.

>>> from checkers_rules import Position
>>> str(best_move(Position.from_fen("B:W14,22:B10")))
'10x17x26'

`search`, `rank_moves` and `play_level` are generators, so that a caller with one thread stays in
charge. They yield None every few milliseconds and a value whenever they have a better answer.
The last value is the answer; there is none only if the game is over. Drop one to cancel it.
"""

from .analysis import Analysis
from .ballots import BALLOTS
from .deck import DECK
from .levels import LEVELS, Level, best_move, play_level
from .thinking import rank_moves, search

__all__ = [
    "BALLOTS",
    "DECK",
    "LEVELS",
    "Analysis",
    "Level",
    "best_move",
    "play_level",
    "rank_moves",
    "search",
]
