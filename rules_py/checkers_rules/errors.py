"""Every way in which the rules refuse their input."""

from __future__ import annotations

from collections.abc import Iterable
from types import UnionType
from typing import Any, Self, TypeVar

from .phrases import Phrase, phrase

_Item = TypeVar("_Item")


class CheckersError(ValueError):
    """The base of every error that this package raises for bad input.

    Its message is for programmers and authors. `say` is for a reader, if one can cause it.
    """

    say: Phrase | None = None

    def saying(self, code: str, **values: object) -> Self:
        return self.because(phrase(code, **values))

    def because(self, say: Phrase | None) -> Self:
        self.say = say
        return self


class PositionError(CheckersError):
    """The squares or pieces given cannot be those of a game of checkers."""


class FenError(PositionError):
    """The text is not the FEN of a possible position."""


class MalformedMoveError(CheckersError):
    """The text is not a move in any position."""


class IllegalMoveError(CheckersError):
    """The move is well written, but the rules forbid it here."""


class AmbiguousMoveError(CheckersError):
    """A shortened jump fits several legal moves, which `routes` holds."""

    def __init__(self, message: str, routes: Iterable[Any] = ()) -> None:
        super().__init__(message)
        self.routes = tuple(routes)


class GameError(CheckersError):
    """The state of the game rules the request out: it is over, or there is no draw to claim."""


def quoted(value: object) -> str:
    """Quote input for a message, cut short so that a huge input cannot bury the cause."""
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:56]}...{text[-1]}"


def clipped(text: str) -> str:
    """As `quoted`, for text that needs no quotes."""
    return text if len(text) <= 60 else f"{text[:57]}..."


def check_type(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Raise `CheckersError` unless the argument `name` is a `kind`, which `wanted` describes."""
    if not isinstance(value, kind):
        raise CheckersError(f"{name} must be {wanted}, not {quoted(value)}")


def check_whole(name: str, value: object, least: int) -> None:
    """As `check_type`, for a count. True and False are none, though Python takes them for ints."""
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise CheckersError(f"{name} must be a whole number from {least} up, not {quoted(value)}")


def checked_list(
    name: str, values: Iterable[_Item], kind: type | UnionType, wanted: str
) -> list[_Item]:
    """The items of the argument `name`, each checked to be a `kind`."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise CheckersError(f"{name} must be a list of {wanted}, not {quoted(values)}")
    items = list(values)
    for item in items:
        if not isinstance(item, kind):
            raise CheckersError(f"{name} must hold only {wanted}, not {quoted(item)}")
    return items
