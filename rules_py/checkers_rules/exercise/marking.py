"""An exercise in a test. The opponent answers every move, and the mark comes afterwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from .. import endgames
from ..game import Game
from ..moves import Move
from ..phrases import Phrase, phrase
from .defence import engine_move, table_defence
from .judge import Exercise, TooLarge, Verdict
from .problem import Problem

Mark = Literal["right", "wrong", "open"]


class Marked(NamedTuple):
    """What an answer is worth if it ends here. Once it is `settled`, no later move changes that."""

    mark: Mark
    say: Phrase | None = None
    settled: bool = True


class Tested(NamedTuple):
    """Each `line` starts with the `opening`, and ends with a move of the pupil's."""

    judge: Exercise | Problem

    @property
    def opening(self) -> list[Move]:
        return self.judge.opponents_start() if isinstance(self.judge, Problem) else []

    @property
    def asked(self) -> int:
        """How many moves the pupil is to make, or 0 to play the game out.

        Almost any move keeps a won ending won, so only the win itself shows that it is known.
        """
        judge, (kind, length, _, _) = self.judge, self.judge.goal
        if kind == "play":
            return 1
        has_book = isinstance(judge, Problem) and judge.moves
        if kind == "win" and (endgames.covers(judge.start) or not has_book):
            return length or 0
        return max(1, len(judge.solution(self.opening)[::2]))

    def is_over(self, line: Sequence[Move]) -> bool:
        game = Game.from_moves(self.judge.start, line)
        return not game.position.legal_moves() or bool(game.claimable_draw())

    def reply(self, line: Sequence[Move]) -> Move:
        """It asks for no verdict, so the time that it takes gives none away."""
        judge, position = self.judge, self.judge.start.after(line)
        if isinstance(judge, Problem) and (move := judge.book.next(line, 0)):
            return move
        return (
            table_defence(position) if endgames.covers(position) else engine_move(judge.start, line)
        )

    def verdict(self, line: Sequence[Move]) -> Verdict:
        try:
            return self.judge.judge(line[:-1], line[-1])
        except TooLarge:
            return Verdict(None, False, ())

    def marked(self, line: Sequence[Move], verdict: Verdict) -> Marked:
        """A slower way to the goal is as good as the quickest, unless the goal counts moves."""
        (right, solved, _, say), goal, move = verdict, self.judge.goal, line[-1]
        if right is False:
            return Marked("wrong", say)
        if solved:
            return Marked("right")
        game = Game.from_moves(self.judge.start, line)
        if not game.position.legal_moves():
            return Marked("open", phrase("verdict.other-task", goal=goal.wording))
        if reason := game.claimable_draw():
            drawn = phrase("outcome.draw", reason=reason)
            return Marked("right" if goal.kind == "draw" else "wrong", drawn)
        counted = goal.length and goal.kind != "draw"
        if right or (say and say["code"] == "exercise.slower" and not counted):
            return Marked("right", settled=False)
        if counted and self._is_late(line):
            return Marked("wrong", phrase("test.late", move=move, goal=goal.wording))
        return Marked("open", phrase("test.unsettled", move=move), settled=False)

    def _is_late(self, line: Sequence[Move]) -> bool:
        judge = self.judge
        return Exercise(judge.start, judge.goal, judge.depth).is_late(line[:-1], line[-1])
