"""The picture of `svg.py` in pixels: a position as PNG, and a line as GIF. It needs Pillow."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from io import BytesIO
from itertools import product
from math import ceil

from PIL import Image, ImageDraw, ImageFont

from checkers_rules import Move, Piece, Position, Side
from checkers_rules import picture as svg
from checkers_rules.picture import Picture

from ..board import Board
from .svg import picture_of

_FINER = 4  # Pillow's shapes have hard edges, so they are drawn larger and then reduced.
_LAST_STAYS = 3  # times as long as a move, so that the end is seen before the line starts again

Pieces = Mapping[int, Piece]
Line = Sequence[tuple[Move | None, Position]]
"""Positions, each with the move that led to it. The first has none, nor has one that is set up."""


def board_png(board: Board, size: int) -> bytes:
    file = BytesIO()
    _image(picture_of(board), size).save(file, "PNG", optimize=True)
    return file.getvalue()


def line_gif(line: Line, board: Board, size: int, seconds: float) -> bytes:
    """Each move stays for `seconds`, and each hop within one for half as long."""
    shown, stays = zip(*_frames(line), strict=True)
    # One palette, made from every kind of piece, keeps the colours still and the file small.
    kinds = [Piece(side, king) for side, king in product(Side, (False, True))]
    drawn = picture_of(board)
    sample = _image(drawn._replace(pieces={n: kinds[n % 4] for n in range(1, 25)}), size)
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE)
    moved = drawn._replace(arrows=(), marks=())  # As on a page, they belong to the first position.
    first, *rest = (
        _image((moved if number else drawn)._replace(pieces=pieces), size).quantize(
            palette=palette, dither=Image.Dither.NONE
        )
        for number, pieces in enumerate(shown)
    )
    durations = [round(1000 * seconds * stay) for stay in (*stays[:-1], _LAST_STAYS)]
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
    return file.getvalue()


def _frames(line: Line) -> Iterator[tuple[Pieces, float]]:
    pieces: dict[int, Piece] = {}
    for move, position in line:
        variant = position.variant
        for hop, captured in enumerate(move.captures[:-1] if move else ()):
            assert move
            pieces = {square: piece for square, piece in pieces.items() if square != captured}
            piece, landing = pieces.pop(move.path[hop]), move.path[hop + 1]
            crowned = variant.crowns_in_passing and landing in variant.grid.king_row[piece.side]
            pieces[landing] = Piece(piece.side, piece.king or crowned)
            yield pieces, 0.5
        pieces = dict(position.pieces())
        yield pieces, 1


def _image(board: Picture, size: int) -> Image.Image:
    unit = size / 384
    picture = Image.new("RGB", (size, size + round(board.caption_height * unit)), "#fff")
    picture.paste(_board(board, size))
    if board.arrows:
        picture.paste(arrows := _arrows(board, size), mask=arrows)
    for number, line in enumerate(board.caption, 1):
        place, font = (size / 2, size + svg.LEADING * number * unit), _font(svg.TYPE_SIZE * unit)
        ImageDraw.Draw(picture).text(place, line, svg.INK, font, anchor="ms")
    return picture


def _board(board: Picture, size: int) -> Image.Image:
    grid = board.variant.grid
    side = ceil(size / grid.size)
    squares = Image.new("RGB", (grid.size * side, grid.size * side), svg.LIGHT)
    for square in grid.squares:
        row, column = board.place_of(square)
        label = grid.name(square) if board.numbers else ""
        tile = _square(board.pieces.get(square), label, square in board.marks, side)
        squares.paste(tile, (column * side, row * side))
    return squares.resize((size, size), Image.Resampling.BILINEAR)


def _arrows(board: Picture, size: int) -> Image.Image:
    finer = min(_FINER, ceil(2048 / size))
    layer, unit = Image.new("RGBA", (size * finer, size * finer)), size * finer / 384
    for outline in board.arrow_outlines():
        points = [(x * unit, y * unit) for x, y in outline]
        ImageDraw.Draw(layer).polygon(points, svg.ARROW, svg.ARROW_EDGE, round(unit))
    return layer.reduce(finer)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """One of the system's if it has one, because Pillow's own lacks most accents and alphabets."""
    for name in ("DejaVuSans.ttf", "arial.ttf", "Arial.ttf", "LiberationSans-Regular.ttf"):
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


@cache
def _square(piece: Piece | None, label: str, marked: bool, side: int) -> Image.Image:
    tile = Image.new("RGB", (side * _FINER, side * _FINER), svg.MARKED if marked else svg.DARK)
    draw, unit = ImageDraw.Draw(tile), tile.width / 48
    if piece:
        face, rim, crown = svg.COLOURS[piece.side]
        for y, radius, colour in ((26, 18, rim), (23, 18, rim), (23, 17, face)):
            draw.circle((24 * unit, y * unit), radius * unit, colour)
        for shape in svg.CROWN if piece.king else ():
            draw.polygon([(x * unit, y * unit) for x, y in shape], crown)
    draw.text((unit, 10 * unit), label, "#fff", ImageFont.load_default(11 * unit), anchor="ls")
    return tile.reduce(_FINER)
