"""The playing squares of any game's board: where they lie, what they are called, and their bits.

Rows and columns count from 0 at the top left, with Black at the top. In a bitboard, gaps between
the rows make one step along a diagonal the same shift from every square: by `half` or by one
more, leftwards (`<<`) down the board and rightwards up it. A step over the edge lands on a gap or
outside the board, where no square is ever empty. So one shift moves every piece at once.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from .errors import PositionError, quoted
from .memo import Memo
from .phrases import Phrase, phrase
from .sides import Side, check_side

DIAGONALS = (-1, -1), (-1, 1), (1, -1), (1, 1)


class Grid:
    """A board of `size` rows. In code a square is its number; `name` is what players call it.

    A `mirrored` board has a playing square in each player's near right corner. The numbers run
    along the rows from the far left corner of the player who faces the `numbered_from` side.
    Squares are written in letters if the board is `lettered`.

    >>> russian = Grid(8, lettered=True)
    >>> russian.name(22), russian.named["c3"], russian.coordinates(22)
    ('c3', 22, (5, 2))
    """

    def __init__(
        self,
        size: int,
        *,
        mirrored: bool = False,
        numbered_from: Side = Side.BLACK,
        lettered: bool = False,
        reads_letters: bool = True,
    ) -> None:
        self.size, self.half, self.mirrored, self.lettered = size, size // 2, mirrored, lettered
        self.reads_letters = reads_letters
        rows = range(size)
        places = [(row, column) for row in rows for column in rows if (row + column) % 2 ^ mirrored]
        self.squares = range(1, len(places) + 1)
        numbered = places if numbered_from is Side.BLACK else places[::-1]
        self._places = dict(zip(self.squares, numbered, strict=True))
        self._at = {place: square for square, place in self._places.items()}
        self.drawn = tuple(self._at[place] for place in places)
        """The squares in the order in which they are drawn, row by row."""

        self.letters = {
            square: f"{'abcdefghij'[column]}{size - row}"
            for square, (row, column) in self._places.items()
        }
        """Each square by its file and rank, as White sees them."""
        numbers = {square: str(square) for square in self.squares}
        self.names = self.letters if lettered else numbers
        spellings = (numbers, self.letters) if reads_letters else (numbers,)
        self.named = {name: square for each in spellings for square, name in each.items()}
        """The square for each name that is read."""

        self.king_row: Mapping[Side, tuple[int, ...]] = MappingProxyType(
            {Side.BLACK: self._rows(size - 1, size), Side.WHITE: self._rows(0, 1)}
        )
        self.home = {
            Side.BLACK: self._rows(0, self.half - 1),
            Side.WHITE: self._rows(self.half + 1, size),
        }
        """Where each side's men start."""
        self.army = len(self.home[Side.BLACK])

        self.bit = {
            square: 1 << (row * (size + 1) + column) // 2
            for square, (row, column) in self._places.items()
        }
        self.square = {bit: square for square, bit in self.bit.items()}
        self.all = self.board_of(self.squares)
        part = -(-len(places) // 4)
        self.quarters = tuple(self.board_of(self.squares[n * part :][:part]) for n in range(4))
        """The board in four parts, by ascending squares, each small enough for a look-up."""
        self._listed = Memo[int, tuple[int, ...]](
            lambda board: tuple(square for square, bit in self.bit.items() if board & bit)
        )

    def _rows(self, first: int, end: int) -> tuple[int, ...]:
        return tuple(square for square, (row, _) in self._places.items() if first <= row < end)

    def name(self, square: int) -> str:
        return self.names[square]

    def no_square(self, shown: str) -> str:
        """What to tell an author who names a square that does not exist."""
        if self.lettered:
            return f"there is no square {shown}: play is on the dark squares from a1 to h8"
        return f"there is no square {shown}: squares run from 1 to {len(self.squares)}"

    def no_square_phrase(self, shown: str) -> Phrase:
        """The same, for a reader."""
        if self.lettered:
            return phrase("error.square-lettered", square=shown)
        return phrase("error.square", square=shown, last=len(self.squares))

    def check_square(self, square: int) -> None:
        """Raise `PositionError` unless `square` is the number of a square."""
        if isinstance(square, bool) or not isinstance(square, int) or square not in self.squares:
            cause = f"there is no square {quoted(square)}: squares run from 1 to {self.squares[-1]}"
            raise PositionError(cause).because(self.no_square_phrase(quoted(square)))

    def coordinates(self, square: int) -> tuple[int, int]:
        """The row and column of a square."""
        self.check_square(square)
        return self._places[square]

    def square_at(self, row: int, column: int) -> int | None:
        """The square in that row and column, or None if it is light or off the board."""
        if type(row) is not int or type(column) is not int:
            cause = f"a row and a column are whole numbers, not {quoted((row, column))}"
            raise PositionError(cause)
        return self._at.get((row, column))

    def opposite(self, square: int) -> int:
        """Where a square lies once the board is turned round."""
        return len(self.squares) + 1 - square

    def steps(self, square: int, side: Side) -> tuple[int, ...]:
        """The squares, ascending, to which a man of `side` steps on an empty board."""
        check_side(side)
        row, column = self.coordinates(square)
        row += 1 if side is Side.BLACK else -1
        return tuple(sorted(filter(None, (self._at.get((row, column + by)) for by in (-1, 1)))))

    def ray(self, square: int, diagonal: tuple[int, int]) -> tuple[int, ...]:
        """The squares from `square` to the edge along one of the `DIAGONALS`, the nearest first."""
        (row, column), (down, across) = self.coordinates(square), diagonal
        places = ((row + down * far, column + across * far) for far in range(1, self.size))
        return tuple(filter(None, map(self._at.get, places)))

    def between(self, origin: int, target: int) -> tuple[int, ...] | None:
        """The squares passed on the way, or None unless the two share a diagonal."""
        (row, column), (to_row, to_column) = self.coordinates(origin), self.coordinates(target)
        far = abs(to_row - row)
        if not far or far != abs(to_column - column):
            return None
        return self.ray(origin, ((to_row - row) // far, (to_column - column) // far))[: far - 1]

    def board_of(self, squares: Iterable[int]) -> int:
        """The bitboard of some distinct squares."""
        return sum(map(self.bit.__getitem__, squares))

    def squares_of(self, board: int) -> tuple[int, ...]:
        """The squares of a bitboard, ascending."""
        listed, (first, second, third, fourth) = self._listed, self.quarters
        top = listed[board & first] + listed[board & second]
        return top + listed[board & third] + listed[board & fourth]
