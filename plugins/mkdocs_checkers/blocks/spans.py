"""Inline code that looks like moves or squares."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from checkers_rules.notation import DASH, JOIN, LETTERED_SQUARE, MOVE_IN_TEXT
from checkers_rules.reading.fences import CODE_SPAN, Prose

_NUMBER = r"(?:[0-9]{1,4}(?:\.{1,3}|\.? ?…|\. \.\.\.)|\.\.\.|…)"
_DRAW = rf"1{DASH}1\b"  # Every other result has a 0 or a half in it.
_NUMBERED = rf"(?!{_DRAW})[1-9][0-9]?(?: ?(?!:){JOIN} ?[1-9][0-9]?)+"
_LETTERED = rf"{LETTERED_SQUARE}(?:(?: ?{JOIN} ?)?{LETTERED_SQUARE})+"
_MOVE = rf"(?:{_LETTERED}|{_NUMBERED})[!?]{{0,2}}"
_MOVES = re.compile(rf"(?:(?:{_NUMBER} ?)?{_MOVE}\*?(?:[,;] *| +|\.?$))+")
_SQUARE = rf"(?:{LETTERED_SQUARE}|[1-9][0-9]?)"
_SQUARES = re.compile(rf"{_SQUARE}(?:(?:,? +|,){_SQUARE})*")
_LINK = re.compile(r"\[[^\[\]]*\][(\[]")
_MARKUP = re.compile(r"`++[^`]*`+|<[^<>]*>|\([^ ()/#]*[/#][^()]*\)|\{[^{}]*\}|\$[^$]*\$")
_BARE = re.compile(
    rf"(?<![\w/#-])(?:{MOVE_IN_TEXT}|{LETTERED_SQUARE}(?:{JOIN}{LETTERED_SQUARE})+)(?![\w/-])"
)
_PLAIN = re.compile(r"\{:? *\.plain *\}")


@dataclass(frozen=True)
class Span:
    """Inline code that looks like moves. `column` counts from the start of the line's text."""

    line: int
    column: int
    text: str
    bare: bool = False
    """Whether it was written without backticks."""

    @property
    def moves(self) -> list[str]:
        return re.findall(_MOVE, self.text)

    @property
    def is_lettered(self) -> bool:
        return bool(re.search(LETTERED_SQUARE, self.text))

    @property
    def ply(self) -> int | None:
        """How many plies come before it, if it starts with a move number."""
        found = re.match(r"(\d+)(?=[. ]*[.…])(\.? ?…|\. ?\.\.)?", self.text)
        return 2 * int(found[1]) - (1 if found[2] else 2) if found else None


def find_spans(prose: Prose, squares: bool = False) -> Iterator[Span]:
    """The spans of a line, except in headings and links, which are clicked for other ends.

    With `squares`, those that list squares and hold no move count too.
    """
    if prose.heading or "`" not in prose.text:
        return
    text = _LINK.sub(_blank, prose.text)
    for code in CODE_SPAN.finditer(text):
        content = code[2].strip()
        fits = _MOVES.fullmatch(content) or (squares and _SQUARES.fullmatch(content))
        if fits and not _PLAIN.match(text, code.end()):
            yield Span(prose.line, code.start(), content)


def find_bare_moves(prose: Prose) -> Iterator[Span]:
    """The moves of a line that stand outside code, links and markup."""
    text = _MARKUP.sub(_blank, _LINK.sub(lambda link: _blank(link)[1:] + link[0][-1], prose.text))
    for move in _BARE.finditer(text):
        if _MOVES.fullmatch(move[0]):
            yield Span(prose.line, move.start(), move[0], bare=True)


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])
