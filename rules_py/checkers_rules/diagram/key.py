"""The numbering key: a board whose dark squares hold their own numbers."""

from __future__ import annotations

from itertools import pairwise

from ..sides import Side
from .faults import MIRRORED, dark_cells, light_faults, shape_faults
from .grid import Grid
from .model import Diagram, DiagramError, square_drawn
from .rows import is_number


def read_key(grid: Grid, *, expected: bool, top: Side | None) -> Diagram | None:
    """The key that a grid of numbers draws, or None if they are just numbers."""
    numbers = [int(cell) for row in grid.rows for cell in row.cells if is_number(cell)]
    rising = sum(b == a + 1 for a, b in pairwise(numbers))
    falling = sum(b == a - 1 for a, b in pairwise(numbers))
    drawn = Side.BLACK if rising >= falling else Side.WHITE
    faults = shape_faults(grid) or light_faults(grid, ())
    if grid.stagger() < 0 or (grid.width == 8 and len(faults) == len(numbers) == 32):
        if expected:
            raise DiagramError(MIRRORED.replace("pieces", "numbers"), grid.rows[0].line)
        return None
    faults = faults or [
        DiagramError(f"the key has {cell!r} where {square} belongs", grid.rows[place // 4].line)
        for place, cell in enumerate(dark_cells(grid))
        if cell not in (str(square := square_drawn(place, drawn)), f"{square:02}")
    ]
    if not expected:
        # Unstaggered rows of four may be a matrix, and a line of under 32 numbers may just count.
        laid_out = grid.width == 8 or grid.stagger() > 0 or (grid.flattened and len(numbers) == 32)
        if not laid_out or max(rising, falling) < 24 or len(numbers) > 36 or len(faults) > 2:
            return None
    if faults:
        raise faults[0]
    return Diagram(None, tuple(note for _, note in grid.notes), top=top or drawn)
