"""A position of the tables within its game, where a draw may be claimed before the win comes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ..board.movegen import play
from ..board.rules import Boards
from ..game import QUIET_PLIES, REPETITIONS
from ..moves import Move
from .draws import DrawsAhead, Step, steps_from
from .lookup import DRAW, PROBES, Probe, is_quiet, reset_by


class Choice(NamedTuple):
    """A move, and its `value` to its player under the rules. The lowest `rank` is the best.

    A rank starts with 0 for a win, 1 for one that comes too late, 2 for a draw, 3 for a loss that
    comes too late, and 4 for a loss. A win or a loss is not `sure` if repetitions may block it.
    """

    rank: tuple[int, ...]
    move: Move
    value: Probe
    sure: bool = True


class Endgame:
    """The last boards of `game`, whose count of forty moves stands at `count` plies if given."""

    def __init__(self, game: Sequence[Boards], count: int | None = None) -> None:
        self.boards, self._run = game[-1], quiet_run(game)
        self.count = len(self._run) - 1 if count is None else count
        self._draws = DrawsAhead(
            {each for each, n in Counter(self._run).items() if n >= REPETITIONS - 1}
        )

    @property
    def is_claimable(self) -> bool:
        """Whether a draw can be claimed already."""
        return self.count >= QUIET_PLIES or self._run.count(self.boards) >= REPETITIONS

    def after(self, move: Move) -> Endgame:
        """The ending one move on."""
        count = self.count + 1 if is_quiet(self.boards, move) else 0
        endgame = Endgame([*self._run, play(self.boards, move)], count)
        if endgame._draws.twice == self._draws.twice:
            endgame._draws = self._draws  # It remembers what it has searched.
        return endgame

    def choices(self, hurry: bool = False) -> list[Choice]:
        """Every legal move, best first. To `hurry` is to prefer an early reset to an early end."""
        choices = [self._choice(step, hurry) for step in steps_from(self.boards)]
        return sorted(choices, key=lambda each: (each.rank, each.move.path))

    def best_play(self) -> Iterator[Move]:
        """Best moves by both sides, to the end of the game or until it is plainly drawn."""
        endgame, seen = self, {self.boards}
        while endgame.boards[1] and (choices := endgame.choices()):
            best = [each for each in choices if each.rank == choices[0].rank]
            if drawn := best[0].value is DRAW:  # Going back where possible keeps the line short.
                best.sort(key=lambda each: play(endgame.boards, each.move) not in seen)
            yield best[0].move
            endgame = endgame.after(best[0].move)
            if drawn and (endgame.boards in seen or endgame.count >= QUIET_PLIES):
                return
            seen.add(endgame.boards)

    def _choice(self, step: Step, hurry: bool) -> Choice:
        move, _, entry, _ = step
        if not entry:
            return Choice((2,), move, DRAW)
        draws, left, wins = self._draws, QUIET_PLIES - self.count, entry % 2
        if not draws.is_decisive(step, left):
            # The winner presses on in case of a mistake, and the loser stays clear of trouble.
            reset = reset_by(self.boards, move)
            return Choice((1, reset, entry) if wins else (3, -reset, -entry), move, DRAW)
        sure = not (draws.gave_up and step.quiet) or draws.is_clear(step, left)
        if not wins:
            return Choice((4, -entry), move, PROBES[entry + 1], sure)
        # Shortest wins and detours could go round in a circle, so after a repetition it hurries.
        hurry = hurry or bool(draws.twice and not draws.is_clear(step, left))
        reset = reset_by(self.boards, move) if hurry else 0
        return Choice((0, reset, entry), move, PROBES[entry + 1], sure)


def quiet_run(game: Sequence[Boards]) -> list[Boards]:
    """The end of a game, from its last capture or man's move on."""
    now = fixed_part(game[-1])
    return list(takewhile(lambda each: fixed_part(each) == now, reversed(game)))[::-1]


def fixed_part(boards: Boards) -> tuple[int, int]:
    """What no king's step changes: the men's squares and the number of kings."""
    own, other, kings, _ = boards
    return (own | other) ^ kings, kings.bit_count()
