"""Boards: a diagram in a `text` fence, or a diagram or FEN with options in a `checkers` fence."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from checkers_rules import CheckersError, Move, Position, Side
from checkers_rules.diagram import Diagram, DiagramError, read_diagram
from checkers_rules.notation import read_squares

from ..diagnostics import BlockError, Fault
from . import options
from .fences import Fence
from .options import Options, Reader

_FEN = re.compile(r"^\s*[BW?]\s*:.*", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Step:
    """A move that the prose names, played in `position`, which step number `after` led to."""

    after: int | None
    position: Position
    move: Move


@dataclass
class Board:
    """A position to show and play, or the numbering key if there is no `position`."""

    position: Position | None
    turn_stated: bool = False
    top: Side = Side.BLACK
    caption: str = ""
    """Inline Markdown from the `caption` option."""
    notes: tuple[str, ...] = ()
    """Plain lines that stood above or below the diagram."""
    arrows: tuple[tuple[int, ...], ...] = ()
    marks: tuple[int, ...] = ()
    numbers: bool | None = None
    steps: list[Step] = field(default_factory=list)

    def give_turn(self, side: Side) -> None:
        if self.position:
            self.position = self.position.with_turn(side)
            self.turn_stated = True


OPTIONS: dict[str, Reader] = {
    "fen": Position.from_fen,
    "caption": str,
    "turn": options.side,
    "top": options.side,
    "arrows": lambda text: tuple(map(read_squares, options.words(text))),
    "marks": options.squares,
    "numbers": options.flag,
}


def read_text_fence(fence: Fence) -> Board | None:
    """The board in a plain fence, or None if it holds something else."""
    diagram = _diagram(fence, fence.text)
    return _board(diagram) if diagram else None


def read_checkers_fence(fence: Fence) -> Board:
    return read_board(fence, Options(fence, OPTIONS))


def read_board(fence: Fence, given: Options) -> Board:
    """The board of any fence that takes a position and the board's options."""
    board = _position(fence, given)
    if turn := given.get("turn"):
        board.give_turn(turn)
    board.top = given.get("top", board.top)
    board.caption = given.get("caption", "")
    board.arrows = given.get("arrows", ())
    board.marks = given.get("marks", ())
    board.numbers = given.get("numbers")
    return board


def _position(fence: Fence, given: Options) -> Board:
    position, rest, stated = given.get("fen"), given.rest, True
    if not position and (fen := _FEN.search(rest)):
        try:
            position = Position.from_fen(fen[0])
        except CheckersError as error:
            line = fence.line(rest.count("\n", 0, fen.end()))
            raise BlockError(Fault(line, str(error))) from error
        rest, stated = rest[: fen.start()] + rest[fen.end() :], "?" not in fen[0]
    if position:
        return Board(position, stated, notes=tuple(filter(None, map(str.strip, rest.split("\n")))))
    if diagram := _diagram(fence, rest):
        return _board(diagram)
    cause = "no position found; give a diagram of eight rows, or a FEN such as B:W18:B14"
    raise BlockError(Fault(fence.start, cause))


def _diagram(fence: Fence, text: str) -> Diagram | None:
    try:
        return read_diagram(text)
    except DiagramError as error:
        raise BlockError(Fault(fence.line(error.line), str(error))) from error


def _board(diagram: Diagram) -> Board:
    return Board(diagram.position, diagram.turn is not None, diagram.top, notes=diagram.caption)
