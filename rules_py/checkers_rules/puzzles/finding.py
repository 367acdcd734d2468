"""The positions of a game that make puzzles. The engine suggests them, and a search proves them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import engine
from ..endgames import SMALL, probe
from ..engine.analysis import MAN
from ..exercise import Exercise, read_goal
from ..moves import Move
from ..position import Position
from ..proof.aims import gain, lead
from ..proof.search import Budget, OutOfNodes, Search
from ..teaching.coach import MISTAKE, capped
from .rating import rating_of
from .themes import theme_of

_LONGEST_SHOT = 11
_LEAST_DEPTH = 5  # So a move that wins a turn later is right too.
_LONGEST_WIN = 15
_PROOF_NODES = 60_000  # A reader's browser must be able to judge every other move too.


class Puzzle(NamedTuple):
    exercise: Exercise
    goal: str
    solution: tuple[Move, ...]

    @property
    def theme(self) -> str:
        return theme_of(self.exercise, self.solution)

    @property
    def rating(self) -> int:
        return rating_of(self.exercise.start, self.solution)


def shots_along(positions: Iterable[Position]) -> Iterator[tuple[int, Puzzle]]:
    """The shots in a game's positions, by ply. The rest of a shot is not a new one."""
    seen: set[Position] = set()
    for ply, position in enumerate(positions):
        if position not in seen and (puzzle := shot_in(position)):
            seen.update(position.along(puzzle.solution))
            yield ply, puzzle


def shot_in(position: Position, nodes: int = 3_000, plies: int = _LONGEST_SHOT) -> Puzzle | None:
    """A gain that is forced within `plies`, and that the engine would play after `nodes` too."""
    side, boards = position.turn, position.boards
    if len(position.legal_moves()) < 2:
        return None
    *_, best = filter(None, engine.search(position, nodes=nodes, tables=False))
    # A gain that leaves the solver no better than level, or than they were, teaches nothing.
    if best.score < max(0, lead(side, boards)) * MAN + MISTAKE:
        return None
    end = position.after(best.line)
    if lead(side, end.boards) <= lead(side, boards) and capped(best) < 4 * MAN:
        return None
    budget = Budget(_PROOF_NODES)
    search = Search(position, side, gain(side, position, 1, budget), budget)
    try:
        if not search.succeeds(min(plies, len(best.line) + 2)) or search.depth < 3:
            return None
    except OutOfNodes:
        return None
    exercise = Exercise(position, read_goal("win material"), max(_LEAST_DEPTH, search.depth))
    right = exercise.right_moves([])
    if best.move not in right or 2 * len(right) > len(position.legal_moves()):
        return None
    return Puzzle(exercise, "win material", tuple(exercise.check()))


def ending_in(position: Position) -> Puzzle | None:
    """A short win, or a draw a piece down, that only one move keeps."""
    known = probe(position) if len(position.pieces()) <= SMALL else None
    if not known or len(position.legal_moves()) < 3:
        return None
    ahead = lead(position.turn, position.boards)
    if known.result == "win" and 3 <= (known.plies or 0) <= _LONGEST_WIN and ahead <= 1:
        goal = "win"
    elif known.result == "draw" and ahead < 0:
        goal = "hold the draw for 4 moves"
    else:
        return None
    exercise = Exercise(position, read_goal(goal))
    only = len(exercise.right_moves([])) == 1
    return Puzzle(exercise, goal, tuple(exercise.check())) if only else None
