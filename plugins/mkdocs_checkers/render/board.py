"""A board as 32 labelled squares under an SVG overlay."""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from math import hypot

from checkers_rules import Piece, Side
from checkers_rules.squares import SQUARES, coordinates

from ..blocks.board import Board
from ..settings import Settings
from .html import flag


def board_html(board: Board, settings: Settings, controls: str = "") -> str:
    """The `<checkers-board>` element, with empty places for its tools and messages."""
    position = board.position
    pieces = position.pieces() if position else {}
    black = settings.name(Side.BLACK).lower() if position else None
    cells = [_square(n, pieces.get(n), n in board.marks, black) for n in SQUARES]
    flipped = board.top is Side.WHITE
    if flipped:
        cells.reverse()
    rows = "".join(f'<div role="row">{"".join(cells[n : n + 4])}</div>' for n in range(0, 32, 4))
    numbers = settings.numbers if board.numbers is None else board.numbers
    attributes = flag("flipped", flipped) + flag("numbers", numbers or not position)
    if position:
        attributes = f' data-fen="{position.fen()}"{attributes}'
        label, side = "Checkers board", f' data-side="{position.turn.value}"'
        turn = f"{settings.name(position.turn)} to move" if position.legal_moves() else "Game over"
    else:
        label, side, turn = "The numbers of the squares", "", ""
    return (
        f'<checkers-board{attributes}><div class="ck-frame">'
        f'<div role="grid" aria-label="{label}">{rows}</div>'
        '<svg viewBox="0 0 8 8" aria-hidden="true">'
        f'<g class="ck-authored">{"".join(map(_arrow, board.arrows))}</g><g></g></svg></div>'
        f'<div class="ck-bar"><span class="ck-turn"{side}>{turn}</span></div>'
        f'{controls}<div role="status"></div></checkers-board>'
    )


@cache
def _square(square: int, piece: Piece | None, marked: bool, black: str | None) -> str:
    """`black` is what the first player is called, or None on the numbering key."""
    label, attributes = str(square), flag("marked", marked)
    if piece:
        letter = piece.side.value[0]
        attributes += f' data-piece="{letter.upper() if piece.king else letter}"'
    if black:
        label += f", {str(piece or 'empty').replace('black', black)}"
    return (
        f'<div role="gridcell" data-square="{square}" aria-label="{label}"{attributes}>'
        f"<i></i><b>{square}</b></div>"
    )


def _arrow(path: tuple[int, ...]) -> str:
    """An arrow for each hop, of the same shape as those that `arrows.js` draws."""
    shapes = []
    for (row, column), (to_row, to_column) in pairwise(map(coordinates, path)):
        across, down = to_column - column, to_row - row
        length = hypot(across, down)
        if length:
            turn = f"{across / length:.3f} {down / length:.3f} {-down / length:.3f}"
            shapes.append(
                f'<path transform="matrix({turn} {across / length:.3f} {column}.5 {row}.5)"'
                f' d="M.3-.08H{length - 0.45:.2f}v-.15l.38.23-.38.23v-.15H.3z"/>'
            )
    return "".join(shapes)
