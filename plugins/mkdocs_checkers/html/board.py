"""A board as 32 labelled squares under an SVG overlay."""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from math import hypot

from checkers_rules import Piece, Side
from checkers_rules.phrases import Phrase, phrase
from checkers_rules.squares import SQUARES, coordinates

from ..board import Board
from ..locales import Words
from ..settings import Settings
from .tags import flag


def board_html(
    board: Board, settings: Settings, controls: str = "", use: str = "move", label_html: str = ""
) -> str:
    """The `<checkers-board>` element, with empty places for its tools and messages.

    Until there is a message, it tells the reader of its `use`.
    """
    position = board.position
    pieces = position.pieces() if position else {}
    words = settings.words
    cells = [_square(n, pieces.get(n), n in board.marks, position and words) for n in SQUARES]
    flipped = board.top is Side.WHITE
    if flipped:
        cells.reverse()
    rows = "\n".join(f'<div role="row">{"".join(cells[n : n + 4])}</div>' for n in range(0, 32, 4))
    numbers = settings.numbers if board.numbers is None else board.numbers
    attributes = flag("flipped", flipped) + flag("numbers", numbers or not position)
    if position:
        attributes = f' data-fen="{board.fen}"{attributes}'
    label, side, turn = words("board.label" if position else "key.label"), "", ""
    if position and board.turn:
        side = f' data-side="{board.turn.value}"'
        turn = words("board.turn" if position.legal_moves() else "board.over", side=board.turn)
    elif use == "move":
        use = "either"
    return (
        f'<checkers-board{attributes}><div class="ck-frame">'
        f'<div role="grid" aria-label="{label}">{rows}</div>'
        '<svg viewBox="0 0 8 8" aria-hidden="true">'
        f'<g class="ck-authored">{"".join(map(_arrow, board.arrows))}</g><g></g></svg></div>'
        f'<div class="ck-bar"><span class="ck-turn"{side}>{turn}</span>{label_html}</div>'
        f'<div role="status" data-idle="{words(f"html.idle.{use}")}"></div>'
        f'<div class="ck-actions">{controls}</div><div class="ck-tray"></div></checkers-board>'
    )


def picture_html(board: Board, settings: Settings) -> str:
    """A board that is only a picture."""
    words, pieces = settings.words, sorted(board.start.pieces().items())
    listed = "; ".join(
        words.told(phrase("board.square", square=square, piece=_name(piece)))
        for square, piece in pieces
    )
    label = words("html.diagram", turn=phrase("board.turn", side=board.start.turn), pieces=listed)
    picture = board_html(board, settings).replace(">", " inert>", 1)
    return f'<div class="ck-still" role="img" aria-label="{label}">{picture}</div>'


def _name(piece: Piece | None) -> Phrase:
    code = f"{'king' if piece.king else 'man'}.{piece.side.value}" if piece else "board.empty"
    return phrase(code)


@cache
def _square(square: int, piece: Piece | None, marked: bool, words: Words | None) -> str:
    """A square of the numbering key needs no `words`."""
    label, attributes = str(square), flag("marked", marked)
    if piece:
        letter = piece.side.value[0]
        attributes += f' data-piece="{letter.upper() if piece.king else letter}"'
    if words:
        label = words("board.square", square=square, piece=_name(piece))
    return (
        f'<div role="gridcell" data-square="{square}" aria-label="{label}"{attributes}>'
        f"<i></i><b>{square}</b></div>"
    )


def _arrow(path: tuple[int, ...]) -> str:
    """An arrow for each hop, of the same shape as those that `squares.js` draws."""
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
