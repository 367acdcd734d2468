"""Cells that a spreadsheet will open."""


def as_text(cell: str) -> str:
    """`cell` on one line, and behind an apostrophe if it would be run as a formula."""
    cell = " ".join(cell.split())
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
