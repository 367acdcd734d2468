"""An exercise in a test, where the opponent answers a wrong move as readily as a right one."""

from collections import deque
from typing import TypedDict

from ..engine import search
from ..moves import Move
from ..position import Position
from .exercises import Answers
from .packing import Packed, pack_line, pack_positions
from .positions import describe_line, replay_moved
from .shapes import Operations, Ply

_MOST_TURNS = 60  # All that three moves can lead to, as a rule. Python answers past them.
_REPLY_PLIES = 2  # The mark is settled by then, so a reply need only look sensible.


class Detours(TypedDict):
    """How many moves the pupil is `asked` for, and the packed replies, by the moves before them."""

    asked: int
    known: Packed
    replies: dict[str, str]


def play_on(fen: str, moves: list[str]) -> list[Ply]:
    """A reply to the last of `moves`, unless there is none."""
    position = replay_moved(fen, moves).position
    return describe_line(position, _reply(position))


def prepare_detours(fen: str, opening: list[str], answers: Answers) -> Detours:
    """Every line of the solution's length, the shortest first. The opponent plays `opening`."""
    start = Position.from_fen(fen)
    for text in opening:
        start = start.play(start.parse_move(text))
    asked, replies, positions = _length(opening, answers), {}, list[Position]()
    waiting = deque([(opening, start, 1)])
    while waiting and len(positions) < _MOST_TURNS:
        played, position, number = waiting.popleft()
        positions.append(position)
        turn = answers["turns"].get(" ".join(played))
        for move in position.legal_moves() if number < asked else ():
            after, verdict = position.play(move), turn and turn["verdicts"].get(str(move))
            if turn and not verdict:
                continue  # Its reply comes with its verdict, which is Python's to give.
            judged = verdict and verdict[2]
            reply = [after.parse_move(_first(judged))] if judged else _reply(after)
            line = [*played, str(move)]
            replies[" ".join(line)] = pack_line(after, reply)
            waiting += (([*line, str(each)], after.play(each), number + 1) for each in reply)
    return {"asked": asked, "known": pack_positions(positions), "replies": replies}


def _length(played: list[str], answers: Answers) -> int:
    """How many more moves the solution asks for."""
    turn = answers["turns"].get(" ".join(played))
    if not (turn and (verdict := turn["verdicts"].get(move := _first(turn["solution"])))):
        return 1
    _, solved, line, _ = verdict
    return 1 if solved or not line else 1 + _length([*played, move, _first(line)], answers)


def _first(line: str) -> str:
    """The first move of a packed line."""
    return line.partition(" ")[0].partition("=")[0].partition("/")[0]


def _reply(position: Position) -> list[Move]:
    return [each.move for each in search(position, depth=_REPLY_PLIES, tables=False) if each][-1:]


OPERATIONS: Operations = {"play_on": play_on}
