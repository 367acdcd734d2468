"""Whether a win of the tables comes before the loser can claim a draw."""

from functools import cache
from math import inf
from typing import NamedTuple

from ..board.movegen import legal_moves, play
from ..board.rules import Boards
from ..moves import Move
from .lookup import end_entry, is_quiet, plies_to_reset, probe_boards

# A search is needed only to steer round repetitions. After so many positions, which take up to a
# second, it gives up: any new one that is at least `_LEAST_PLIES` ahead is hoped to be won.
_MOST_OPENED = 1_500
_LEAST_PLIES = 4


class Step(NamedTuple):
    """A move as the tables see it."""

    move: Move
    after: Boards
    entry: int  # The `end_entry` after it, which is odd if the move wins.
    quiet: bool


def steps_from(boards: Boards) -> list[Step]:
    """Every legal move, the shortest wins first."""
    steps = [
        Step(move, after := play(boards, move), end_entry(after), is_quiet(boards, move))
        for move in legal_moves(boards)
    ]
    return sorted(steps, key=lambda step: (not step.entry % 2, step.entry))


class DrawsAhead:
    """The draws that lie ahead: the end of the count, and the positions that have come `twice`."""

    def __init__(self, twice: set[Boards]) -> None:
        self.twice = twice
        self.gave_up = False
        # Each best move shortens the distance left, so it never meets a position further away.
        plies = {
            each: known.plies for each in twice if (known := probe_boards(each)) and known.plies
        }
        self._nearest_to_end = min(plies.values(), default=inf)
        self._nearest_to_reset = min(map(plies_to_reset, plies), default=inf)
        self._to_reset = cache(plies_to_reset)
        self._opened: dict[Boards, list[Step]] = {}
        self._searched: dict[tuple[Boards, int], bool] = {}

    def is_clear(self, step: Step, left: int) -> bool:
        """Whether a shortest win after a step comes before any draw, with `left` plies to go."""
        return step.entry <= min(left, self._nearest_to_end)

    def is_decisive(self, step: Step, left: int, ply: int = 0) -> bool:
        """Whether there is still some way to the win, or the loss, that the tables give a step."""
        if not step.quiet or step.entry == 1 or self.is_clear(step, left):
            return True
        after = step.after
        if after in self.twice or self._to_reset(after) >= left:
            return False
        if self._to_reset(after) <= self._nearest_to_reset:
            return True
        if after not in self._opened:
            if len(self._opened) >= _MOST_OPENED and ply >= _LEAST_PLIES:
                self.gave_up = True
                return True
            self._opened[after] = self._replies(step)
        if (after, left) not in self._searched:
            ways = (self.is_decisive(each, left - 1, ply + 1) for each in self._opened[after])
            self._searched[after, left] = all(ways) if step.entry % 2 else any(ways)
        return self._searched[after, left]

    def _replies(self, step: Step) -> list[Step]:
        """All the loser's moves, or those of the winner that keep the win, earliest reset first."""
        replies = steps_from(step.after)
        if step.entry % 2:
            return replies
        wins = [each for each in replies if each.entry % 2]
        return sorted(wins, key=lambda each: each.quiet and self._to_reset(each.after))
