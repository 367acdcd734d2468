"""What crosses the boundary. `make web` declares the same types to JavaScript."""

from collections.abc import Callable, Generator
from typing import Literal, NotRequired, TypedDict, TypeVar

from ..phrases import Phrase

_Update = TypeVar("_Update")
_Value = TypeVar("_Value")
Job = Generator[_Update | None, None, _Value]
"""A long operation. It yields updates, or None where it may be dropped, and returns its reply."""
Operations = dict[str, Callable[..., object]]
"""By name. A function's parameters are its request, and what it returns is its reply."""


class Ply(TypedDict):
    """A move and the `fen` after it. If it crowns, `touch` replaces the next position's."""

    text: str
    path: tuple[int, ...]
    captures: tuple[int, ...]
    fen: str
    touch: NotRequired[dict[int, str]]


class Result(TypedDict):
    winner: str | None
    reason: str
    result: str


class Claim(TypedDict):
    """A draw that can be claimed, now or by playing `move`."""

    reason: str
    move: NotRequired[Ply]


class News(TypedDict):
    """Whether the game is over or a draw can be claimed, with `news` to say so."""

    outcome: NotRequired[Result]
    claim: NotRequired[Claim]
    news: NotRequired[Phrase]


class Chains(TypedDict):
    """How captures are made, in a game whose taken pieces are `staying` until the move ends.

    `routes` are the other ways to make some of the moves: the move's place, a path and its victims.
    A man is a king as soon as it lands on one of the `crowning` squares. Where the most pieces
    must be taken, `takes` says how many.
    """

    staying: NotRequired[bool]
    routes: NotRequired[list[tuple[int, tuple[int, ...], tuple[int, ...]]]]
    crowning: NotRequired[tuple[int, ...]]
    takes: NotRequired[Phrase]


class Description(News, Chains):
    """All that a board needs to know about a position, so that JavaScript needs no rules.

    `touch` has, for each square (0 is a light one), the letter of the reason that no move starts
    there, or a dot. `hops` has the same for each square that a piece to move might be sent to,
    with the square in the way of each refused jump. It goes by the piece's square or, in the
    middle of a capture, by its path, as ``28,19``. Where it has no such path, the jump is
    unfinished.
    """

    fen: str
    moves: list[Ply]
    touch: str
    hops: dict[int | str, tuple[str, dict[int, int]]]


class Ending(TypedDict):
    """A resignation by `side`, an agreement, a claim, or an imported game's `result`."""

    reason: str
    side: NotRequired[Literal["black", "white"]]
    result: NotRequired[str]


class Loaded(News):
    """A game that is ready to play. It is an `endgame` if it starts with few pieces."""

    fen: str
    moves: list[Ply]
    ending: NotRequired[Ending]
    endgame: NotRequired[bool]
    tags: NotRequired[dict[str, str]]
    note: NotRequired[Phrase]


class Failure(TypedDict):
    """Why a request failed: `error` for a programmer, and `say` for the reader."""

    error: str
    say: Phrase
