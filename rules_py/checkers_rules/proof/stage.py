"""A position together with as much of the play before it as a proof needs."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from ..board.rules import Boards
from ..draw_rules import KingMoves, LoneKing, Reason
from ..moves import Move
from ..position import Position
from ..variants import Variant


class Stage(NamedTuple):
    """The `position` after `ply` plies, of which the last `quiet` count towards a draw."""

    position: Position
    ply: int = 0
    quiet: int = 0

    @property
    def draw(self) -> Reason | None:
        """The count that has run out, if one has before the game ended."""
        position = self.position
        limit = runs_out(position.variant, position.boards, self.quiet)
        return limit.reason if limit and position.legal_moves() else None

    def play(self, move: Move) -> Stage:
        position, ply, quiet = self
        variant = position.variant
        counts = not variant.has_tables and is_quiet(variant, position.boards, move)
        return Stage(position.play(move), ply + 1, quiet + 1 if counts else 0)

    def after(self, moves: Iterable[Move]) -> Stage:
        return reduce(Stage.play, moves, self)


def soonest_draw(variant: Variant) -> int | None:
    """The least count that draws a game. None if there is none, or if tables keep the count."""
    limits = () if variant.has_tables else filter(None, (variant.king_moves, *variant.lone_king))
    return min((limit.plies for limit in limits), default=None)


def runs_out(variant: Variant, boards: Boards, quiet: int) -> KingMoves | LoneKing | None:
    limit = variant.quiet_limit(boards)
    return limit if limit and quiet >= limit.plies else None


def is_quiet(variant: Variant, boards: Boards, move: Move) -> bool:
    """Whether a move adds to the count: it is a king's, and takes nothing."""
    return not move.captures and bool(variant.grid.bit[move.origin] & boards[2])
