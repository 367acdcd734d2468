"""What a reader goes over again: a game's turning points, and anything with its colours swapped."""

import re
from typing import TypedDict

from ..exercise import Problem, read_goal
from ..exercise.solution import write_solution
from ..phrases import Phrase, phrase
from ..position import Position
from ..squares import SQUARES, Side
from ..teaching.review import review_game
from .exercises import Task, judge_of
from .packing import pack_line
from .positions import replay
from .shapes import Job, Operations

_MOST_POINTS = 3  # A beginner's game has a dozen mistakes, which would crowd out all else.


class Point(TypedDict):
    """A position in which the engine thinks the move `played` much worse than its `best`."""

    fen: str
    played: str
    best: str


class Swapped(TypedDict):
    """If the opponent moves first, `leads` has its packed move in each defence."""

    task: Task
    prompt: Phrase
    leads: list[str]
    particular: bool
    """Whether the goal is to play certain moves, and not to achieve something."""


def turning_points(
    fen: str, moves: list[str], side: str, ballot: int = 0
) -> Job[float, list[Point]]:
    """The costliest mistakes of `side`, in order. The first `ballot` plies were not its choice."""
    game = replay(fen, moves)
    positions = game.positions
    _, mistakes = yield from review_game(game)
    own = [ply for ply in mistakes if ply >= ballot and positions[ply].turn is Side(side)]
    worst = sorted(own, key=lambda ply: -mistakes[ply].cost)[:_MOST_POINTS]
    return [
        Point(
            fen=positions[ply].fen(), played=str(game.moves[ply]), best=str(mistakes[ply].best.move)
        )
        for ply in sorted(worst)
    ]


def swap_point(point: Point) -> Point:
    played, best = _swap_moves(point["played"]), _swap_moves(point["best"])
    return {"fen": _swap_fen(point["fen"]), "played": played, "best": best}


def swap_task(task: Task) -> Swapped | None:
    """The same task for the other colour. None if a book's comments speak of the first."""
    judge, goal = judge_of(task), read_goal(task["goal"])
    swapped = task.copy()
    swapped["fen"] = _swap_fen(task["fen"])
    if goal.moves:
        swapped["goal"] = _swap_moves(task["goal"])
    if not isinstance(judge, Problem):
        prompt = phrase("goal.prompt", side=judge.start.turn.opponent, goal=goal.task)
        return {"task": swapped, "prompt": prompt, "leads": [], "particular": bool(goal.moves)}
    if "{" in (solution := write_solution(judge.book.root)):
        return None
    book = swapped["book"] = task["book"].copy()
    book["side"] = judge.side.opponent.value
    book["moves"] = _swap_moves(re.sub(r"\d+\.+", "", solution))  # Move numbers are no squares.
    problem = judge_of(swapped)
    assert isinstance(problem, Problem)
    asked = phrase("goal.any-draw") if goal.kind == "draw" else goal.task
    return {
        "task": swapped,
        "prompt": phrase("goal.prompt", side=problem.side, goal=asked),
        "particular": False,
        "leads": [
            pack_line(problem.start, lead) for each in problem.defences() if (lead := each.lead())
        ],
    }


def _swap_fen(fen: str) -> str:
    position = Position.from_fen(fen)
    pieces = {
        _opposite(square): piece._replace(side=piece.side.opponent)
        for square, piece in position.pieces().items()
    }
    return Position.from_pieces(pieces, position.turn.opponent).fen()


def _swap_moves(text: str) -> str:
    return re.sub(r"(?<![$\d])\d+", lambda square: str(_opposite(int(square[0]))), text)


def _opposite(square: int) -> int:
    """Where a square lies once the board is turned round."""
    return len(SQUARES) + 1 - square


OPERATIONS: Operations = {each.__name__: each for each in (turning_points, swap_point, swap_task)}
