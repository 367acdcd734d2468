"""Exercises: a position and a goal, judged by search rather than against the author's solution.

>>> from checkers_rules import Position
>>> exercise = Exercise(Position.from_fen("B:W14,22:B10"), read_goal("capture everything"))
>>> [str(move) for move in exercise.solution([])]
['10x17x26']
"""

from .goal import Goal, read_goal
from .judge import Exercise, Verdict
from .problem import Problem

__all__ = ["Exercise", "Goal", "Problem", "Verdict", "read_goal"]
