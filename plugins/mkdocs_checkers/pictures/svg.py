"""A position as an SVG picture that needs no styles or scripts."""

from __future__ import annotations

from checkers_rules import Piece, Position, Side
from checkers_rules.squares import SQUARES, coordinates

LIGHT, DARK = "#eee2bf", "#4f7d58"
COLOURS = {  # face, rim, crown
    Side.BLACK: ("#2b2a2e", "#0d0c0f", "#ffd34e"),
    Side.WHITE: ("#faf5e8", "#a0916d", "#9a6200"),
}
CROWN = (  # its points and its band, on a square of 48
    ((13, 17), (19, 22), (24, 13), (29, 22), (35, 17), (32, 28), (16, 28)),
    ((16, 29), (32, 29), (32, 32), (16, 32)),
)


def position_svg(position: Position, top: Side = Side.BLACK, numbers: bool = False) -> str:
    squares = "\n".join(_square(n, position.piece_at(n), top, numbers) for n in SQUARES)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 384 384" width="384" height="384"'
        f' role="img" font-family="sans-serif">\n'
        f"<title>Checkers position {position.fen()}</title>\n"
        f'<rect width="384" height="384" fill="{LIGHT}"/>\n{squares}\n</svg>\n'
    )


def _square(square: int, piece: Piece | None, top: Side, numbered: bool) -> str:
    row, column = coordinates(square if top is Side.BLACK else 33 - square)
    shapes = f'<rect width="48" height="48" fill="{DARK}"/>'
    if piece:
        face, rim, crown = COLOURS[piece.side]
        shapes += f'<circle cx="24" cy="26" r="18" fill="{rim}"/>'
        shapes += f'<circle cx="24" cy="23" r="17.5" fill="{face}" stroke="{rim}"/>'
        if piece.king:
            outline = "".join("M" + " ".join(f"{x} {y}" for x, y in shape) + "z" for shape in CROWN)
            shapes += f'<path d="{outline}" fill="{crown}"/>'
    if numbered:
        shapes += f'<text x="1" y="10" font-size="10" fill="#fff">{square}</text>'
    return f'<g transform="translate({column * 48} {row * 48})">{shapes}</g>'
