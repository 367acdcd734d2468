"""Finds the drawing in a text, and separates its rows from their frame, labels and caption."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..sides import Side
from .margins import strip_labels, without_key
from .rows import Row, file_labels, is_number, is_rule, read_row, without_trimmings
from .symbols import EMPTY, Symbols

Captions = Sequence[tuple[int, str]]
"""The caption: each line's number and text."""

_MOVES_OR_LIST = re.compile(r"[0-9]{2}|[0-9][-x,][0-9 ]|^\s*\w:")
_PROSE = re.compile(r"\s*+(?!abcd|hgfe)([A-Za-z][a-z]{2})")
_EDGES = ("1234", "29303132", "4321", "32313029")
_TOKEN = re.compile(r"\S+")


@dataclass
class Grid:
    """Rows that should number eight, each of `width` cells."""

    rows: list[Row]
    width: int
    notes: Captions
    top: Side | None = None
    """White, if the labels show that the board is turned round."""
    flattened: bool = False

    def neighbours(self) -> tuple[str, str]:
        """The lines of the caption just above and just below the drawing."""
        above = [note for line, note in self.notes if line < self.rows[0].line]
        below = [note for line, note in self.notes if line > self.rows[-1].line]
        return "".join(above[-1:]), "".join(below[:1])

    def stagger(self) -> int:
        """1 if rows of four are indented as dark squares lie, -1 if as light ones do, else 0."""
        if self.width != 4 or self.flattened:
            return 0
        # The first row is left out, because pasting often strips its indent.
        indents = [row.text.expandtabs().find(row.cells[0]) for row in self.rows[1:] if row.cells]
        steps = [(a - b) * (1 if n % 2 else -1) for n, (a, b) in enumerate(pairwise(indents))]
        if len(self.rows) != 8:
            return int(sum(map(bool, steps)) >= 4)
        return (sum(step > 0 for step in steps) >= 4) - (sum(step < 0 for step in steps) >= 5)


def find_grid(lines: list[str], symbols: Symbols) -> Grid | None:
    """The longest run of rows, or else a board flattened on to one line."""
    known = symbols.known
    lines, turned = without_key(lines)
    runs: list[list[Row]] = [[]]
    frame: dict[int, str] = {}
    for number, text in enumerate(lines):
        if not text or text.isspace():
            continue
        text = without_trimmings(text)
        if (word := _PROSE.match(text)) and not known.issuperset(word[1]):
            if runs[-1]:
                runs.append([])
            continue
        row = read_row(number, text, symbols)
        # The commonest row needs no test for a frame.
        plain = row and row.text is text and len(row.cells) == 4 and " " in text.strip()
        if not plain and (files := file_labels(text)):
            frame[number] = files
            continue
        if not plain and is_rule(text):
            frame[number] = ""
        if row:
            runs[-1].append(row)
        elif number not in frame and runs[-1]:
            runs.append([])
    rows = _without_rules(max(runs, key=len), frame)
    if len(rows) < 4:
        return _flattened(lines, known) or _wrapped(lines, known)
    if len(rows) > 8 and not any(map(is_number, rows[4].cells[1:-1])):
        for end in (0, -1):  # The numbers of the king rows may stand above and below a position.
            if (edge := "".join(rows[end].cells)) in _EDGES:
                frame[rows.pop(end).line] = ""
                turned |= edge in ("4321", "32313029")
    _trim(rows)
    turned |= strip_labels(rows) or "hgfedcba" in frame.values()
    drawn = {row.line: row.remark for row in rows}
    notes = [
        (number, note)
        for number, text in enumerate(lines)
        if number not in frame and (note := drawn.get(number, text).strip())
    ]
    return Grid(rows, _width(rows), notes, Side.WHITE if turned else None)


def _width(rows: list[Row]) -> int:
    return sorted([len(row.cells) for row in rows])[len(rows) // 2]


def _without_rules(rows: list[Row], frame: dict[int, str]) -> list[Row]:
    """A line of dashes is a row only where the other rows use dashes in the same way."""
    sure = [row for row in rows if row.line not in frame]
    if len(sure) in (0, 8, len(rows)):
        return sure or rows
    marks, width = {cell for row in sure for cell in row.cells}, _width(sure)
    return [
        row
        for row in rows
        if row.line not in frame
        or (marks.issuperset(row.cells) and abs(len(row.cells) - width) <= 1)
    ]


def _trim(rows: list[Row]) -> None:
    """Drop lines at either end that only resemble rows, such as `1. 11-15` or `...`."""
    if len(rows) <= 8:
        return
    width = _width(rows)
    numbered = sum(bool(_MOVES_OR_LIST.search(row.text)) for row in rows) > len(rows) // 2
    for end in (0, -1):
        for _ in range(min(4, len(rows) - 8)):
            row = rows[end]
            misfit = abs(len(row.cells) - width) > 1 or row.text.strip() == "..."
            if misfit or (not numbered and _MOVES_OR_LIST.search(row.text)):
                del rows[end]


def _flattened(lines: list[str], known: frozenset[str]) -> Grid | None:
    for number, text in enumerate(lines):
        if len(text) < 60 or not (found := _run_of_cells(text, known)):
            continue
        cells, start, end = found
        width = 4 if len(cells) < 48 else 8
        rows = [Row(number, cells[at : at + width]) for at in range(0, 7 * width, width)]
        rows.append(Row(number, cells[7 * width :]))
        parts = [
            *enumerate(lines[:number]),
            (number, text[:start]),
            (number, text[end:]),
            *enumerate(lines[number + 1 :], number + 1),
        ]
        notes = [(line, part.strip()) for line, part in parts if part.strip()]
        return Grid(rows, width, notes, flattened=True)
    return None


def _wrapped(lines: list[str], known: frozenset[str]) -> Grid | None:
    """A flattened board and its caption, which an editor has wrapped again."""
    if not 2 <= len(lines) <= 5:
        return None
    grid = _flattened([" ".join(lines)], known)
    return grid if grid and grid.notes and len(grid.rows[-1].cells) == grid.width else None


def _run_of_cells(text: str, known: frozenset[str]) -> tuple[list[str], int, int] | None:
    """About 32 or 64 squares in a row, and where they start and end."""
    words = text.split()
    # A letter for each word lets a pattern find the run: symbol, number, compact row, stray.
    kinds = "".join([_kind(word, known) for word in words])
    for run in re.finditer(r"s++(?:\?s++)?|n++|c++", kinds):
        first, last = run.span()
        if last - first < 7:
            continue
        cells = words[first:last]
        if run[0][0] == "c":
            cells = [*"".join(cells)]
        elif len(cells) % 32 in (1, 2):  # A dash or a figure's number may belong to the sentence.
            if _is_punctuation(cells[0], cells) or cells[1:3] == ["1", "2"]:
                first += 1
            if _is_punctuation(cells[-1], cells):
                last -= 1
            cells = words[first:last]
        if 30 <= len(cells) <= 34 or 62 <= len(cells) <= 66:
            spans = [word.span() for word in _TOKEN.finditer(text)]
            return cells, spans[first][0], spans[last - 1][1]
    return None


def _kind(word: str, known: frozenset[str]) -> str:
    if word in known:
        return "s"
    if is_number(word):
        return "n"
    if 7 <= len(word) <= 9 and known.issuperset(word):
        return "c"
    return "?" if len(word) == 1 else " "


def _is_punctuation(cell: str, cells: list[str]) -> bool:
    return cell in EMPTY and cells.count(cell) <= 2
