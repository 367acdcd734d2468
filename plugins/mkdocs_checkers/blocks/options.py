"""The `name: value` lines of a fence."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from checkers_rules import CheckersError, Side
from checkers_rules.notation import read_squares
from checkers_rules.squares import SQUARES

from ..diagnostics import BlockError, Fault, cited, suggest
from .fences import Fence

_OPTION = re.compile(r"\s*([A-Za-z][A-Za-z_-]+|[a-z]+ [a-z]+)\s*([:=])(.*)")
_WRAPPING = ("caption", "explain")
# Indented or in lower case, with a word among its first three, which a row or a FEN never has.
_WRAPPED = re.compile(r"(?=\s|[a-z])\s*(?:\S+ ){0,2}[*_`(]*[A-Za-z]*[aeiouy][a-z]+(?<!efgh)\b")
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
            cause = f"unknown fence option {cited(fence.options)}"
            faults.append(Fault(fence.start, f"{cause}; options go inside, as name: value lines"))
        rest = list(fence.body)
        named = [_option(line, readers) for line in rest]
        for offset, found in enumerate(named):
            if not found:
                continue
            name, text, end = found[1].lower(), found[3].strip(), offset + 1
            while name in _WRAPPING and end < len(rest) and not named[end]:
                if not _WRAPPED.match(rest[end]):
                    break
                text, end = f"{text} {rest[end].strip()}".lstrip(), end + 1
            if name != "fen":  # which the reader finds for itself, as it does a bare one
                rest[offset:end] = [""] * (end - offset)
            try:
                if found[2] == "=":
                    raise CheckersError(f'an option takes a colon: write "{name}: {text[:40]}"')
                self._read(name, text, fence.line(offset), readers)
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
            raise CheckersError(f"unknown option {cited(name)}; {suggest(name, readers)}")
        if name in self.lines:
            raise CheckersError(f'the option "{name}" is given twice')
        self.lines[name] = line
        try:
            self.values[name] = readers[name](text)
        except CheckersError as error:
            raise CheckersError(f"{name}: {error}") from error


def _option(line: str, readers: Mapping[str, Reader]) -> re.Match[str] | None:
    """The name, sign and value on a line that is, or was meant to be, an option."""
    if not (found := _OPTION.fullmatch(line)):
        return None
    name, sign, text = found.groups()
    if name.lower() in _SIDES:  # "black: x" names a letter, but "black: 9, 14" lists pieces
        meant = sign == ":" and not re.search(r"\d|\w{3}", text)
    elif " " in name:  # "legal moves: 3-7"
        meant = sign == ":" and name.split()[0] not in _SIDES and name.split()[1] in readers
    else:  # "Note: ..." starts a caption
        meant = name.lower() in readers or (name.islower() and sign == ":")
    return found if meant else None


def one_of(values: Mapping[str, Any]) -> Reader:
    """A reader for an option that takes one of a few words."""

    def read(text: str) -> Any:
        if text.lower() not in values:
            raise CheckersError(f"{cited(text)} is not understood; {suggest(text, values)}")
        return values[text.lower()]

    return read


side = one_of(_SIDES)
flag = one_of(_FLAGS)


def file_name(text: str) -> str:
    """A name, with or without the quotes that YAML would allow."""
    return re.sub(r"""^(["'])(.+)\1$""", r"\2", text)


def words(text: str) -> list[str]:
    """The items of a list written with commas or spaces."""
    return text.replace(",", " ").split()


def squares(text: str) -> tuple[int, ...]:
    """A list of squares such as ``14, 18``."""
    for word in words(text):
        if word not in _SQUARES:
            raise CheckersError(f"{cited(word)} is not a square; squares are numbered 1 to 32")
    return tuple(_SQUARES[word] for word in words(text))


def paths(text: str) -> tuple[tuple[int, ...], ...]:
    """A list of routes such as ``9-14, 10x17x26``, which need not be legal moves."""
    routes = tuple(map(read_squares, words(text)))
    squares(" ".join(str(square) for route in routes for square in route))
    return routes


def number(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise CheckersError(f"{cited(text)} is not a whole number from 1 up")
    return int(text)
