"""An exercise in a test. `moves` are those played so far, and end with the pupil's."""

from typing import TypedDict

from ..engine import search
from ..exercise.marking import Mark, Tested
from ..moves import Move
from ..phrases import Phrase
from ..position import Position
from .exercises import Task, judge_of
from .packing import Packed, pack_line, pack_positions
from .positions import describe_line, replay_moved
from .shapes import Operations, Ply

_MOST_POSITIONS = 100  # All that two moves and their replies lead to, as a rule.
_MOST_VERDICTS = 100  # Refuting a move takes about 50 ms.
_IDLE_PLIES = 2  # Once the mark is settled, a reply need only look sensible.

_Marked = tuple[Mark, Phrase | None, bool]


class Script(TypedDict):
    """The pupil is `asked` for some moves. The first few are `prepared`, whatever is played.

    If only some lines were, a wait for Python would tell a pupil that theirs was not the solution.
    Packed `replies` and `marks` are by the moves before them. No mark follows a settled one.
    """

    asked: int
    prepared: int
    known: Packed
    replies: dict[str, str]
    marks: dict[str, _Marked]


def moves_asked(task: Task) -> int:
    return Tested(judge_of(task)).asked


def play_on(task: Task, moves: list[str]) -> list[Ply]:
    """The opponent's reply, unless the game is over."""
    tested, game = Tested(judge_of(task)), replay_moved(task["fen"], moves)
    reply = [] if tested.is_over(game.moves) else [tested.reply(game.moves)]
    return describe_line(game.position, reply)


def mark(task: Task, moves: list[str]) -> _Marked:
    """By the last move alone, which shows whether the goal is reached, in hand or gone."""
    tested, line = Tested(judge_of(task)), replay_moved(task["fen"], moves).moves
    return tested.marked(line, tested.verdict(line))


def prepare_script(task: Task) -> Script:
    tested = Tested(judge_of(task))
    start, asked, prepared = tested.judge.start, tested.asked, 0
    positions: list[Position] = []
    replies: dict[str, str] = {}
    marks: dict[str, _Marked] = {}
    turns = [(tested.opening, False)]  # Each with whether its mark is settled.
    while turns:
        lines = [
            ([*played, move], settled)
            for played, settled in turns
            for move in start.after(played).legal_moves()
        ]
        if prepared and len(marks) + sum(not settled for _, settled in lines) > _MOST_VERDICTS:
            break
        prepared += 1
        positions += (start.after(played) for played, _ in turns)
        goes_on, turns = prepared != asked and len(positions) + len(lines) <= _MOST_POSITIONS, []
        for line, settled in lines:
            name, position, judged = " ".join(map(str, line)), start.after(line), list[Move]()
            if not settled:
                verdict = tested.verdict(line)
                marks[name] = marked = tested.marked(line, verdict)
                judged, settled = [*verdict.line[:1]], marked.settled
            if goes_on and tested.is_over(line):
                replies[name] = ""
            elif goes_on:
                [reply] = judged or [_idle_reply(position) if settled else tested.reply(line)]
                replies[name] = pack_line(position, [reply])
                turns.append(([*line, reply], settled))
    known = pack_positions(positions)
    return Script(asked=asked, prepared=prepared, known=known, replies=replies, marks=marks)


def _idle_reply(position: Position) -> Move:
    *_, best = filter(None, search(position, depth=_IDLE_PLIES, tables=False))
    return best.move


OPERATIONS: Operations = {"moves_asked": moves_asked, "play_on": play_on, "mark": mark}
