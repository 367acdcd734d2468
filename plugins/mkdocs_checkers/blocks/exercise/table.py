"""The rows of a table, as spreadsheets save it and people type it."""

from __future__ import annotations

import csv
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from checkers_rules import CheckersError
from checkers_rules.notation import FEN

from ...faults import cited

_FEN = re.compile(FEN)
_MOST_LINES_IN_A_ROW = 50
# A spreadsheet saves a tick box in the language of its user.
_YES = re.compile(
    r"y(es)?|true|on|x|1([.,]0+)?|[✓✔☑✅]\ufe0f?|retired|s[ií]|sim|oui|ja|verdade(i)?ro|vrai|wahr"
)
_NO = re.compile(r"|no?|false|off|0([.,]0+)?|[-\u2013—☐]|n[aã]o|non|nein|falso|faux|falsch")


class Table(NamedTuple):
    header: list[str]
    rows: list[tuple[int, list[str]]]
    """The cells of each row, after its line, counted from 0."""
    above: list[int]
    """The lines above the header that hold a position, and so are no title."""


def read_table(text: str, columns: Collection[str]) -> Table:
    """The table under the first header that has all `columns`. That header sets the separator."""
    lines = text.split("\n")
    for number, line in enumerate(lines):
        for mark in "\t;,":
            if set(header := _cells(line.lower(), mark)) >= set(columns):
                above = [n for n in range(number) if lines[n][:1] != "#" and _FEN.search(lines[n])]
                return Table(header, list(_rows(lines, number + 1, mark, header)), above)
    return Table([], [], [])


def is_ticked(column: str, cell: str) -> bool:
    """Whether a cell says yes."""
    word = cell.lower().rstrip(".!")
    if not (_YES.fullmatch(word) or _NO.fullmatch(word)):
        raise CheckersError(f'{column}: {cited(cell)} is not understood; write "yes", or nothing')
    return bool(_YES.fullmatch(word))


def _rows(
    lines: list[str], start: int, mark: str, header: list[str]
) -> Iterator[tuple[int, list[str]]]:
    while start < len(lines):
        end = _end_of_row(lines, start, mark)
        cells = _cells("\n".join(lines[start:end]), mark)
        # In a column of words, "#1" is a cell like any other.
        worded = header[0] != "fen" and len(cells) == len(header) and lines[start][1:2].isdigit()
        if any(cells) and (worded or not lines[start].startswith("#")):
            yield start, cells
        start = end


def _end_of_row(lines: list[str], start: int, mark: str) -> int:
    """The line after a row, whose quoted cells may hold line breaks, but never another row."""
    for end in range(start + 1, min(len(lines), start + _MOST_LINES_IN_A_ROW) + 1):
        if _quoted_cells("\n".join(lines[start:end]), mark) is not None:
            fens = sum(bool(_FEN.search(line)) for line in lines[start:end])
            return end if fens < 2 else start + 1
    return start + 1


def _cells(row: str, mark: str) -> list[str]:
    """A row whose quotes are not those of a spreadsheet was typed, and keeps them."""
    return [" ".join(cell.split()) for cell in _quoted_cells(row, mark) or row.split(mark)]


def _quoted_cells(row: str, mark: str) -> list[str] | None:
    try:
        return next(csv.reader([row], delimiter=mark, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
