"""The picture of `svg.py` in pixels: a position as PNG, and a line as GIF. It needs Pillow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from io import BytesIO
from itertools import product
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from checkers_rules import Move, Piece, Position, Side
from checkers_rules.squares import SQUARES, coordinates

from .svg import COLOURS, CROWN, DARK, LIGHT

_FINER = 4  # Pillow's shapes have hard edges, so they are drawn larger and then reduced.
_LAST_STAYS = 3  # times as long as a move, so that the end is seen before the line starts again

Pieces = Mapping[int, Piece]
Line = Sequence[tuple[Move | None, Position]]
"""Positions, each with the move that led to it. The first has none, nor has one that is set up."""


def position_png(position: Position, top: Side, numbers: bool, size: int) -> bytes:
    file = BytesIO()
    _board(position.pieces(), top, numbers, size).save(file, "PNG", optimize=True)
    return file.getvalue()


def line_gif(line: Line, top: Side, numbers: bool, size: int, seconds: float) -> bytes:
    """Each move stays for `seconds`, and each hop within one for half as long."""
    shown, stays = zip(*_frames(line), strict=True)
    # One palette, made from every kind of piece, keeps the colours still and the file small.
    kinds = [Piece(side, king) for side, king in product(Side, (False, True))]
    sample = _board({n: kinds[n % 4] for n in range(1, 25)}, top, numbers, size)
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (
        _board(pieces, top, numbers, size).quantize(palette=palette, dither=Image.Dither.NONE)
        for pieces in shown
    )
    durations = [round(1000 * seconds * stay) for stay in (*stays[:-1], _LAST_STAYS)]
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _frames(line: Line) -> Iterator[tuple[Pieces, float]]:
    pieces: dict[int, Piece] = {}
    for move, position in line:
        for hop, captured in enumerate(move.captures[:-1] if move else ()):
            assert move
            pieces = {square: piece for square, piece in pieces.items() if square != captured}
            pieces[move.path[hop + 1]] = pieces.pop(move.path[hop])
            yield pieces, 0.5
        pieces = dict(position.pieces())
        yield pieces, 1


def _board(pieces: Pieces, top: Side, numbers: bool, size: int) -> Image.Image:
    side = ceil(size / 8)
    board = Image.new("RGB", (8 * side, 8 * side), LIGHT)
    for square in SQUARES:
        row, column = coordinates(square if top is Side.BLACK else 33 - square)
        tile = _square(pieces.get(square), str(square) * numbers, side)
        board.paste(tile, (column * side, row * side))
    return board.resize((size, size), Image.Resampling.BILINEAR)


@cache
def _square(piece: Piece | None, label: str, side: int) -> Image.Image:
    tile = Image.new("RGB", (side * _FINER, side * _FINER), DARK)
    draw, unit = ImageDraw.Draw(tile), tile.width / 48
    if piece:
        face, rim, crown = COLOURS[piece.side]
        for y, radius, colour in ((26, 18, rim), (23, 18, rim), (23, 17, face)):
            draw.circle((24 * unit, y * unit), radius * unit, colour)
        for shape in CROWN if piece.king else ():
            draw.polygon([(x * unit, y * unit) for x, y in shape], crown)
    draw.text((unit, 10 * unit), label, "#fff", ImageFont.load_default(11 * unit), anchor="ls")
    return tile.reduce(_FINER)
