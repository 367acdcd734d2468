"""What stands beside the squares to number them: labels, or a whole key."""

from __future__ import annotations

import re

from .rows import Row, is_number
from .symbols import EMPTY, KNOWN

_LABEL = re.compile(r"[0-9]{1,2}(?:-[0-9]{1,2})?")
_FOUR_NUMBERS = re.compile(r"(?<![0-9])" + r"[^\w,]++".join(["([0-9]{1,2})"] * 4) + r"(?![0-9])")
_NUMBERING = list(range(1, 33))


def gutters_of(lines: list[str]) -> list[int]:
    """Each column at which a gap of two or more starts that runs down through all the lines."""
    inked = {at for line in lines for at, mark in enumerate(line) if not mark.isspace()}
    ink = "".join("#" if at in inked else " " for at in range(max(inked) + 1))
    return [gap.start() for gap in re.finditer(r"(?<=#)  +", ink)]


def without_key(lines: list[str]) -> tuple[list[str], bool]:
    """The lines less a numbering key beside the board, and whether that key counts down."""
    if not any("29" in line and "32" in line and _FOUR_NUMBERS.search(line) for line in lines):
        return lines, False
    wide = [line.expandtabs() for line in lines]
    rows = {n: found for n, line in enumerate(wide) if (found := _FOUR_NUMBERS.search(line))}
    rows = {n: found for n, found in rows.items() if abs(int(found[4]) - int(found[1])) == 3}
    numbers = [int(number) for found in rows.values() for number in found.groups()]
    if numbers not in (_NUMBERING, _NUMBERING[::-1]):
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
            return kept, numbers[0] > 1
    return lines, False


def strip_labels(rows: list[Row]) -> bool:
    """Remove the labels on either side. True if they are square numbers that count down."""
    if all(KNOWN.issuperset(row.cells) for row in rows):
        return False
    turned = False
    position = not any(is_number(cell) for row in rows for cell in row.cells[1:-1])
    for end in (0, -1):
        if "".join(row.cells[end] for row in rows if row.cells).lower() in ("abcdefgh", "hgfedcba"):
            for row in rows:
                del row.cells[end]
        labelled = [row for row in rows if row.cells and _LABEL.fullmatch(row.cells[end])]
        if len(labelled) < len(rows):  # Many number only the dark squares that touch the edge.
            labelled = [row for row in labelled if position and len(row.cells) not in (4, 8)]
        if not labelled:
            continue
        labels = [int(row.cells[end].partition("-")[0]) for row in labelled]
        ranks = max(labels) <= 9
        if ranks or position:
            turned |= not ranks and labels[0] > labels[-1]
            for row in labelled:
                del row.cells[end]
    return turned
