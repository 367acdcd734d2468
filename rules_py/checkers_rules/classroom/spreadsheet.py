"""Other people's text, for a terminal or for the cells of a spreadsheet."""

import re
from collections.abc import Iterable

Row = tuple[str | int, ...]

# Control characters, those that reorder a line, and halves of characters, which no encoding has.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_CONVERTED = re.compile(r"[=+\-@]|\d[\d .,/:eE%-]*$")


def printable(text: str) -> str:
    """`text` on one line, with nothing that a terminal would obey."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def as_text(cell: str) -> str:
    """`cell` behind an apostrophe if it would become a formula, a number or, like 11-15, a date."""
    cell = printable(cell)
    return f"'{cell}" if _CONVERTED.match(cell) else cell


def csv_of(rows: Iterable[Row]) -> str:
    """Every text is quoted, so no spreadsheet splits one. A browser's Python has no `csv`."""
    return "".join(",".join(map(_written, row)) + "\r\n" for row in rows)


def _written(cell: str | int) -> str:
    return '"' + as_text(cell).replace('"', '""') + '"' if isinstance(cell, str) else str(cell)
