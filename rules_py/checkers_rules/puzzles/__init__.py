"""Find puzzles in games, name their ideas, and compute how hard they are."""

from .finding import Puzzle, ending_in, puzzles_along, shot_in
from .rating import difficulty_of, rating_of
from .themes import theme_of

__all__ = [
    "Puzzle",
    "difficulty_of",
    "ending_in",
    "puzzles_along",
    "rating_of",
    "shot_in",
    "theme_of",
]
