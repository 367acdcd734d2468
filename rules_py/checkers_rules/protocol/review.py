"""What a review asks: a game's turning points, and its cards with their colours swapped."""

from typing import TypedDict

from ..exercise import Problem
from ..exercise.swapping import swap_moves, swap_position, swap_solution
from ..phrases import Phrase, phrase
from ..position import Position
from ..sides import Side
from ..teaching.annotation import costliest_mistakes
from .exercises import Task, judge_of
from .packing import pack_line
from .positions import replay
from .shapes import Job, Operations


class TurningPoint(TypedDict):
    """A position in which the engine thinks the move `played` much worse than its `best`."""

    fen: str
    played: str
    best: str


class Swapped(TypedDict):
    """If the opponent moves first, `starts` has its packed move in each defence."""

    task: Task
    prompt: Phrase
    starts: list[str]
    names_moves: bool
    """Whether the goal is to play certain moves, and not to achieve something."""


def turning_points(
    fen: str, moves: list[str], side: str, ballot: int = 0
) -> Job[float, list[TurningPoint]]:
    """The first `ballot` plies were drawn by lot, and so are nobody's mistakes."""
    game = replay(fen, moves)
    mistakes = yield from costliest_mistakes(game, Side(side), ballot)
    return [
        TurningPoint(fen=game.positions[ply].key(), played=str(played.move), best=str(best.move))
        for ply, (played, best) in mistakes.items()
    ]


def swap_point(point: TurningPoint) -> TurningPoint:
    position = swap_position(Position.from_fen(point["fen"]))

    def swapped(move: str) -> str:
        # Of a capture's equal routes, the other colour's may be written by another.
        return str(position.parse_move(swap_moves(move, position.variant.grid)))

    played, best = swapped(point["played"]), swapped(point["best"])
    return {"fen": position.key(), "played": played, "best": best}


def swap_task(task: Task) -> Swapped | None:
    """The same task for the other colour. None if a book's comments speak of the first."""
    judge, swapped = judge_of(task), task.copy()
    swapped["fen"] = swap_position(judge.start).key()
    if names_moves := bool(judge.goal.moves):
        swapped["goal"] = swap_moves(task["goal"], judge.start.variant.grid)
    if not isinstance(judge, Problem):
        prompt = phrase("goal.prompt", side=judge.start.turn.opponent, goal=judge.goal.wording)
        return {"task": swapped, "prompt": prompt, "starts": [], "names_moves": names_moves}
    if (solution := swap_solution(judge.book)) is None:
        return None
    swapped["book"] = {**task["book"], "side": judge.side.opponent.value, "moves": solution}
    problem = judge_of(swapped)
    assert isinstance(problem, Problem)
    prompt = phrase("goal.prompt", side=problem.side, goal=problem.wording)
    first_moves = filter(None, map(Problem.opponents_start, problem.defences()))
    starts = [pack_line(problem.start, moves) for moves in first_moves]
    return {"task": swapped, "prompt": prompt, "starts": starts, "names_moves": False}


OPERATIONS: Operations = {each.__name__: each for each in (turning_points, swap_point, swap_task)}
