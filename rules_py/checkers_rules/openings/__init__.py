"""The named openings, and the three-move openings from which a game is drawn by lot."""

from .ballots import BALLOTS
from .deck import DECK
from .named import DEEPEST, LINES, named_positions, opening_of

__all__ = ["BALLOTS", "DECK", "DEEPEST", "LINES", "named_positions", "opening_of"]
