"""What to tell a reader, as a code and its values. The words are in a site's catalogue."""

from __future__ import annotations

from enum import Enum
from typing import TypedDict


class Phrase(TypedDict):
    """A value may be another phrase, or a list of alternatives. `count` chooses the plural."""

    code: str
    values: dict[str, str | int | float | list[str] | Phrase]


def phrase(code: str, **values: object) -> Phrase:
    """A phrase that JSON can carry. A member of an enumeration is named by a phrase of its own.

    >>> from checkers_rules import Side
    >>> phrase("board.turn", side=Side.WHITE)["values"]
    {'side': {'code': 'side.white', 'values': {}}}
    """
    said: Phrase = {"code": code, "values": {}}
    for name, value in values.items():
        match value:
            case Enum():
                said["values"][name] = phrase(f"{type(value).__name__.lower()}.{value.value}")
            case {"code": str(inner), "values": dict(given)}:
                said["values"][name] = Phrase(code=inner, values=given)
            case list() | tuple():
                said["values"][name] = list(map(str, value))
            case _:
                said["values"][name] = value if isinstance(value, int | float) else str(value)
    return said
