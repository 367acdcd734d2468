"""How a game's pieces move and capture, as the generator reads it, and the moves that it gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..grid import Grid
from ..moves import Move
from ..sides import Side


class Movement:
    """A game states how it differs from these defaults, in a subclass."""

    grid: Grid
    men_jump_back = False
    men_take_kings = True
    kings_fly = False
    crowns_in_passing = False
    """Whether a man that reaches the far row in mid-chain goes on as a king."""
    priorities: tuple[Priority, ...] = ()
    jump_mark = "x"

    def __init__(self) -> None:
        self._routes: dict[object, Route] = {}

    def written(self, squares: Iterable[int], jump: bool) -> str:
        """A move through some squares, in this game's notation."""
        names = self.grid.names  # A move of another game may be on squares that are not here.
        return (self.jump_mark if jump else "-").join(names.get(n) or str(n) for n in squares)

    def route(self, path: tuple[int, ...], captures: tuple[int, ...]) -> Route:
        """The one object for a move, so that moves compare and hash by identity."""
        key = path, captures
        return self._routes.get(key) or self._routes.setdefault(key, Route(self, path, captures))


class Route(Move):
    """A move of the generator. `Movement.route` keeps one object for each."""

    __slots__ = ("effect", "game", "victims")
    game: Movement
    victims: tuple[int, ...]
    """The bit of each of the `captures`."""
    effect: tuple[int, int, int, tuple[int, int] | None]
    """As bitboards: the origin, both ends, the victims, and the new king if the mover is a white
    man or a black one.
    """

    def __new__(cls, game: Movement, path: tuple[int, ...], captures: tuple[int, ...]) -> Route:
        grid, route = game.grid, object.__new__(cls)
        origin, end = grid.bit[path[0]], grid.bit[path[-1]]
        reached = path[1:] if game.crowns_in_passing else path[-1:]
        white, black = (
            end * any(square in grid.king_row[side] for square in reached)
            for side in (Side.WHITE, Side.BLACK)
        )
        victims = tuple(grid.bit[square] for square in captures)
        effect = origin, origin ^ end, sum(victims), (white, black) if white or black else None
        slots = {"game": game, "victims": victims, "effect": effect}
        for name, value in (slots | {"path": path, "captures": captures}).items():
            object.__setattr__(route, name, value)
        return route

    def __str__(self) -> str:
        return self.game.written(self.path, bool(self.captures))

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __reduce__(self) -> tuple[object, ...]:
        return self.game.route, (self.path, self.captures)


class Priority(NamedTuple):
    """Of the captures that earlier priorities leave, only those of the highest `rank` are legal."""

    name: str
    duty: str
    """What the side to move must do, for an author's message."""
    rank: Callable[[Route, int], int]
    """Of a capture, given the bitboard of all the kings."""


def _kings_soonest(route: Route, kings: int) -> int:
    return sum(bool(bit & kings) << place for place, bit in enumerate(reversed(route.victims)))


MOST_PIECES = Priority("most-pieces", "take the most pieces", lambda route, _: len(route.captures))
WITH_KING = Priority(
    "with-king", "capture with a king", lambda route, kings: bool(route.effect[0] & kings)
)
MOST_KINGS = Priority(
    "most-kings", "take the most kings", lambda route, kings: (route.effect[2] & kings).bit_count()
)
KINGS_SOONEST = Priority("kings-soonest", "take the kings soonest", _kings_soonest)
