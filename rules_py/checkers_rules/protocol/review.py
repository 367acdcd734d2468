"""What a review asks: a game's turning points, and its cards with their colours swapped."""

from typing import TypedDict

from ..exercise import Problem, read_goal
from ..exercise.swapping import swap_moves, swap_position, swap_solution
from ..phrases import Phrase, phrase
from ..position import Position
from ..squares import Side
from ..teaching.annotation import costliest_mistakes
from .exercises import Task, judge_of
from .packing import pack_line
from .positions import replay
from .shapes import Job, Operations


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
    """The first `ballot` plies were drawn by lot, and so are nobody's mistakes."""
    game = replay(fen, moves)
    mistakes = yield from costliest_mistakes(game, Side(side), ballot)
    return [
        Point(fen=game.positions[ply].fen(), played=str(played.move), best=str(best.move))
        for ply, (played, best) in mistakes.items()
    ]


def swap_point(point: Point) -> Point:
    played, best = swap_moves(point["played"]), swap_moves(point["best"])
    return {"fen": _swap_fen(point["fen"]), "played": played, "best": best}


def swap_task(task: Task) -> Swapped | None:
    """The same task for the other colour. None if a book's comments speak of the first."""
    judge, goal = judge_of(task), read_goal(task["goal"])
    swapped = task.copy()
    swapped["fen"] = _swap_fen(task["fen"])
    if goal.moves:
        swapped["goal"] = swap_moves(task["goal"])
    if not isinstance(judge, Problem):
        prompt = phrase("goal.prompt", side=judge.start.turn.opponent, goal=goal.wording)
        return {"task": swapped, "prompt": prompt, "leads": [], "particular": bool(goal.moves)}
    if (solution := swap_solution(judge.book)) is None:
        return None
    book = swapped["book"] = task["book"].copy()
    book["side"] = judge.side.opponent.value
    book["moves"] = solution
    problem = judge_of(swapped)
    assert isinstance(problem, Problem)
    return {
        "task": swapped,
        "prompt": phrase("goal.prompt", side=problem.side, goal=problem.wording),
        "particular": False,
        "leads": [
            pack_line(problem.start, lead)
            for each in problem.defences()
            if (lead := each.opponents_start())
        ],
    }


def _swap_fen(fen: str) -> str:
    return swap_position(Position.from_fen(fen)).fen()


OPERATIONS: Operations = {each.__name__: each for each in (turning_points, swap_point, swap_task)}
