"""Endings that hang on one move after another. The tables decide them, so they need no audit."""

import random
from collections.abc import Iterator
from contextlib import suppress

from checkers_rules import CheckersError, Move, Position
from checkers_rules.endgames import best_line, probe_boards
from checkers_rules.exercise import Exercise, read_goal
from checkers_rules.puzzles import Puzzle

from .strokes import is_quiet

_PLIES_TO_WIN = range(5, 22)
_LEAST_CHOICE = 3
_LEAST_ONLY_MOVES = 3
_DRAW = "hold the draw"
_TRIES = 3_000


def endings_of(own: str, other: str, to_win: bool, rng: random.Random) -> Iterator[Puzzle]:
    """Those found by setting down such pieces as "KKm" at random."""
    for _ in range(_TRIES):
        squares = iter(rng.sample(range(1, 33), len(own + other)))
        first, second = (
            ",".join(f"{kind.strip('m')}{next(squares)}" for kind in side) for side in (own, other)
        )
        fen = rng.choice([f"W:W{first}:B{second}", f"B:W{second}:B{first}"])
        position = None
        with suppress(CheckersError):  # A man may have landed on its king row.
            position = Position.from_fen(fen)
        if position and (puzzle := ending_in(position, to_win)):
            yield puzzle


def ending_in(position: Position, to_win: bool) -> Puzzle | None:
    """A win or a draw that takes several only moves, of which the first is quiet."""
    known, moves = probe_boards(position.boards), position.legal_moves()
    if not known or known.result != ("win" if to_win else "draw") or len(moves) < _LEAST_CHOICE:
        return None
    if to_win and known.plies not in _PLIES_TO_WIN:
        return None
    first, *others = keeping(position, to_win)
    if others or not is_quiet(position, first):
        return None
    goal = "win" if to_win else _DRAW
    exercise = Exercise(position, read_goal(goal))
    puzzle = Puzzle(exercise, goal, tuple(best_line(position) if to_win else exercise.check()))
    turns = position.along(puzzle.solution)[:-1:2]
    only = sum(len(each.legal_moves()) > 1 == len(keeping(each, to_win)) for each in turns)
    return puzzle if only >= min(len(turns) - 1, max(_LEAST_ONLY_MOVES, len(turns) / 2)) else None


def keeping(position: Position, to_win: bool) -> list[Move]:
    """The moves that keep the win, or the draw."""
    theirs = "loss" if to_win else "draw"
    return [
        move
        for move in position.legal_moves()
        if (known := probe_boards(position.play(move).boards)) and known.result == theirs
    ]
