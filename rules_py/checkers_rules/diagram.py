"""Text diagrams: eight staggered rows of four squares, with an optional caption."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .errors import CheckersError
from .moves import Piece
from .position import Position
from .squares import SQUARES, Side

_PIECES = {
    "b": Piece(Side.BLACK, king=False),
    "B": Piece(Side.BLACK, king=True),
    "w": Piece(Side.WHITE, king=False),
    "W": Piece(Side.WHITE, king=True),
}
_TURN = re.compile(r"\b(black|red|white)\s+to\s+(?:move|play)\b", re.IGNORECASE)
_LIST = re.compile(r"\b(black|white) (m[ae]n|kings?):((?:[ ,]*\d{1,2}\b)+)", re.IGNORECASE)


class DiagramError(CheckersError):
    """A diagram that is wrong on `line`, counted from 0."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True)
class Diagram:
    """What a text diagram shows. The numbering key has no `position`."""

    position: Position | None
    caption: tuple[str, ...] = ()
    turn: Side | None = None
    """The side to move, if the caption states it. Otherwise `position` has Black to move."""
    top: Side = Side.BLACK


def read_diagram(text: str) -> Diagram | None:
    """The diagram in `text`, or None if it holds something else."""
    lines = list(enumerate(text.split("\n")))
    rows = {number: line.split() for number, line in lines if _is_row(line.split())}
    if len(rows) != 8:
        return None
    cells = [cell for row in rows.values() for cell in row]
    notes = {number: line.strip() for number, line in lines if number not in rows and line.strip()}
    caption = tuple(notes.values())
    if cells == [str(square) for square in SQUARES]:
        return Diagram(None, caption)
    pieces = {square: _PIECES[cell] for square, cell in enumerate(cells, 1) if cell in _PIECES}
    if not pieces or any(cell.isdigit() for cell in cells):
        return None
    _compare(pieces, notes)
    turn = stated_turn(" ".join(caption))
    try:
        return Diagram(Position.from_pieces(pieces, turn or Side.BLACK), caption, turn)
    except CheckersError as error:
        raise DiagramError(str(error), min(rows)) from error


def stated_turn(text: str) -> Side | None:
    """The side that `text` says is to move."""
    found = _TURN.search(text)
    return None if not found else Side.WHITE if found[1].lower() == "white" else Side.BLACK


def _is_row(cells: list[str]) -> bool:
    return len(cells) == 4 and all(c in _PIECES or c == "." or c.isdigit() for c in cells)


def _compare(pieces: dict[int, Piece], notes: dict[int, str]) -> None:
    listed = {
        int(square): (Piece(Side(side.lower()), king=rank.lower().startswith("k")), number)
        for number, note in notes.items()
        for side, rank, squares in _LIST.findall(note)
        for square in re.findall(r"\d+", squares)
    }
    if not listed:
        return
    for square in sorted({*pieces, *listed}):
        piece, line = listed.get(square, (None, max(notes)))
        if piece != pieces.get(square):
            raise DiagramError(
                f"on {square} the diagram has {pieces.get(square) or 'nothing'}"
                f" but the caption has {piece or 'nothing'}",
                line,
            )
