"""Finds the drawing in a text, and separates its rows from their frame, labels and caption."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ..grid import Grid
from ..sides import Side
from .margins import is_turned, strip_labels, without_key
from .rows import (
    FILES,
    FILES_TURNED,
    Row,
    file_labels,
    is_number,
    is_rule,
    read_row,
    without_trimmings,
)
from .symbols import EMPTY, Symbols

Captions = Sequence[tuple[int, str]]
"""The caption: each line's number and text."""

_MOVES_OR_LIST = re.compile(r"[0-9]{2}|[0-9][-x,][0-9 ]|^\s*\w:")
_PROSE = re.compile(r"\s*+(?!abcd|hgfe|jihg)([A-Za-z][a-z]{2})")
_SQUARE_NAME = re.compile(r"(?<![^\s|│\[])[a-j][0-9]{1,2}(?![^\s|│\]])", re.IGNORECASE)
_TOKEN = re.compile(r"\S+")


@dataclass
class Drawing:
    """Rows that should be those of `grid`, each of `width` cells."""

    grid: Grid
    rows: list[Row]
    width: int
    notes: Captions
    top: Side | None = None
    """White, if the labels show that the board is turned round."""
    flattened: bool = False
    crossed: bool = False
    """Whether the files are labelled from White's side, but the ranks from Black's."""

    @property
    def is_full(self) -> bool:
        """Whether the light squares are drawn too."""
        return self.width == self.grid.size

    @property
    def is_dark_only(self) -> bool:
        return self.width == self.grid.half

    def neighbours(self) -> tuple[str, str]:
        """The lines of the caption just above and just below the drawing."""
        above = [note for line, note in self.notes if line < self.rows[0].line]
        below = [note for line, note in self.notes if line > self.rows[-1].line]
        return "".join(above[-1:]), "".join(below[:1])

    def stagger(self) -> int:
        """1 if rows of dark squares are indented as those lie, -1 if as light ones do, else 0."""
        if not self.is_dark_only or self.flattened:
            return 0
        # The first row is left out, because pasting often strips its indent.
        indents = [row.text.expandtabs().find(row.cells[0]) for row in self.rows[1:] if row.cells]
        pairs, half = enumerate(pairwise(indents), self.grid.mirrored), self.grid.half
        steps = [a - b if n % 2 else b - a for n, (a, b) in pairs]
        if len(self.rows) != self.grid.size:
            return int(sum(map(bool, steps)) >= half)
        return (sum(step > 0 for step in steps) >= half) - (sum(step < 0 for step in steps) > half)


def find_drawing(lines: list[str], symbols: Symbols, grid: Grid) -> Drawing | None:
    """The longest run of rows, or else a board flattened on to one line."""
    known = symbols.known
    lines, turned = without_key(_key_in_numbers(lines, grid), grid)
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
        row = read_row(number, text, symbols, grid.size)
        # The commonest row needs no test for a frame.
        plain = row and row.text is text and len(row.cells) == grid.half and " " in text.strip()
        if not plain and (files := file_labels(text)):
            frame[number] = files
            continue
        if not plain and is_rule(text):
            frame[number] = ""
        if row:
            runs[-1].append(row)
        elif number not in frame and runs[-1]:
            runs.append([])
    rows = _without_rules(max(runs, key=len), frame, grid.size)
    if len(rows) < 4:
        return _flattened(lines, known, grid) or _wrapped(lines, known, grid)
    if len(rows) > grid.size and not any(map(is_number, rows[4].cells[1:-1])):
        for end in (0, -1):  # The numbers of the king rows may stand above and below a position.
            if edge := _edges(grid).get("".join(rows[end].cells)):
                frame[rows.pop(end).line] = ""
                turned |= is_turned(edge[0], edge[-1], grid)
    _trim(rows, grid.size)
    turned |= strip_labels(rows, grid) or any(each in FILES_TURNED for each in frame.values())
    crossed = turned and grid.lettered and any(each in FILES for each in frame.values())
    drawn = {row.line: row.remark for row in rows}
    notes = [
        (number, note)
        for number, text in enumerate(lines)
        if number not in frame and (note := drawn.get(number, text).strip())
    ]
    top = Side.WHITE if turned else None
    return Drawing(grid, rows, _width(rows), notes, top, crossed=crossed)


def _key_in_numbers(lines: list[str], grid: Grid) -> list[str]:
    """The lines, with numbers in place of the names of a key that is drawn in letters."""
    if not grid.lettered or len(_SQUARE_NAME.findall("\n".join(lines))) < len(grid.squares) - 2:
        return lines

    def number(name: re.Match[str]) -> str:
        return f"{grid.named.get(name[0].lower(), 0):2}"

    return [
        _SQUARE_NAME.sub(number, line) if len(_SQUARE_NAME.findall(line)) > 2 else line
        for line in lines
    ]


def _edges(grid: Grid) -> dict[str, tuple[int, ...]]:
    """The numbers of each king row from either end, by the way they are written."""
    rows = [row[::way] for row in grid.king_row.values() for way in (1, -1)]
    return {"".join(f"{n:0{width}}" for n in row): row for row in rows for width in (1, 2)}


def _width(rows: list[Row]) -> int:
    return sorted([len(row.cells) for row in rows])[len(rows) // 2]


def _without_rules(rows: list[Row], frame: dict[int, str], size: int) -> list[Row]:
    """A line of dashes is a row only where the other rows use dashes in the same way."""
    sure = [row for row in rows if row.line not in frame]
    if len(sure) in (0, size, len(rows)):
        return sure or rows
    marks, width = {cell for row in sure for cell in row.cells}, _width(sure)
    return [
        row
        for row in rows
        if row.line not in frame
        or (marks.issuperset(row.cells) and abs(len(row.cells) - width) <= 1)
    ]


def _trim(rows: list[Row], size: int) -> None:
    """Drop lines at either end that only resemble rows, such as `1. 11-15` or `...`."""
    if len(rows) <= size:
        return
    width = _width(rows)
    numbered = sum(bool(_MOVES_OR_LIST.search(row.text)) for row in rows) > len(rows) // 2
    for end in (0, -1):
        for _ in range(min(4, len(rows) - size)):
            row = rows[end]
            misfit = abs(len(row.cells) - width) > 1 or row.text.strip() == "..."
            if misfit or (not numbered and _MOVES_OR_LIST.search(row.text)):
                del rows[end]


def _flattened(lines: list[str], known: frozenset[str], grid: Grid) -> Drawing | None:
    for number, text in enumerate(lines):
        if len(text) < 60 or not (found := _run_of_cells(text, known, grid)):
            continue
        cells, start, end = found
        width = grid.half if len(cells) < 1.5 * len(grid.squares) else grid.size
        last = (grid.size - 1) * width
        rows = [Row(number, cells[at : at + width]) for at in range(0, last, width)]
        rows.append(Row(number, cells[last:]))
        parts = [
            *enumerate(lines[:number]),
            (number, text[:start]),
            (number, text[end:]),
            *enumerate(lines[number + 1 :], number + 1),
        ]
        notes = [(line, part.strip()) for line, part in parts if part.strip()]
        return Drawing(grid, rows, width, notes, flattened=True)
    return None


def _wrapped(lines: list[str], known: frozenset[str], grid: Grid) -> Drawing | None:
    """A flattened board and its caption, which an editor has wrapped again."""
    if not 2 <= len(lines) <= 5:
        return None
    found = _flattened([" ".join(lines)], known, grid)
    return found if found and found.notes and len(found.rows[-1].cells) == found.width else None


def _run_of_cells(
    text: str, known: frozenset[str], grid: Grid
) -> tuple[list[str], int, int] | None:
    """About as many squares in a row as a board has, and where they start and end."""
    words, dark = text.split(), len(grid.squares)
    # A letter for each word lets a pattern find the run: symbol, number, compact row, stray.
    kinds = "".join([_kind(word, known, grid.size) for word in words])
    for run in re.finditer(r"s++(?:\?s++)?|n++|c++", kinds):
        first, last = run.span()
        if last - first < 7:
            continue
        cells = words[first:last]
        if run[0][0] == "c":
            cells = [*"".join(cells)]
        elif len(cells) % dark in (1, 2):  # A dash or a figure's number may belong to the sentence.
            if _is_punctuation(cells[0], cells) or cells[1:3] == ["1", "2"]:
                first += 1
            if _is_punctuation(cells[-1], cells):
                last -= 1
            cells = words[first:last]
        if abs(len(cells) - dark) <= 2 or abs(len(cells) - 2 * dark) <= 2:
            spans = [word.span() for word in _TOKEN.finditer(text)]
            return cells, spans[first][0], spans[last - 1][1]
    return None


def _kind(word: str, known: frozenset[str], size: int) -> str:
    if word in known:
        return "s"
    if is_number(word):
        return "n"
    if abs(len(word) - size) <= 1 and known.issuperset(word):
        return "c"
    return "?" if len(word) == 1 else " "


def _is_punctuation(cell: str, cells: list[str]) -> bool:
    return cell in EMPTY and cells.count(cell) <= 2
