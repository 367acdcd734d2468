"""Endings that hang on one move after another. The tables decide them, so they need no audit."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from checkers_rules import CheckersError, Move, Position
from checkers_rules.endgames import best_line, probe_boards
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.puzzles import Puzzle

from .strokes import is_quiet

_LEAST_CHOICE = 3
_LEAST_ONLY_MOVES = 3
_DRAW = "hold the draw"
_TRIES = 30_000
_SHORT, _LONG = range(5, 8), range(9, 14)


class Kind(NamedTuple):
    """The solver's pieces and the opponent's, such as "Km" for a king and a man."""

    own: str
    other: str
    plies: range | None = None
    """How long the win takes. None asks for a draw."""


_EVEN = ("mm", "mm"), ("Km", "mm"), ("Km", "Km"), ("KK", "Km"), ("mm", "Km")
KINDS = (
    *(Kind(own, other, plies) for plies in (_SHORT, _LONG) for own, other in _EVEN),
    Kind("mm", "mmm"),
    Kind("Km", "Kmm"),
)


def endings_of(kind: Kind, rng: random.Random) -> Iterator[Puzzle]:
    """Those found by setting the pieces down at random."""
    own, other, plies = kind
    for _ in range(_TRIES):
        squares = iter(rng.sample(range(1, 33), len(own + other)))
        first, second = (
            ",".join(f"{each.strip('m')}{next(squares)}" for each in side) for side in (own, other)
        )
        fen = rng.choice([f"W:W{first}:B{second}", f"B:W{second}:B{first}"])
        position = None
        with suppress(CheckersError):  # A man may have landed on its king row.
            position = Position.from_fen(fen)
        if position and (puzzle := ending_in(position, plies)):
            yield puzzle


def ending_in(position: Position, plies: range | None) -> Puzzle | None:
    """Its first move is quiet, and the only one. A longer line needs more only moves."""
    to_win = plies is not None
    known, moves = probe_boards(position.boards), position.legal_moves()
    if not known or known.result != ("win" if to_win else "draw") or len(moves) < _LEAST_CHOICE:
        return None
    if plies and known.plies not in plies:
        return None
    first, *others = keeping(position, to_win)
    if others or not is_quiet(position, first):
        return None
    goal = "win" if to_win else _DRAW
    exercise = Exercise(position, read_goal(goal))
    puzzle = Puzzle(exercise, goal, tuple(best_line(position) if to_win else exercise.check()))
    turns = position.along(puzzle.solution)[:-1:2]
    only = sum(len(each.legal_moves()) > 1 == len(keeping(each, to_win)) for each in turns)
    return puzzle if only >= min(len(turns) - 2, max(_LEAST_ONLY_MOVES, len(turns) / 2)) else None


def keeping(position: Position, to_win: bool) -> list[Move]:
    """The moves that keep the win, or the draw."""
    theirs = "loss" if to_win else "draw"
    return [
        move
        for move in position.legal_moves()
        if (known := probe_boards(position.play(move).boards)) and known.result == theirs
    ]
