"""The `name: value` lines of a fence."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from checkers_rules import CheckersError, Side
from checkers_rules.notation import read_squares
from checkers_rules.squares import SQUARES

from ..diagnostics import BlockError, Fault, quoted, suggest
from .fences import Fence

_OPTION = re.compile(r"\s*([A-Za-z][A-Za-z_-]+)\s*:(.*)")
_SIDES = {"black": Side.BLACK, "red": Side.BLACK, "white": Side.WHITE}
_SQUARES = {str(square): square for square in SQUARES}
_FLAGS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}

Reader = Callable[[str], Any]
"""Turns an option's text into its value, or raises `CheckersError` with the cause."""


class Options:
    """A fence's options, and `rest`: its body with their lines left blank."""

    def __init__(self, fence: Fence, readers: Mapping[str, Reader]) -> None:
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        faults = []
        if fence.options:
            cause = f"unknown fence option {quoted(fence.options)}"
            faults.append(Fault(fence.start, f"{cause}; options go inside, as name: value lines"))
        rest = list(fence.body)
        for offset, line in enumerate(fence.body):
            found = _OPTION.fullmatch(line)
            if found and _is_option(found[1], found[2], readers):
                rest[offset] = ""
                try:
                    self._read(found[1].lower(), found[2].strip(), fence.line(offset), readers)
                except CheckersError as error:
                    faults.append(Fault(fence.line(offset), str(error)))
        if faults:
            raise BlockError(*faults)
        self.rest = "\n".join(rest)

    def get(self, name: str, default: Any = None) -> Any:
        return self.values.get(name, default)

    def error(self, name: str, cause: str) -> BlockError:
        """An error on the line of option `name`."""
        return BlockError(Fault(self.lines[name], f"{name}: {cause}"))

    def _read(self, name: str, text: str, line: int, readers: Mapping[str, Reader]) -> None:
        if name not in readers:
            raise CheckersError(f"unknown option {quoted(name)}; {suggest(name, readers)}")
        if name in self.lines:
            raise CheckersError(f'the option "{name}" is given twice')
        self.lines[name] = line
        try:
            self.values[name] = readers[name](text)
        except CheckersError as error:
            raise CheckersError(f"{name}: {error}") from error


def _is_option(name: str, text: str, readers: Mapping[str, Reader]) -> bool:
    if name.lower() in _SIDES:  # "black: x" names a letter, but "black: 9, 14" lists pieces
        return not re.search(r"\d|\w{3}", text)
    return name.lower() in readers or name.islower()  # "Note: ..." starts a caption


def one_of(values: Mapping[str, Any]) -> Reader:
    """A reader for an option that takes one of a few words."""

    def read(text: str) -> Any:
        if text.lower() not in values:
            raise CheckersError(f"{quoted(text)} is not understood; {suggest(text, values)}")
        return values[text.lower()]

    return read


side = one_of(_SIDES)
flag = one_of(_FLAGS)


def words(text: str) -> list[str]:
    """The items of a list written with commas or spaces."""
    return text.replace(",", " ").split()


def squares(text: str) -> tuple[int, ...]:
    """A list of squares such as ``14, 18``."""
    for word in words(text):
        if word not in _SQUARES:
            raise CheckersError(f"{quoted(word)} is not a square; squares are numbered 1 to 32")
    return tuple(_SQUARES[word] for word in words(text))


def paths(text: str) -> tuple[tuple[int, ...], ...]:
    """A list of routes such as ``9-14, 10x17x26``, which need not be legal moves."""
    routes = tuple(map(read_squares, words(text)))
    squares(" ".join(str(square) for route in routes for square in route))
    return routes


def number(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise CheckersError(f"{quoted(text)} is not a whole number from 1 up")
    return int(text)
