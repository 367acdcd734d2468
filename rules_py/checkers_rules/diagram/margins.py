"""What stands beside the squares to number them: labels, or a whole key."""

from __future__ import annotations

import re
from functools import cache

from ..grid import Grid
from .rows import FILES, FILES_TURNED, Row, is_number
from .symbols import EMPTY, KNOWN

_LABEL = re.compile(r"[0-9]{1,2}(?:-[0-9]{1,2})?")


def gutters_of(lines: list[str]) -> list[int]:
    """Each column at which a gap of two or more starts that runs down through all the lines."""
    inked = {at for line in lines for at, mark in enumerate(line) if not mark.isspace()}
    ink = "".join("#" if at in inked else " " for at in range(max(inked) + 1))
    return [gap.start() for gap in re.finditer(r"(?<=#)  +", ink)]


def is_turned(first: int, last: int, grid: Grid) -> bool:
    """Whether White is at the top, if square `first` is drawn before square `last`."""
    return (first > last) != (grid.drawn[0] > grid.drawn[-1])


@cache
def _numbers(count: int) -> re.Pattern[str]:
    return re.compile(r"(?<![0-9])" + r"[^\w,]++".join(["([0-9]{1,2})"] * count) + r"(?![0-9])")


def without_key(lines: list[str], grid: Grid) -> tuple[list[str], bool]:
    """The lines less a numbering key beside the board, and whether that key has White on top."""
    numbering, half, key_row = [*grid.squares], grid.half, _numbers(grid.half)
    low, high = str(numbering[-half]), str(numbering[-1])
    if not any(low in line and high in line and key_row.search(line) for line in lines):
        return lines, False
    wide = [line.expandtabs() for line in lines]
    rows = {n: found for n, line in enumerate(wide) if (found := key_row.search(line))}
    rows = {n: row for n, row in rows.items() if abs(int(row[half]) - int(row[1])) == half - 1}
    numbers = [int(number) for found in rows.values() for number in found.groups()]
    if numbers not in (numbering, numbering[::-1]):
        return lines, False
    span = range(min(rows), max(rows) + 1)
    gutters = gutters_of([wide[n] for n in span])
    first, last = min(row.start() for row in rows.values()), max(row.end() for row in rows.values())
    sides = [slice(at) for at in gutters if at < first][-1:]
    sides += [slice(at, None) for at in gutters if at >= last][:1]
    for side in sides:
        marks = "".join(wide[n][side] for n in rows)
        # Beside a key alone stand only its labels, or words.
        if sum(mark in EMPTY or mark == "|" for mark in marks.replace(" ", "")) >= 8 and not all(
            re.search("[a-z]{3}|^ *$", wide[n][side]) for n in rows
        ):
            kept = [wide[n][side] if n in span else line for n, line in enumerate(lines)]
            return kept, is_turned(numbers[0], numbers[-1], grid)
    return lines, False


def strip_labels(rows: list[Row], grid: Grid) -> bool:
    """Remove the labels on either side. True if they show that White is at the top."""
    if all(KNOWN.issuperset(row.cells) for row in rows):
        return False
    turned = False
    position = not any(is_number(cell) for row in rows for cell in row.cells[1:-1])
    for end in (0, -1):
        if "".join(row.cells[end] for row in rows if row.cells).lower() in FILES + FILES_TURNED:
            for row in rows:
                del row.cells[end]
        labelled = [row for row in rows if row.cells and _LABEL.fullmatch(row.cells[end])]
        if len(labelled) < len(rows):  # Many number only the dark squares that touch the edge.
            whole = grid.half, grid.size
            labelled = [row for row in labelled if position and len(row.cells) not in whole]
        if not labelled:
            continue
        labels = [int(row.cells[end].partition("-")[0]) for row in labelled]
        ranks = max(labels) <= grid.size + 1
        if ranks or position:
            if ranks:  # Where squares have numbers, these may only count the rows.
                turned |= grid.lettered and labels == [*range(1, grid.size + 1)]
            elif labels[0] != labels[-1]:
                turned |= is_turned(labels[0], labels[-1], grid)
            for row in labelled:
                del row.cells[end]
    return turned
