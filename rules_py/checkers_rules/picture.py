"""A board as an SVG picture that needs no styles or scripts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from .moves import Piece
from .sides import Side
from .variants import Variant

LIGHT, DARK, MARKED = "#eee2bf", "#4f7d58", "#c8a63b"
ARROW, ARROW_EDGE, INK = "#ff8a2b", "#5c2a00", "#222"
TYPE_SIZE, LEADING = 14, 20  # of the caption, under a board of 384
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
COLOURS = {  # face, rim, crown
    Side.BLACK: ("#2b2a2e", "#0d0c0f", "#ffd34e"),
    Side.WHITE: ("#faf5e8", "#a0916d", "#9a6200"),
}
CROWN = (  # its points and its band, on a square of 48
    ((13, 17), (19, 22), (24, 13), (29, 22), (35, 17), (32, 28), (16, 28)),
    ((16, 29), (32, 29), (32, 32), (16, 32)),
)


class Picture(NamedTuple):
    """Measures are those of a board that is 384 wide."""

    variant: Variant
    pieces: Mapping[int, Piece]
    fen: str
    """It names the picture for those who cannot see it."""
    top: Side = Side.BLACK
    numbers: bool = True
    arrows: Sequence[Sequence[int]] = ()
    marks: Sequence[int] = ()
    caption: Sequence[str] = ()
    """In lines that fit."""

    def svg(self) -> str:
        height = 384 + self.caption_height
        game = "Checkers" if self.variant.implied else self.variant.title.capitalize()
        shapes = [f'<rect width="384" height="384" fill="{LIGHT}"/>']
        shapes += map(self._square, self.variant.grid.squares)
        for outline in self.arrow_outlines():
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in outline)
            shapes.append(f'<polygon points="{points}" fill="{ARROW}" stroke="{ARROW_EDGE}"/>')
        if self.caption:
            shapes.append(f'<rect y="384" width="384" height="{height - 384}" fill="#fff"/>')
        shapes += (
            f'<text x="192" y="{384 + LEADING * n}" font-size="{TYPE_SIZE}" text-anchor="middle"'
            f' fill="{INK}">{line.translate(_ESCAPES)}</text>'
            for n, line in enumerate(self.caption, 1)
        )
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 384 {height}" width="384"'
                f' height="{height}" role="img" font-family="sans-serif">',
                f"<title>{game} position {self.fen}</title>",
                *shapes,
                "</svg>\n",
            ]
        )

    @property
    def caption_height(self) -> int:
        return LEADING * len(self.caption) + 10 if self.caption else 0

    def place_of(self, square: int) -> tuple[int, int]:
        """Its row and column in the picture."""
        grid = self.variant.grid
        return grid.coordinates(square if self.top is Side.BLACK else grid.opposite(square))

    def arrow_outlines(self) -> Iterator[list[tuple[float, float]]]:
        """One for each hop of an arrow, in the shape that a page gives it."""
        side = 384 / self.variant.grid.size
        for path in self.arrows:
            centres = (complex(column + 0.5, row + 0.5) for row, column in map(self.place_of, path))
            for start, end in pairwise(centres):
                if length := abs(end - start):
                    half = [0.3 + 0.08j, length - 0.45 + 0.08j, length - 0.45 + 0.23j]
                    outline = [*half, length - 0.07, *(each.conjugate() for each in reversed(half))]
                    points = (side * (start + each * (end - start) / length) for each in outline)
                    yield [(point.real, point.imag) for point in points]

    def _square(self, square: int) -> str:
        (row, column), grid = self.place_of(square), self.variant.grid
        shapes = f'<rect width="48" height="48" fill="{MARKED if square in self.marks else DARK}"/>'
        if piece := self.pieces.get(square):
            face, rim, crown = COLOURS[piece.side]
            shapes += f'<circle cx="24" cy="26" r="18" fill="{rim}"/>'
            shapes += f'<circle cx="24" cy="23" r="17.5" fill="{face}" stroke="{rim}"/>'
            if piece.king:
                parts = (" ".join(f"{x} {y}" for x, y in shape) for shape in CROWN)
                shapes += f'<path d="M{"zM".join(parts)}z" fill="{crown}"/>'
        if self.numbers:
            shapes += f'<text x="1" y="10" font-size="10" fill="#fff">{grid.name(square)}</text>'
        scale = f"scale({8 / grid.size}) " * (grid.size != 8)
        return f'<g transform="{scale}translate({column * 48} {row * 48})">{shapes}</g>'
