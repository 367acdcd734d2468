"""Exercises. `task` holds the `fen`, `goal` and `depth`; `moves` are those played so far."""

from __future__ import annotations

from collections import deque
from functools import reduce

from ..exercise import Exercise, Verdict, read_goal
from ..moves import Move
from ..position import Position
from .positions import Json, describe, describe_line, replay

_TURNS_EMBEDDED = 6


def judge(task: Json, moves: list[str]) -> Json:
    """The verdict on the last of `moves`."""
    game = replay(task["fen"], moves)
    return _describe(game.position, _exercise(task).judge(game.moves[:-1], game.moves[-1]))


def solve(task: Json, moves: list[str]) -> list[Json]:
    """A line from here to the goal."""
    game = replay(task["fen"], moves)
    return describe_line(game.position, _exercise(task).solution(game.moves))


def first_turns(task: Json) -> Json:
    """Answers for the first few turns, main line first, by the moves that lead to them.

    `known` has their positions, `solve` their hints, and `judge` the verdict on each legal move.
    """
    exercise = _exercise(task)
    exercise.check()
    answers: Json = {"known": {}, "solve": {}, "judge": {}}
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


def _exercise(task: Json) -> Exercise:
    return Exercise(Position.from_fen(task["fen"]), read_goal(task["goal"]), task["depth"])


def _describe(position: Position, verdict: Verdict) -> Json:
    return verdict._asdict() | {"line": describe_line(position, verdict.line)}
