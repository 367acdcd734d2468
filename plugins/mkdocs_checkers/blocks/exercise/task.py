"""One exercise or puzzle as its author wrote it, and its ID."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from checkers_rules import CheckersError, Side, Variant
from checkers_rules.exercise import Exercise, Problem, read_goal
from checkers_rules.exercise.solution import read_solution
from checkers_rules.exercise.terms import asks_a_goal, goal_asked, stated_terms, terms_of
from checkers_rules.reading.values import fits

from ...board import Board
from ..items import content_key, own_key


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
    hint: str = ""
    title: str = ""
    composer: str = ""
    source: str = ""
    rating: int = 0
    problem: Problem | None = None
    """Its solver and the book's solution, if it is posed as a book's and so need not be proved."""
    solution_line: int | None = None
    replaces: str = ""
    """The ID of an earlier puzzle, whose results it keeps."""
    refutations: str = ""
    """The replies to its wrong first moves, if its file lists them."""
    number: int = 0
    """Its place in its file, which stays the same when others are left out."""
    repeat: int = 0
    """How many earlier problems of its file ask the same."""
    from_pdn: bool = False

    def __hash__(self) -> int:
        """Its place is enough, and thousands are looked up at every rebuild."""
        return hash((self.file, self.line, self.number))

    @cached_property
    def key(self) -> str:
        """Its ID covers what it asks, so that its caption, place or solution may change."""
        start, goal, _ = self.exercise
        asked = [start.key(), goal.kind, goal.length, goal.pieces, goal.moves]
        if self.repeat or self.side is not start.turn:
            asked += [self.side.value, self.repeat]
        return own_key(self.replaces) if self.replaces else content_key(*asked)

    @cached_property
    def exercise(self) -> Exercise:
        return Exercise(self.board.start, read_goal(self.goal), self.depth)

    @property
    def variant(self) -> Variant:
        return self.board.variant

    @property
    def side(self) -> Side:
        """The solver's."""
        return self.problem.side if self.problem else self.exercise.start.turn

    @property
    def book_moves(self) -> str:
        return self.problem.moves if self.problem else ""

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
        if not (asks_a_goal(text) or stated_terms(text)):
            raise
    return text


def with_solution(task: Task, solution: str) -> Task:
    """A task as it was typed, with its terms and its `solution` read. That may be "none"."""
    turn = side = task.board.start.turn
    terms, asked = terms_of([task.goal], "*", turn), goal_asked(task.goal, turn)
    if asked and not fits(read_goal, task.goal):
        if terms and terms.side is turn and read_goal(asked[0]) != read_goal(terms.goal):
            # Readers' results for "White to play and win in 3" are stored under the plain win.
            task = replace(task, replaces=task.replaces or replace(task, goal=terms.goal).key)
        task, side = replace(task, goal=asked[0]), asked[1]
    elif terms:
        task, side = replace(task, goal=terms.goal), terms.side
    if not solution and side is turn:
        return task
    return task.as_problem(side, "" if solution.lower() == "none" else solution)
