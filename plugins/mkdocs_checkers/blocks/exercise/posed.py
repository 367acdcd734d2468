"""A task together with what was proved of it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from checkers_rules import Move
from checkers_rules.exercise import Problem
from checkers_rules.exercise.problem import LEAST_NODES, Basis
from checkers_rules.protocol import exercises

from ...board import Board
from ..items import GUEST
from .task import Task


class Proof(NamedTuple):
    depth: int
    basis: Basis = "proved"
    nodes: int = 0
    """If it is judged as a book's problem, how many positions a verdict may search."""
    solution: str = ""
    rating: int = 0
    opponent_starts: tuple[str, ...] = ()
    """If the opponent moves first, its move in each defence."""
    is_searched: bool = True
    """False while it only repeats what the author says."""


@dataclass(frozen=True)
class Posed:
    task: Task
    proof: Proof
    answers: str = ""
    """As JSON, the verdicts and hints that work before Python has loaded, or a test's script."""

    @property
    def rating(self) -> int:
        """A guest's puzzle has none, so that it cannot move the reader's rating on the site."""
        return 0 if GUEST.get() else self.task.rating or self.proof.rating

    @cached_property
    def problem(self) -> Problem | None:
        """What judges it, unless an exhaustive search does."""
        task, (depth, basis, nodes, *_) = self.task, self.proof
        start, goal, _ = task.exercise
        return (
            Problem(start, goal, task.side, task.book_moves, depth, basis, nodes) if nodes else None
        )

    @property
    def request(self) -> exercises.Task:
        """The task as `protocol` takes it."""
        task = self.task
        if self.problem:
            return exercises.task_of(self.problem, task.goal)
        return {"fen": task.exercise.start.key(), "goal": task.goal, "depth": self.proof.depth}

    @property
    def is_open(self) -> bool:
        """Whether it has neither proof nor solution."""
        return bool(self.problem) and self.proof.basis == "open"

    @property
    def opponent_starts(self) -> list[Move]:
        return list(map(self.task.exercise.start.parse_move, self.proof.opponent_starts))

    @property
    def first_board(self) -> Board:
        """The board at the solver's first turn."""
        if not (moves := self.opponent_starts):
            return self.task.board
        position = self.task.exercise.start.play(moves[0])
        return replace(self.task.board, drawn=position, turn=position.turn)


def unproved(task: Task) -> Posed:
    """A task on its author's word alone."""
    basis: Basis = "author" if task.book_moves else "open"
    nodes = LEAST_NODES if task.problem else 0
    return Posed(task, Proof(task.depth, basis, nodes, task.book_moves, is_searched=False))
