"""What is wrong with the way a board is drawn."""

from __future__ import annotations

from collections.abc import Container

from ..errors import quoted
from ..grid import Grid
from ..variants import Variant
from .drawing import Drawing
from .model import DiagramError
from .rows import is_number
from .symbols import EMPTY


def mirror_cause(what: str, grid: Grid) -> str:
    """What to say when all the pieces, or all a key's numbers, stand on the wrong colour."""
    top, bottom = ("dark", "light") if grid.mirrored else ("light", "dark")
    return (
        f"the {what} stand on light squares, so the board is mirrored;"
        f" the top left square must be {top}, and the bottom left one {bottom}"
    )


def is_mirror_image(drawing: Drawing, pieces: Container[str]) -> bool:
    taken = sum(cell in pieces or is_number(cell) for row in drawing.rows for cell in row.cells)
    return drawing.stagger() < 0 or 0 < taken == len(light_faults(drawing, pieces))


def shape_faults(drawing: Drawing, variant: Variant) -> list[DiagramError]:
    """Rows that are missing, spare, short or long."""
    rows, width, size = drawing.rows, drawing.width, drawing.grid.size
    if not (drawing.is_full or drawing.is_dark_only):
        cause = f"{variant.title} has {size} a row, {drawing.grid.half} of them dark"
        return [DiagramError(f"the rows have {width} squares; {cause}", rows[0].line)]
    if drawing.flattened and (count := sum(len(row.cells) for row in rows)) != size * width:
        return [DiagramError(f"the diagram has {count} squares, not {size * width}", rows[0].line)]
    faults = [
        DiagramError(
            f"row {number} has too {'few' if len(row.cells) < width else 'many'} squares:"
            f" {len(row.cells)}, not {width}",
            row.line,
        )
        for number, row in enumerate(rows, 1)
        if len(row.cells) != width
    ]
    if len(rows) != size:
        cause = f"the diagram has {len(rows)} rows, not {size}"
        faults.insert(0, DiagramError(cause, rows[min(size, len(rows) - 1)].line))
    return faults


def stray_faults(drawing: Drawing, pieces: Container[str]) -> list[DiagramError]:
    """Symbols that are neither a piece nor an empty square."""
    return [
        DiagramError(
            f"row {number} has {quoted(cell)}, which is neither a piece nor an empty square; use"
            " b and w, B and W for kings and a dot for an empty square, or name your letters in a"
            " `checkers` fence, as in `black: x` and `white: o`",
            row.line,
        )
        for number, row in enumerate(drawing.rows, 1)
        for cell in row.cells
        if cell not in EMPTY and cell not in pieces
    ]


def light_faults(drawing: Drawing, pieces: Container[str]) -> list[DiagramError]:
    """Pieces, or a key's numbers, on light squares."""
    size, mirrored = drawing.grid.size, drawing.grid.mirrored
    if not drawing.is_full or (drawing.flattened and len(drawing.rows[-1].cells) != size):
        return []
    faults = []
    for index, row in enumerate(drawing.rows):
        if len(row.cells) != size:
            continue
        taken = [at for at, cell in enumerate(row.cells) if cell in pieces or is_number(cell)]
        # With a row missing or spare, all we know is that a row keeps to one colour.
        light = index + mirrored if len(drawing.rows) == size or not taken else taken[0] + 1
        faults += [
            DiagramError(
                f"the {row.cells[at]} in row {index + 1}, column {at + 1} stands on a light square",
                row.line,
            )
            for at in taken
            if (at + light) % 2 == 0
        ]
    return faults


def dark_cells(drawing: Drawing) -> list[str]:
    """The dark squares of a well-shaped drawing, in reading order."""
    return [
        cell
        for index, row in enumerate(drawing.rows, drawing.grid.mirrored)
        for cell in (row.cells if drawing.is_dark_only else row.cells[1 - index % 2 :: 2])
    ]
