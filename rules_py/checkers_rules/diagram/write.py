"""A position as a text diagram."""

from __future__ import annotations

from ..grid import Grid
from ..moves import Piece
from ..position import Position, check_position
from ..sides import Side, check_side
from .model import square_drawn


def write_diagram(position: Position, top: Side = Side.BLACK) -> str:
    """Staggered rows and a caption, which `read_diagram` reads back, given the same game."""
    check_position(position)
    check_side(top)
    pieces, grid = position.pieces(), position.variant.grid
    cells = [_letter(pieces.get(square_drawn(at, top, grid))) for at in range(len(grid.squares))]
    rows = [
        ("" if row % 2 ^ grid.mirrored else "   ")
        + "     ".join(cells[grid.half * row :][: grid.half])
        for row in range(grid.size)
    ]
    armies = "; ".join(_army(pieces, side, grid) for side in Side)
    turned = ["White at the top"] if top is Side.WHITE else []
    return "\n".join([*rows, "", armies, *turned, f"{position.turn} to move"])


def _letter(piece: Piece | None) -> str:
    if piece is None:
        return "."
    letter = piece.side.value[0]
    return letter.upper() if piece.king else letter


def _army(pieces: dict[int, Piece], side: Side, grid: Grid) -> str:
    clauses = []
    for rank, wanted in (("men", Piece(side)), ("kings", Piece(side, king=True))):
        if squares := [grid.name(square) for square, piece in pieces.items() if piece == wanted]:
            clauses.append(f"{side} {rank}: {', '.join(squares)}")
    return "; ".join(clauses) or f"{side}: none"
