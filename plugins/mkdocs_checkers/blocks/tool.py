"""Fences that place one of the site's tools, such as the game against the engine."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules import Position

from ..diagnostics import BlockError, Fault
from .board import Board
from .diagram import OPTIONS, read_board
from .fences import Fence
from .options import Options

LANGUAGES = ("checkers-play", "checkers-analysis")


@dataclass(frozen=True)
class Tool:
    name: str
    board: Board


def read_tool(fence: Fence) -> Tool:
    """A tool that starts from the fence's position, or from the opening if it has none."""
    given = Options(fence, OPTIONS)
    if not given.rest.strip():
        given.values.setdefault("fen", Position.start())
    board = read_board(fence, given)
    if board.position is None:
        raise BlockError(Fault(fence.start, "this block starts from a position, not from the key"))
    name = fence.language.removeprefix("checkers-")
    if name == "play":  # the reader sits behind the side that they play
        board.top = given.get("top", board.position.turn.opponent)
    return Tool(name, board)
