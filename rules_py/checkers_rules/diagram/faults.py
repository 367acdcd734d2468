"""What is wrong with the way a board is drawn."""

from __future__ import annotations

from collections.abc import Container

from ..errors import quoted
from .grid import Grid
from .model import DiagramError
from .rows import is_number
from .symbols import EMPTY

MIRRORED = (
    "the pieces stand on light squares, so the board is mirrored;"
    " the top left square must be light, and the bottom left one dark"
)


def shape_faults(grid: Grid) -> list[DiagramError]:
    """Rows that are missing, spare, short or long."""
    rows, width = grid.rows, grid.width
    if width not in (4, 8):
        cause = f"the rows have {width} squares; American checkers has 8 a row, 4 of them dark"
        return [DiagramError(cause, rows[0].line)]
    if grid.flattened and (count := sum(len(row.cells) for row in rows)) != 8 * width:
        return [DiagramError(f"the diagram has {count} squares, not {8 * width}", rows[0].line)]
    faults = [
        DiagramError(
            f"row {number} has too {'few' if len(row.cells) < width else 'many'} squares:"
            f" {len(row.cells)}, not {width}",
            row.line,
        )
        for number, row in enumerate(rows, 1)
        if len(row.cells) != width
    ]
    if len(rows) != 8:
        cause = f"the diagram has {len(rows)} rows, not 8"
        faults.insert(0, DiagramError(cause, rows[min(8, len(rows) - 1)].line))
    return faults


def stray_faults(grid: Grid, pieces: Container[str]) -> list[DiagramError]:
    """Symbols that are neither a piece nor an empty square."""
    return [
        DiagramError(
            f"row {number} has {quoted(cell)}, which is neither a piece nor an empty square; use"
            " b and w, B and W for kings and a dot for an empty square, or name your letters in a"
            " `checkers` fence, as in `black: x` and `white: o`",
            row.line,
        )
        for number, row in enumerate(grid.rows, 1)
        for cell in row.cells
        if cell not in EMPTY and cell not in pieces
    ]


def light_faults(grid: Grid, pieces: Container[str]) -> list[DiagramError]:
    """Pieces, or a key's numbers, on light squares."""
    if grid.width != 8 or (grid.flattened and len(grid.rows[-1].cells) != 8):
        return []
    faults = []
    for index, row in enumerate(grid.rows):
        if len(row.cells) != 8:
            continue
        taken = [at for at, cell in enumerate(row.cells) if cell in pieces or is_number(cell)]
        # With a row missing or spare, all we know is that a row keeps to one colour.
        light = index if len(grid.rows) == 8 or not taken else taken[0] + 1
        faults += [
            DiagramError(
                f"the {row.cells[at]} in row {index + 1}, column {at + 1} stands on a light square",
                row.line,
            )
            for at in taken
            if (at + light) % 2 == 0
        ]
    return faults


def dark_cells(grid: Grid) -> list[str]:
    """The 32 dark squares of a well-shaped grid, in reading order."""
    return [
        cell
        for index, row in enumerate(grid.rows)
        for cell in (row.cells if grid.width == 4 else row.cells[1 - index % 2 :: 2])
    ]
