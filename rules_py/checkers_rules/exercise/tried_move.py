"""A solver's move that is not one of the right ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .. import endgames, engine
from ..engine.analysis import MAN
from ..moves import Move
from ..phrases import Phrase, phrase
from ..position import Position
from ..proof import MOST_DEPTH, aims
from ..proof.counting import king_bonus
from ..proof.shots import Shot, find_shot
from .goal import Goal
from .result import ProvedResult, search_result

SHOT_PLIES = 7  # How deep the opponent's shot is looked for, and how much of a line is shown.
SHOT_NODES = 10_000
RESULT_NODES = 30_000
_ENGINE_NODES = 2_000

Refutation = tuple[tuple[Move, ...], Phrase]


@dataclass(frozen=True)
class TriedMove:
    """A `move` from the position `before`. With it, `ply` plies have been played from `start`.

    The last `quiet` of them count towards a draw.
    """

    start: Position
    goal: Goal
    before: Position
    move: Move
    ply: int
    quiet: int = 0

    @cached_property
    def after(self) -> Position:
        return self.before.play(self.move)

    @cached_property
    def reply(self) -> engine.Analysis:
        """The engine's reply, and what that is worth to the opponent."""
        *_, best = filter(None, engine.search(self.after, nodes=_ENGINE_NODES))
        return best

    @cached_property
    def shot(self) -> Shot | None:
        """What the opponent wins by force."""
        return find_shot(self.before, self.move, SHOT_PLIES, SHOT_NODES)

    @property
    def result(self) -> ProvedResult:
        """Whether the solver can still win, or draw if that is the goal."""
        side, to_win = self.start.turn, self.goal.kind != "draw"
        limits = MOST_DEPTH, RESULT_NODES, aims.NEAR - 1
        return search_result(self.after, self.quiet, side, to_win, *limits)

    @property
    def was_lost(self) -> bool:
        known = endgames.probe(self.before)
        return bool(known and known.result == "loss")

    @property
    def loses_by_tables(self) -> bool:
        known = endgames.probe(self.after)
        return bool(known and known.result == "win") and not self.was_lost

    @property
    def target(self) -> int:
        """The lead that a goal of pieces asks for."""
        return self.lead(self.start) + self.goal.pieces

    @property
    def estimated_gain(self) -> int:
        """The engine's estimate of the gain: `MAN` if the goal is met, and 0 if a piece short."""
        if not self.after.legal_moves():
            return MAN
        return -self.reply.score - MAN * (self.target - 1 + king_bonus(self.start.turn, self.start))

    def lead(self, position: Position) -> int:
        return aims.lead(self.start.turn, position.boards)

    def costs_a_king(self, position: Position) -> bool:
        """Whether a flying king, lost or given on the way to `position`, outweighs any gain."""
        side, dear = self.start.turn, aims.too_dear(self.start.turn, self.start)
        fewer = king_bonus(side, position) < king_bonus(side, self.start)
        return bool(fewer and dear and dear(position.boards))

    def trade(self, line: Sequence[Move]) -> tuple[int, int]:
        """How many pieces the solver takes, and gives, in the move and the `line` after it."""
        taken = [len(move.captures) for move in (self.move, *line)]
        return sum(taken[::2]), sum(taken[1::2])

    def refuted_by(self, reason: str, line: Sequence[Move]) -> Refutation:
        """A refutation with its sentence, whose numbers all come from the line."""
        taken, given = self.trade(line)
        last = next((move for move in reversed(line) if move.captures), line[0])
        say = phrase(
            f"verdict.{reason}",
            move=self.move,
            side=self.after.turn,
            goal=self.goal.wording,
            reply=line[0],
            square=self.start.variant.grid.name(last.destination),
            count=abs(taken - given) or taken,
        )
        return tuple(line), say
