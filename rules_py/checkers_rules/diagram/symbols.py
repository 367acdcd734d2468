"""The characters that stand for pieces and for empty squares."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from .. import moves
from ..errors import CheckersError, check_type, quoted
from ..moves import Piece
from ..sides import Side, check_side

EMPTY = frozenset(" ._-*#:~·•∙⋅□■▢▪▫░▒▓█⬛⬜\N{EN DASH}\N{EM DASH}")
CHESS = frozenset("kqnpKQNP♔♕♖♗♘♙♚♛♜♝♞♟")

# Each is a man's symbol, then the king's if there is one. The commonest comes first.
_USUAL = {Side.BLACK: ("bB", "rR", "⛂⛃", "●◉", "⚫", "🔴"), Side.WHITE: ("wW", "⛀⛁", "○◎", "⚪")}
PIECES = frozenset("".join(_USUAL[Side.BLACK] + _USUAL[Side.WHITE]))
KNOWN = EMPTY | PIECES | {piece * 2 for piece in PIECES}
_MOST_STACKED = 8
WHITE_PIECES = frozenset("".join(_USUAL[Side.WHITE]))


class Symbols:
    """What may stand on a square, given the letters that the author has `named`."""

    def __init__(self, named: str = "") -> None:
        self.named = named
        self.known = KNOWN.union(named, (letter * 2 for letter in named)) if named else KNOWN


def read_letters(text: str) -> str:
    """The symbol of a side's man, then that of its king if it has one.

    >>> read_letters("x"), read_letters("x #"), read_letters("@")
    ('xX', 'x#', '@')
    """
    check_type("letters", text, str, "text")
    symbols = "".join(text.replace("\ufe0f", "").split())
    if symbols == symbols[:1] * 3:  # as in "o oo": a doubled man is a king in any drawing
        symbols = symbols[:1]
    if not 1 <= len(symbols) <= 2:
        raise CheckersError(
            f"expected the man's symbol and perhaps the king's, as in x or x#, not {quoted(text)}"
        )
    for symbol in symbols:
        if symbol in ".|│┃║" or symbol.isdigit() or not symbol.isprintable():
            raise CheckersError(f"{symbol!r} cannot stand for a piece, as boards are drawn with it")
    if len(symbols) == 1:
        king = symbols.upper()
        return symbols + king if len(king) == 1 and king != symbols else symbols
    if symbols[0] == symbols[1]:
        raise CheckersError(f"a man and a king cannot both be {symbols[0]!r}")
    return symbols


def named_letters(letters: Mapping[Side, str]) -> dict[Side, str]:
    """The author's letters in full, checked against each other."""
    for side in letters:
        check_side(side)
    named = {side: read_letters(text) for side, text in letters.items()}
    if shared := set(named.get(Side.BLACK, "")) & set(named.get(Side.WHITE, "")):
        raise CheckersError(f"Black and White cannot both be {min(shared)!r}")
    return named


def legend(cells: Sequence[str], named: Mapping[Side, str]) -> dict[str, Piece]:
    """The piece that each symbol stands for. A side with no named letters has its usual ones."""
    taken, drawn = set("".join(named.values())), set("".join(cells))
    pieces: dict[str, Piece] = {}
    for side, usual in _USUAL.items():
        if side is Side.WHITE and taken & set("bBrR"):
            usual = (*usual, "bB", "rR")  # Of red and black, naming one settles the other.
        free = [pair for pair in usual if taken.isdisjoint(pair) and not drawn.isdisjoint(pair)]
        pair = named.get(side) or max(free, key=lambda p: sum(map(cells.count, p)), default="")
        pieces.update(zip(pair, moves.PIECES[side], strict=False))
        taken.update(pair)
    # One piece on another is a king, unless the drawing doubles every symbol to fill its squares.
    stacked = {
        man * 2: Piece(piece.side, king=True) for man, piece in pieces.items() if not piece.king
    }
    if pieces.keys().isdisjoint(cells) and sum(map(stacked.__contains__, cells)) > _MOST_STACKED:
        return pieces
    return pieces | stacked
