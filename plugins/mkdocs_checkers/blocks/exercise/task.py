"""One exercise or puzzle, wherever it was written."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from checkers_rules import CheckersError, Move, Side
from checkers_rules.exercise import Exercise, Problem, read_goal
from checkers_rules.exercise.solution import read_solution
from checkers_rules.exercise.terms import stated_terms, terms_of
from checkers_rules.protocol import exercises

from ...page.board import Board


@dataclass(frozen=True)
class Task:
    """An exercise whose `goal`, as written, is on `line` of the page or of `file`."""

    board: Board
    goal: str
    depth: int
    line: int
    file: str | None = None
    explain: str = ""
    difficulty: str = ""
    theme: str = ""
    key: str = ""
    """The ID of the puzzle that this one replaces, whose results it keeps."""
    refutations: str = ""
    """Those of its wrong first moves, if a deep search has found them already."""
    solution: str = ""
    """The moves that solve it, once it is proved."""
    answers: str = ""
    """As JSON, the verdicts and hints that work before Python has loaded, once it is proved."""
    problem: Problem | None = None
    """What judges it, if it need not be proved."""
    solution_line: int | None = None
    hint: str = ""
    title: str = ""
    composer: str = ""
    source: str = ""
    rating: int = 0
    """The author's."""
    computed_rating: int = 0
    """From its solution, once it is proved."""
    number: int = 0
    """Its place in its file, which stays the same when others are left out."""
    repeat: int = 0
    """How many earlier problems of its file ask the same."""
    from_pdn: bool = False
    skippable: bool = False
    """Whether its faults only leave it out."""
    leads: tuple[Move, ...] = ()
    """If the opponent starts, its move in each defence, once it is proved."""

    @property
    def request(self) -> exercises.Task:
        """The task as `protocol` takes it."""
        if self.problem:
            return exercises.task_of(self.problem, self.goal)
        return {"fen": self.exercise.start.fen(), "goal": self.goal, "depth": self.depth}

    @cached_property
    def exercise(self) -> Exercise:
        assert self.board.position
        return Exercise(self.board.position, read_goal(self.goal), self.depth)

    @property
    def side(self) -> Side:
        """The solver's."""
        return self.problem.side if self.problem else self.exercise.start.turn

    def as_problem(self, side: Side | None = None, moves: str = "") -> Task:
        """The task, to be judged as a book's. A `PdnError` says what is illegal in its `moves`."""
        start, goal, depth = self.exercise
        if not (moves or goal.is_result):
            raise CheckersError('only "win" and "draw" can be played out against the engine')
        side = side or start.turn
        read_solution(start, side, moves)
        return replace(self, problem=Problem(start, goal, side, moves, depth))


def goal_or_terms(text: str) -> str:
    """The reader of a `goal`, which may be a book's terms."""
    try:
        read_goal(text)
    except CheckersError:
        if not stated_terms(text):
            raise
    return text


def with_solution(task: Task, solution: str) -> Task:
    """A task as it was typed, with its terms and its `solution` read. That may be "none"."""
    assert task.board.position
    turn = side = task.board.position.turn
    if terms := terms_of([task.goal], "*", turn):
        task, side = replace(task, goal=terms.goal), terms.side
    if not solution and side is turn:
        return task
    return task.as_problem(side, "" if solution.lower() == "none" else solution)
