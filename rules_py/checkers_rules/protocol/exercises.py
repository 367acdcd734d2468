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
from .positions import describe, describe_line, replay_moved, replay_unfinished
from .shapes import Description, Operations, Ply

_TURNS_EMBEDDED = 6


class Task(TypedDict):
    fen: str
    goal: str
    depth: int


class Judgement(TypedDict):
    right: bool
    solved: bool
    line: list[Ply]
    say: Phrase | None


class Answers(TypedDict):
    """Positions by FEN, and the replies to `solve` and `judge` by the moves that they follow."""

    known: dict[str, Description]
    solve: dict[str, list[Ply]]
    judge: dict[str, Judgement]


def judge(task: Task, moves: list[str]) -> Judgement:
    """The verdict on the last of `moves`."""
    game = replay_moved(task["fen"], moves)
    return _describe(game.position, _exercise(task).judge(game.moves[:-1], game.moves[-1]))


def solve(task: Task, moves: list[str]) -> list[Ply]:
    """A line from here to the goal."""
    game = replay_unfinished(task["fen"], moves)
    if line := _exercise(task).solution(game.moves):
        return describe_line(game.position, line)
    raise CheckersError("the goal is reached, or out of reach").saying("error.no-solution")


def first_turns(task: Task) -> Answers:
    """Answers for the first few turns, main line first."""
    exercise = _exercise(task)
    exercise.check()
    answers: Answers = {"known": {}, "solve": {}, "judge": {}}
    waiting: deque[list[Move]] = deque([[]])
    while waiting and len(answers["solve"]) < _TURNS_EMBEDDED:
        played = waiting.popleft()
        position = reduce(Position.play, played, exercise.start)
        solution = exercise.solution(played)
        answers["known"][position.fen()] = describe(position)
        answers["solve"][" ".join(map(str, played))] = describe_line(position, solution)
        for move in position.legal_moves():
            verdict = exercise.judge(played, move)
            key = " ".join(map(str, [*played, move]))
            answers["judge"][key] = _describe(position.play(move), verdict)
            if verdict.right and not verdict.solved:
                add = waiting.appendleft if move == solution[0] else waiting.append
                add([*played, move, *verdict.line])
    return answers


def _exercise(task: Task) -> Exercise:
    return Exercise(Position.from_fen(task["fen"]), read_goal(task["goal"]), task["depth"])


def _describe(position: Position, verdict: Verdict) -> Judgement:
    right, solved, line, say = verdict
    return {"right": right, "solved": solved, "line": describe_line(position, line), "say": say}


OPERATIONS: Operations = {"judge": judge, "solve": solve}
