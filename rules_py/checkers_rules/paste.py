"""Read whatever a person pastes: a FEN, a diagram or PDN."""

from __future__ import annotations

import re

from .diagram import read_diagram
from .errors import CheckersError
from .pdn import Record, read_games
from .position import Position

_FEN = re.compile(r"\s*[BW?]\s*:.*\s*", re.IGNORECASE)
_PDN = re.compile(
    r'\[\s*\w+\s*"|^[^\S\n]*(?:\d+\s*\.+\s*)?(?:\d+[-x:]\d|[a-h][1-8][-x:]?[a-h])', re.M
)
_FENCE_LINE = re.compile(r"^[^\S\n]*(?:```|~~~).*", re.MULTILINE)


def read_paste(text: str | bytes) -> list[Record]:
    """The games in `text`, of which the first is sound. A position is a game with no moves."""
    words = text if isinstance(text, str) else text.decode("utf-8-sig", errors="replace")
    words = _FENCE_LINE.sub("", words.removeprefix("\ufeff"))
    if _FEN.fullmatch(words):
        return [Record.from_moves(Position.from_fen(words), [])]
    if _PDN.search(words.replace("\0", "")):
        records = read_games(words if isinstance(text, str) else text)
        if records and records[0].errors:
            raise records[0].errors[0]
        if records:
            return records
    diagram = read_diagram(words, expected=True)
    if diagram and diagram.position:
        return [Record.from_moves(diagram.position, [])]
    raise CheckersError("this is not a FEN such as B:W18:B14, a diagram or a game in PDN")


def last_position(record: Record) -> Position:
    """Where the main line ends, after any new setups."""
    node = record.root
    while node.children:
        node = node.children[0]
    return node.position
