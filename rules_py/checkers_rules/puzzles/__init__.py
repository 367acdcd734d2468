"""Find puzzles in games, name their ideas, and compute how hard they are."""

from .finding import Puzzle, ending_in, shot_in, shots_along
from .rating import difficulty_of, rating_of

__all__ = ["Puzzle", "difficulty_of", "ending_in", "rating_of", "shot_in", "shots_along"]
