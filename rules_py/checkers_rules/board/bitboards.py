"""The American board in bits, for the code that serves that game alone.

A gap bit follows every eighth square, so a step along a diagonal is a shift by 4 or by 5:

    squares  1-8   gap   9-16   gap   17-24   gap   25-32
    bits     0-7    8    9-16    17   18-25    26   27-34
"""

from ..sides import Side
from ..squares import GRID, KING_ROW

BIT, SQUARE, ALL = GRID.bit, GRID.square, GRID.all
board_of, squares_of = GRID.board_of, GRID.squares_of

# A man never moves back to its own first row, so any man that reaches either end is crowned.
KING_ROWS = board_of(KING_ROW[Side.BLACK] + KING_ROW[Side.WHITE])


def shift(board: int, by: int) -> int:
    """The squares that lie one step along a diagonal from those of `board`."""
    return (board << by if by > 0 else board >> -by) & ALL
