"""Pieces and moves, as immutable values."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import ClassVar, NamedTuple, NoReturn

from .errors import IllegalMoveError, check_type, checked_list, quoted
from .sides import Side, check_side
from .squares import GRID, is_step, jumped_square


class _Piece(NamedTuple):
    side: Side
    king: bool = False


class Piece(_Piece):
    """A man or a king.

    >>> str(Piece(Side.WHITE, king=True))
    'white king'
    """

    __slots__ = ()

    def __new__(cls, side: Side, king: bool = False) -> Piece:
        check_side(side)
        check_type("king", king, bool, "True or False")
        return super().__new__(cls, side, king)

    def __str__(self) -> str:
        return f"{self.side.value} {'king' if self.king else 'man'}"


PIECES = {side: (Piece(side), Piece(side, king=True)) for side in Side}
"""Each side's man and king."""


class Move:
    """A whole turn: one step, or a chain of jumps.

    `path` holds the starting square and every landing square; `captures` holds the squares
    jumped, in order. Whether the move is legal is for a `Position` to say. Only an American move
    follows from its path alone; `Position.parse_move` gives those of any game.

    >>> move = Move((10, 17, 26))
    >>> str(move), move.captures
    ('10x17x26', (14, 22))
    """

    __slots__ = ("captures", "path")
    path: tuple[int, ...]
    captures: tuple[int, ...]

    # There is one object for each path, so moves compare and hash by identity, at C speed.
    _by_path: ClassVar[dict[tuple[int, ...], Move]] = {}

    def __new__(cls, path: Iterable[int]) -> Move:
        try:
            return cls._by_path[path]  # type: ignore[index]
        except (KeyError, TypeError):  # Only a new path pays for being checked.
            path = tuple(checked_list("a path", path, int, "squares"))
        for square in path:
            GRID.check_square(square)
        move = super().__new__(cls)
        object.__setattr__(move, "path", path)
        object.__setattr__(move, "captures", _captures(path))
        return cls._by_path.setdefault(path, move)

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError(f"a Move is immutable: cannot change {name}")

    __delattr__ = __setattr__

    @property
    def origin(self) -> int:
        """The square that the piece leaves."""
        return self.path[0]

    @property
    def destination(self) -> int:
        """The square on which the piece ends its move."""
        return self.path[-1]

    def __str__(self) -> str:
        return ("x" if self.captures else "-").join(map(str, self.path))

    def __repr__(self) -> str:
        return f"Move({self.path})"

    def __reduce__(self) -> tuple[object, ...]:
        return Move, (self.path,)


def _captures(path: tuple[int, ...]) -> tuple[int, ...]:
    if len(path) == 2 and is_step(*path):
        return ()
    captures = tuple(filter(None, (jumped_square(*hop) for hop in pairwise(path))))
    if not captures or len(set(captures)) != len(path) - 1:
        raise IllegalMoveError(f"the path {quoted(path)} is neither a step nor a chain of jumps")
    return captures
