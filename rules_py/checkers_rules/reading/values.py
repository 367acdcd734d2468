"""What an option's value may be. Each reader raises `CheckersError` with the cause."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from ..diagram import read_letters
from ..diagram.caption import NAMES
from ..errors import CheckersError
from ..notation import JOIN, read_squares, square_named
from ..position import Position
from ..text import encoding_name
from ..variants import AMERICAN, Variant
from .plies import read_moment
from .suggestions import cited, suggest

Reader = Callable[[str], Any]

_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def fits(reader: Reader, text: str) -> bool:
    try:
        reader(text)
    except CheckersError:
        return False
    return True


def one_of(values: Mapping[str, Any]) -> Reader:
    """A reader for an option that takes one of a few words."""

    def read(text: str) -> Any:
        if text.lower() not in values:
            raise CheckersError(f"{cited(text)} is not understood; {suggest(text, values)}")
        return values[text.lower()]

    return read


side = one_of(NAMES)
flag = one_of(_FLAGS)


def file_name(text: str) -> str:
    """A name, with or without the quotes that YAML would allow."""
    return re.sub(r"""^(["'])(.+)\1$""", r"\2", text)


def words(text: str) -> list[str]:
    """The items of a list written with commas or spaces."""
    return (
        re.sub(rf"(?<=[0-9]) ?({JOIN}) ?(?=[a-jA-J]?[0-9])", r"\1", text).replace(",", " ").split()
    )


def squares(text: str, variant: Variant = AMERICAN) -> tuple[int, ...]:
    """A list of squares such as ``14, 18``."""
    grid, found = variant.grid, []
    for word in words(text):
        if not (square := square_named(word, grid)):
            named = f"squares are numbered 1 to {len(grid.squares)}"
            named = "play is on the dark squares from a1 to h8" if grid.lettered else named
            raise CheckersError(f"{cited(word)} is not a square; {named}")
        found.append(square)
    return tuple(found)


def paths(text: str, variant: Variant = AMERICAN) -> tuple[tuple[int, ...], ...]:
    """A list of routes such as ``9-14, 10x17x26``, which need not be legal moves."""
    return tuple(read_squares(word, variant.grid) for word in words(text))


def number(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise CheckersError(f"{cited(text)} is not a whole number from 1 up")
    return int(text)


def moves(text: str, variant: Variant = AMERICAN) -> list[str]:
    """A list of moves, or ``none``."""
    named = [] if text.lower() == "none" else words(text)
    for move in named:
        read_squares(move, variant.grid)
    return named


def position(text: str, variant: Variant = AMERICAN) -> Position:
    return Position.from_fen(text, variant)


def in_game(readers: Mapping[str, Callable[..., Any]], variant: Variant) -> dict[str, Reader]:
    """The `readers`, of which those that read squares now read that game's."""
    return {
        name: partial(reader, variant=variant) if reader in _OF_SQUARES else reader
        for name, reader in readers.items()
    }


_OF_SQUARES: tuple[Callable[..., Any], ...] = (squares, paths, moves, position)
BOARD: Mapping[str, Reader] = {
    "fen": position,
    "caption": str,
    "turn": side,
    "top": side,
    "arrows": paths,
    "marks": squares,
    "numbers": flag,
    "black": read_letters,
    "white": read_letters,
}
FILE: Mapping[str, Reader] = {
    "file": file_name,
    "encoding": lambda text: encoding_name(file_name(text)),
    "on_fault": one_of({"fail": False, "skip": True}),
}
GAMES: Mapping[str, Reader] = {
    **FILE,
    "game": number,
    "ply": read_moment,
    "continue": flag,
    "guess": side,
    "caption": str,
    "top": side,
    "numbers": flag,
}
BOOK: Mapping[str, Reader] = dict.fromkeys(("solution", "hint", "title", "composer", "source"), str)
"""What an exercise takes from its book."""
PROVED: Mapping[str, Reader] = {"moves": moves, "over": flag} | dict.fromkeys(
    ("result", "wins", "depth", "goal", "explain"), str
)
"""The options of claims and exercises, as far as they can be read without proving them."""
