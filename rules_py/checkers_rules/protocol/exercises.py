"""Exercises. `moves` are those played so far."""

from __future__ import annotations

from collections import deque
from functools import reduce
from typing import TypedDict

from ..errors import CheckersError
from ..exercise import Exercise, Verdict, read_goal
from ..moves import Move
from ..phrases import Phrase
from ..position import Position
from .packing import Packed, pack_line, pack_positions
from .positions import describe_line, replay_moved, replay_unfinished
from .shapes import Operations, Ply

_FULL_TURNS = 6  # Refuting a wrong move is the dear part, at about 20 ms.
_OTHER_TURNS = 12
_HINTED_PLIES = 9  # The rest of a long ending would fetch many tables.


class Task(TypedDict):
    fen: str
    goal: str
    depth: int


class Judgement(TypedDict):
    right: bool
    solved: bool
    line: list[Ply]
    say: Phrase | None


class Turn(TypedDict):
    """The reply to `solve`, and by move those to `judge`, as its four values. Lines are packed."""

    solution: str
    verdicts: dict[str, tuple[bool, bool, str, Phrase | None]]


class Answers(TypedDict):
    """The solver's turns, by the moves that they follow, and their positions."""

    known: Packed
    turns: dict[str, Turn]


def judge(task: Task, moves: list[str]) -> Judgement:
    """The verdict on the last of `moves`."""
    game = replay_moved(task["fen"], moves)
    return _describe(game.position, _exercise(task).judge(game.moves[:-1], game.moves[-1]))


def solve(task: Task, moves: list[str]) -> list[Ply]:
    """A line from here towards the goal, as far as a hint shows it."""
    game = replay_unfinished(task["fen"], moves)
    if line := _exercise(task).solution(game.moves, _HINTED_PLIES):
        return describe_line(game.position, line)
    raise CheckersError("the goal is reached, or out of reach").saying("error.no-solution")


def prepare_answers(task: Task) -> Answers:
    """Answers for the whole solution, and for every move of the first few turns.

    The solution's own turns come first, then those after the other right moves.
    """
    exercise = _exercise(task)
    turns: dict[str, Turn] = {}
    positions: list[Position] = []
    waiting: deque[tuple[list[Move], list[Move]]] = deque([([], exercise.check())])
    most = len(waiting[0][1][::2]) + _OTHER_TURNS
    while waiting and len(turns) < most:
        played, solution = waiting.popleft()
        positions.append(position := reduce(Position.play, played, exercise.start))
        solution = solution or exercise.solution(played)
        turn: Turn = {"solution": pack_line(position, solution), "verdicts": {}}
        for move in position.legal_moves() if len(turns) < _FULL_TURNS else solution[:1]:
            right, solved, line, say = exercise.judge(played, move)
            turn["verdicts"][str(move)] = right, solved, pack_line(position.play(move), line), say
            if right and not solved and [move, *line] == solution[:2]:
                waiting.appendleft(([*played, move, *line], solution[2:]))
            elif right and not solved:
                waiting.append(([*played, move, *line], []))
        turns[" ".join(map(str, played))] = turn
    return {"known": pack_positions(positions), "turns": turns}


def _exercise(task: Task) -> Exercise:
    return Exercise(Position.from_fen(task["fen"]), read_goal(task["goal"]), task["depth"])


def _describe(position: Position, verdict: Verdict) -> Judgement:
    right, solved, line, say = verdict
    return {"right": right, "solved": solved, "line": describe_line(position, line), "say": say}


OPERATIONS: Operations = {"judge": judge, "solve": solve}
