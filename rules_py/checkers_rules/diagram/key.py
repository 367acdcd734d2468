"""The numbering key: a board whose dark squares hold their own numbers."""

from __future__ import annotations

from itertools import pairwise

from ..sides import Side
from ..variants import Variant
from .drawing import Drawing
from .faults import dark_cells, is_mirror_image, light_faults, mirror_cause, shape_faults
from .margins import is_turned
from .model import Diagram, DiagramError, square_drawn
from .rows import is_number


def read_key(
    drawing: Drawing, variant: Variant, *, expected: bool, top: Side | None
) -> Diagram | None:
    """The key that a drawing of numbers shows, or None if they are just numbers."""
    grid, rows, count = variant.grid, drawing.rows, len(variant.grid.squares)
    numbers = [int(cell) for row in rows for cell in row.cells if is_number(cell)]
    rising = sum(b == a + 1 for a, b in pairwise(numbers))
    falling = sum(b == a - 1 for a, b in pairwise(numbers))
    ends = (1, count) if rising >= falling else (count, 1)
    drawn = Side.WHITE if is_turned(*ends, grid) else Side.BLACK
    if is_mirror_image(drawing, ()):
        if expected:
            raise DiagramError(mirror_cause("numbers", grid), rows[0].line)
        return None
    faults = shape_faults(drawing, variant) or light_faults(drawing, ())
    faults = faults or [
        DiagramError(
            f"the key has {_shown(cell, variant)} where {grid.name(square)} belongs",
            rows[place // grid.half].line,
        )
        for place, cell in enumerate(dark_cells(drawing))
        if cell not in (str(square := square_drawn(place, drawn, grid)), f"{square:02}")
    ]
    if not expected:
        # Unstaggered short rows may be a matrix, and a line of too few numbers may just count.
        whole = drawing.flattened and len(numbers) == count
        laid_out = drawing.is_full or drawing.stagger() > 0 or whole
        counts = max(rising, falling) >= count * 3 // 4 and len(numbers) <= count + grid.half
        if not (laid_out and counts) or len(faults) > 2:
            return None
    if faults:
        raise faults[0]
    notes = tuple(note for _, note in drawing.notes)
    return Diagram(None, notes, top=top or drawn, key_of=variant)


def _shown(cell: str, variant: Variant) -> str:
    """A key in letters has been put into numbers."""
    if not (variant.grid.lettered and is_number(cell)):
        return repr(cell)
    return variant.grid.names.get(int(cell), "no square's name")
