"""A block's board as the rules' `Picture`, with its looks and its caption."""

from __future__ import annotations

import re
from textwrap import wrap
from unicodedata import normalize

from checkers_rules.notation import open_fen
from checkers_rules.picture import Picture

from ..board import Board

_MOST_LINES = 12
_SPACE = re.compile(r"[\s\x00-\x1f\ufffe\uffff]")


def board_svg(board: Board) -> str:
    return picture_of(board).svg()


def picture_of(board: Board) -> Picture:
    start = board.start
    return Picture(
        board.variant,
        start.pieces(),
        start.fen() if board.turn else open_fen(start.fen()),
        board.top,
        bool(board.numbers),
        board.arrows,
        board.marks,
        _caption_lines(board),
    )


def _caption_lines(board: Board) -> list[str]:
    # XML forbids control characters, and an accent takes no room of its own.
    texts = (_SPACE.sub(" ", normalize("NFC", text)) for text in (board.caption, *board.notes))
    lines = [line for text in texts for line in wrap(text, 30 if text.isupper() else 42)]
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "…"]
