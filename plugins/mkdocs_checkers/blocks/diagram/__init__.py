"""A position on a board, or the numbering key."""

from __future__ import annotations

from dataclasses import replace
from typing import Self

from checkers_rules import protocol
from checkers_rules.reading.fences import Fence

from ...board import Board
from ...html.board import board_html
from ...html.known import known_data
from ...html.tags import data, element, flag
from ...html.writer import Writer
from ..block import BoardBlock, FenceType
from ..context import Context
from .read import read_claiming_board


class Diagram(BoardBlock):
    kind = "diagram"

    @property
    def prose_board(self) -> Board:
        return self.board

    def with_prose(self, board: Board) -> Self:
        return replace(self, board=board)

    def hand_on(self, context: Context) -> Context:
        return context.below(self.board) if self.board.drawn else context

    def html(self, writer: Writer) -> str:
        return diagram_html(self.board, writer) + writer.caption(self.board)


class Key(Diagram):
    kind = "key"


def diagram_of(board: Board) -> Diagram:
    return Diagram(board) if board.drawn else Key(board)


def diagram_html(board: Board, writer: Writer) -> str:
    if board.drawn:
        attributes = known_data(board) + flag("stated", board.turn_stated)
        return element("diagram", attributes, board_html(board, writer.settings))
    content = board_html(board, writer.settings, use="key")
    return element("key", data("squares", protocol.numbering(board.variant)), content)


def _read(fence: Fence, context: Context) -> Diagram:
    return diagram_of(read_claiming_board(fence, context))


_EXAMPLE = "W:W18,K30:B9,14\ncaption: The king guards the back row."
FENCE = FenceType("checkers", _read, _EXAMPLE, mistaken_names=("draughts", "checkerboard"))
