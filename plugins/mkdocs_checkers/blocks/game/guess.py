"""Guess the move: the choices that one side had in a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from checkers_rules import Position, Side

from ...page.board import Board
from ...page.options import Options


@dataclass(frozen=True)
class Choice:
    """A position after `ply` plies, with what is to be said of the moves that were not played."""

    ply: int
    position: Position
    verdicts: Mapping[str, str] = field(default_factory=dict)
    """By move: "good", "proved" or "refuted". Any other is worse by the engine's estimate."""


@dataclass(frozen=True)
class Guess:
    side: Side
    choices: tuple[Choice, ...]


def guess_in(board: Board, side: Side, given: Options) -> Guess:
    """The moves of `side` that were not forced, from where `board` opens."""
    assert board.position
    positions = list(accumulate(board.score, Position.play, initial=board.position))
    choices = tuple(
        Choice(ply, positions[ply])
        for ply in range(board.opens, len(board.score))
        if positions[ply].turn is side and len(positions[ply].legal_moves()) > 1
    )
    if not choices:
        where = f"after ply {board.opens}" if board.opens else "in this game"
        raise given.error("guess", f"{side} has no move to choose {where}")
    return Guess(side, choices)
