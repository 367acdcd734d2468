"""A board as an SVG picture that needs no styles or scripts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import pairwise
from textwrap import wrap
from unicodedata import normalize

from checkers_rules import Piece, Side
from checkers_rules.notation import open_fen

from ..board import Board

LIGHT, DARK, MARKED = "#eee2bf", "#4f7d58", "#c8a63b"
ARROW, ARROW_EDGE, INK = "#ff8a2b", "#5c2a00", "#222"
TYPE_SIZE, LEADING = 14, 20  # of the caption, under a board of 384
_MOST_LINES = 12
_SPACE = re.compile(r"[\s\x00-\x1f\ufffe\uffff]")
COLOURS = {  # face, rim, crown
    Side.BLACK: ("#2b2a2e", "#0d0c0f", "#ffd34e"),
    Side.WHITE: ("#faf5e8", "#a0916d", "#9a6200"),
}
CROWN = (  # its points and its band, on a square of 48
    ((13, 17), (19, 22), (24, 13), (29, 22), (35, 17), (32, 28), (16, 28)),
    ((16, 29), (32, 29), (32, 32), (16, 32)),
)


def board_svg(board: Board) -> str:
    pieces, lines = board.start.pieces(), caption_lines(board)
    height, grid = 384 + caption_height(lines), board.variant.grid
    fen = board.start.fen() if board.turn else open_fen(board.start.fen())
    game = "Checkers" if board.variant.implied else board.variant.title.capitalize()
    shapes = [f'<rect width="384" height="384" fill="{LIGHT}"/>']
    shapes += (_square(n, pieces.get(n), board) for n in grid.squares)
    for outline in arrow_outlines(board):
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in outline)
        shapes.append(f'<polygon points="{points}" fill="{ARROW}" stroke="{ARROW_EDGE}"/>')
    if lines:
        shapes.append(f'<rect y="384" width="384" height="{height - 384}" fill="#fff"/>')
    shapes += (
        f'<text x="192" y="{384 + LEADING * n}" font-size="{TYPE_SIZE}" text-anchor="middle"'
        f' fill="{INK}">{escape(line)}</text>'
        for n, line in enumerate(lines, 1)
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 384 {height}" width="384"'
            f' height="{height}" role="img" font-family="sans-serif">',
            f"<title>{game} position {fen}</title>",
            *shapes,
            "</svg>\n",
        ]
    )


def place_of(square: int, board: Board) -> tuple[int, int]:
    """Its row and column in the picture."""
    grid = board.variant.grid
    return grid.coordinates(square if board.top is Side.BLACK else grid.opposite(square))


def arrow_outlines(board: Board) -> Iterator[list[tuple[float, float]]]:
    """One for each hop of an arrow, on a board of 384, in the shape that a page gives it."""
    side = 384 / board.variant.grid.size
    for path in board.arrows:
        places = (place_of(square, board) for square in path)
        for start, end in pairwise(complex(column + 0.5, row + 0.5) for row, column in places):
            if length := abs(end - start):
                half = [0.3 + 0.08j, length - 0.45 + 0.08j, length - 0.45 + 0.23j]
                outline = [*half, length - 0.07, *(each.conjugate() for each in reversed(half))]
                points = (side * (start + each * (end - start) / length) for each in outline)
                yield [(point.real, point.imag) for point in points]


def caption_lines(board: Board) -> list[str]:
    # XML forbids control characters, and an accent takes no room of its own.
    texts = (_SPACE.sub(" ", normalize("NFC", text)) for text in (board.caption, *board.notes))
    lines = [line for text in texts for line in wrap(text, 30 if text.isupper() else 42)]
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]


def caption_height(lines: Sequence[str]) -> int:
    return LEADING * len(lines) + 10 if lines else 0


def _square(square: int, piece: Piece | None, board: Board) -> str:
    (row, column), grid = place_of(square, board), board.variant.grid
    shapes = f'<rect width="48" height="48" fill="{MARKED if square in board.marks else DARK}"/>'
    if piece:
        face, rim, crown = COLOURS[piece.side]
        shapes += f'<circle cx="24" cy="26" r="18" fill="{rim}"/>'
        shapes += f'<circle cx="24" cy="23" r="17.5" fill="{face}" stroke="{rim}"/>'
        if piece.king:
            outline = "".join("M" + " ".join(f"{x} {y}" for x, y in shape) + "z" for shape in CROWN)
            shapes += f'<path d="{outline}" fill="{crown}"/>'
    if board.numbers:
        shapes += f'<text x="1" y="10" font-size="10" fill="#fff">{grid.name(square)}</text>'
    scale = f"scale({8 / grid.size}) " * (grid.size != 8)
    return f'<g transform="{scale}translate({column * 48} {row * 48})">{shapes}</g>'
