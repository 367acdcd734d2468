"""Inline code that looks like moves."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from checkers_rules.notation import JOIN
from checkers_rules.reading.fences import CODE_SPAN, Prose

_MOVE = rf"[1-9][0-9]?(?: ?(?!:){JOIN} ?[1-9][0-9]?)+[!?]{{0,2}}"
_NUMBER = r"(?:[0-9]{1,4}(?:\.{1,3}|\.? ?…|\. \.\.\.)|\.\.\.|…)"
_MOVES = re.compile(rf"(?:(?:{_NUMBER} ?)?{_MOVE}(?:,? +|$))+")
_LINK = re.compile(r"\[[^\[\]]*\][(\[]")
_PLAIN = re.compile(r"\{:? *\.plain *\}")


@dataclass(frozen=True)
class Span:
    """Inline code that looks like moves. `column` counts from the start of the line's text."""

    line: int
    column: int
    text: str

    @property
    def moves(self) -> list[str]:
        return re.findall(_MOVE, self.text)

    @property
    def ply(self) -> int | None:
        """How many plies come before it, if it starts with a move number."""
        found = re.match(r"(\d+)(?=[. ]*[.…])(\.? ?…|\. ?\.\.)?", self.text)
        return 2 * int(found[1]) - (1 if found[2] else 2) if found else None


def find_spans(prose: Prose) -> Iterator[Span]:
    """The spans of a line, except in headings and links, which are clicked for other ends."""
    if prose.heading or "`" not in prose.text:
        return
    text = _LINK.sub(lambda link: " " * len(link[0]), prose.text)
    for code in CODE_SPAN.finditer(text):
        if _MOVES.fullmatch(code[2].strip()) and not _PLAIN.match(text, code.end()):
            yield Span(prose.line, code.start(), code[2].strip())
