"""The geometry of the board, in bits.

A bitboard is a set of squares held in 35 bits. A gap bit follows every eighth square:

    squares  1-8   gap   9-16   gap   17-24   gap   25-32
    bits     0-7    8    9-16    17   18-25    26   27-34

With the gaps, one step along a diagonal is the same shift from every square: by 4 or by 5,
leftwards (`<<`) down the board, as Black's men go, and rightwards up it. A step over the edge
lands on a gap or outside the 35 bits, where no square is ever empty. So one shift moves every
piece at once.

A position is the plain tuple `(own, other, kings, black_to_move)`: the pieces of the side to
move, those of its opponent, and the kings of both. `Position.boards` gives it to a search.
"""

from collections.abc import Iterable

from ..memo import Memo
from ..squares import KING_ROW, SQUARES, Side

Boards = tuple[int, int, int, bool]

BIT = {square: 1 << (square - 1 + (square - 1) // 8) for square in SQUARES}
SQUARE = {bit: square for square, bit in BIT.items()}


def board_of(squares: Iterable[int]) -> int:
    """The bitboard of some distinct squares."""
    return sum(BIT[square] for square in squares)


def squares_of(board: int) -> tuple[int, ...]:
    """The squares of a bitboard, ascending. They are looked up eight at a time."""
    top = _SQUARES[board & 0xFF] + _SQUARES[board & 0xFF << 9]
    return top + _SQUARES[board & 0xFF << 18] + _SQUARES[board & 0xFF << 27]


_SQUARES = Memo[int, tuple[int, ...]](lambda board: tuple(n for n in SQUARES if board & BIT[n]))

ALL = board_of(SQUARES)

# A man never moves back to its own first row, so any man that reaches either end is crowned.
KING_ROWS = board_of(KING_ROW[Side.BLACK] + KING_ROW[Side.WHITE])


def shift(board: int, by: int) -> int:
    """The squares that lie one step along a diagonal from those of `board`."""
    return (board << by if by > 0 else board >> -by) & ALL
