"""The 32 dark squares of American checkers. Another game's are in its variant's `grid`.

Rows and columns count from 0 at the top left, with Black at the top:

    .  1  .  2  .  3  .  4
    5  .  6  .  7  .  8  .
             ...
   29  . 30  . 31  . 32  .

>>> coordinates(1), coordinates(29), steps(22, Side.WHITE)
((0, 1), (7, 0), (17, 18))
"""

from .grid import Grid
from .sides import Side

GRID = Grid(8, reads_letters=False)  # A position in letters is plainly another game's.
SQUARES = GRID.squares

KING_ROW = GRID.king_row
"""Where each side's men are crowned."""

MAIN_ROAD = (4, 8, 11, 15, 18, 22, 25, 29)
"""The long diagonal, from one single corner to the other."""

DOUBLE_CORNERS = ((1, 5), (28, 32))
"""Black's double corner, then White's."""

coordinates, square_at, steps = GRID.coordinates, GRID.square_at, GRID.steps


def is_step(origin: int, target: int) -> bool:
    """Whether two squares touch on a diagonal."""
    return any(target in steps(origin, side) for side in Side)


def jumped_square(origin: int, landing: int) -> int | None:
    """The square that a hop passes over, or None if the two are not a hop apart."""
    passed = GRID.between(origin, landing) or ()
    return passed[0] if len(passed) == 1 else None
