"""A question as its author wrote it, in either form, before it is checked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Draft:
    fields: dict[str, Any] | None
    """By their names in JSON. None if it is no object."""
    lines: dict[str, int]
    """The line of the page that holds each field. "" is the question as a whole."""
    twice: Sequence[str] = ()
    """The fields that are given more than once."""
    board_lines: Sequence[int] = ()
    """The line of each row of its board, if they have lines of their own."""

    def line(self, field: str) -> int:
        return self.lines.get(field, self.lines[""])


def repeated(texts: Iterable[str]) -> list[str]:
    return [text for text, times in Counter(texts).items() if times > 1]
