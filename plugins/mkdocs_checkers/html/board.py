"""A board as labelled squares under an SVG overlay."""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from math import hypot

from checkers_rules import Piece, Side
from checkers_rules.grid import Grid
from checkers_rules.notation import examples, open_fen
from checkers_rules.phrases import Phrase, phrase
from checkers_rules.variants import Variant

from ..board import Board
from ..locales import Words
from ..settings import Settings
from .tags import flag

OTHER_GAME = "<checkers-board data-variant="
"""How the board starts of any game that must be named."""


def board_html(
    board: Board, settings: Settings, controls: str = "", use: str = "move", label_html: str = ""
) -> str:
    """The `<checkers-board>` element, with empty places for its tools and messages.

    Until there is a message, it tells the reader of its `use`.
    """
    position, grid, words = board.position, board.variant.grid, settings.words
    flipped = board.top is Side.WHITE
    rows = rows_html(board, words if position else None)
    numbers = settings.numbers if board.numbers is None else board.numbers
    attributes = flag("flipped", flipped) + flag("numbers", numbers or not position)
    if position:
        fen = position.fen() if board.turn else open_fen(position.fen())
        key = f' data-position="{board.fen}"' if board.fen != fen else ""
        attributes = f' data-fen="{fen}"{key}{attributes}'
    named = "".join(f' data-{name}="{value}"' for name, value in traits(board.variant).items())
    arrows = "".join(_arrow(grid, path) for path in board.arrows)
    label, side, turn = words("board.label" if position else "key.label"), "", ""
    if position and board.turn:
        side = f' data-side="{board.turn.value}"'
        turn = words("board.turn" if position.legal_moves() else "board.over", side=board.turn)
    elif use == "move":
        use = "either"
    return (
        f'<checkers-board{named}{attributes}><div class="ck-frame">'
        f'<div role="grid" aria-label="{label}">{rows}</div>'
        f'<svg viewBox="0 0 {grid.size} {grid.size}" aria-hidden="true">'
        f'<g class="ck-authored">{arrows}</g><g></g></svg></div>'
        f'<div class="ck-bar"><span class="ck-turn"{side}>{turn}</span>{label_html}</div>'
        f'<div role="status" data-idle="{words(f"html.idle.{use}")}"></div>'
        f'<div class="ck-actions">{controls}</div><div class="ck-tray"></div></checkers-board>'
    )


def traits(variant: Variant) -> dict[str, str]:
    """What scripts and styles know of a game, as a board's `data-` attributes."""
    if variant.implied:
        return {}
    grid, step = variant.grid, examples(variant.grid)[0]
    flags = {"mirrored": grid.mirrored, "lettered": grid.lettered}
    told = {"variant": variant.name, "size": grid.size, "first": variant.first.value, "step": step}
    return {name: str(each) for name, each in told.items()} | {n: "" for n in flags if flags[n]}


def rows_html(board: Board, words: Words | None = None) -> str:
    """The squares. Those of the numbering key need no `words`."""
    grid, pieces = board.variant.grid, board.drawn.pieces() if board.drawn else {}
    drawn = grid.drawn[::-1] if board.top is Side.WHITE else grid.drawn
    cells = [_square(grid, n, pieces.get(n), n in board.marks, words) for n in drawn]
    rows = ("".join(cells[n : n + grid.half]) for n in range(0, len(cells), grid.half))
    return "\n".join(f'<div role="row">{row}</div>' for row in rows)


def picture_html(board: Board, settings: Settings) -> str:
    """A board that is only a picture."""
    words, pieces = settings.words, sorted(board.start.pieces().items())
    listed = "; ".join(
        words.told(
            phrase("board.square", square=board.variant.grid.name(square), piece=_name(piece))
        )
        for square, piece in pieces
    )
    label = words("html.diagram", turn=phrase("board.turn", side=board.start.turn), pieces=listed)
    picture = board_html(board, settings).replace(">", " inert>", 1)
    return f'<div class="ck-still" role="img" aria-label="{label}">{picture}</div>'


def _name(piece: Piece | None) -> Phrase:
    code = f"{'king' if piece.king else 'man'}.{piece.side.value}" if piece else "board.empty"
    return phrase(code)


@cache
def _square(grid: Grid, square: int, piece: Piece | None, marked: bool, words: Words | None) -> str:
    label = name = grid.name(square)
    attributes = f' data-n="{square}"' * grid.lettered + flag("marked", marked)
    if piece:
        letter = piece.side.value[0]
        attributes += f' data-piece="{letter.upper() if piece.king else letter}"'
    if words:
        label = words("board.square", square=name, piece=_name(piece))
    return (
        f'<div role="gridcell" data-square="{name}" aria-label="{label}"{attributes}>'
        f"<i></i><b>{name}</b></div>"
    )


def _arrow(grid: Grid, path: tuple[int, ...]) -> str:
    """An arrow for each hop, of the same shape as those that `squares.js` draws."""
    shapes = []
    for (row, column), (to_row, to_column) in pairwise(map(grid.coordinates, path)):
        across, down = to_column - column, to_row - row
        length = hypot(across, down)
        if length:
            turn = f"{across / length:.3f} {down / length:.3f} {-down / length:.3f}"
            shapes.append(
                f'<path transform="matrix({turn} {across / length:.3f} {column}.5 {row}.5)"'
                f' d="M.3-.08H{length - 0.45:.2f}v-.15l.38.23-.38.23v-.15H.3z"/>'
            )
    return "".join(shapes)
