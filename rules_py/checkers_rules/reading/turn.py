"""Whose move it is, when a position does not say. What is not certain is left open."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ..diagram.caption import NAMES, stated_turn
from ..diagram.glossary import in_english
from ..diagram.statements import Statement, sides_named, turns_mentioned
from ..notation import MOVE_IN_TEXT
from ..position import Position
from ..squares import Side
from .beside import Beside, Passage

_MOVE = re.compile(rf"(?<![\w-]){MOVE_IN_TEXT}(?![\w-])")
_CLAIMED = re.compile(r"^[^\S\n]*(?:moves|goal|solution)\s*:\s*(.*)", re.IGNORECASE | re.MULTILINE)
_OPTION = re.compile(r"^[^\S\n]*(?!caption)[a-z]+:.*", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![^\dx-]\d\.)(?<!^\d\.)(?<!\.\.)\s+|\n")
_NOT_PLAYED = re.compile(r"\b(?:if|not|cannot|would|were|threat\w*|just|last)\b|n['\u2019]t\b")


def statements_beside(position: Position, beside: Beside) -> Iterator[tuple[int, Statement]]:
    """What the heading and the paragraphs state of `position`, each with its line."""
    heading, above, below = beside.heading, beside.above, beside.below
    for each in heading.statements:
        yield heading.line, each._replace(firm=each.firm and not beside.shares_heading)
    for each in above.statements:
        # A move that follows it, and cannot be played here, has led from there to here.
        since = above.text[_sentence_of(each, above) :]
        if _mover(position, _MOVE.findall(since)[:1]) is each.side or not _MOVE.search(since):
            yield above.line, each
    for each in below.statements:
        # After a move from here, or a "now" in mid-story, it speaks of a later position.
        until = below.text[: _sentence_of(each, below)]
        if not (_mover(position, _MOVE.findall(until)) or (until and "now" in each.words)):
            yield below.line, each._replace(firm=each.firm and not _MOVE.search(each.words))


def implied_turn(position: Position, text: str, paragraph: str = "") -> Side | None:
    """The turn in a position that `text` gives, from the `paragraph` below it or from its moves."""
    said = statements_beside(position, Beside(below=Passage(0, " ".join(paragraph.split()))))
    return next((each.side for _, each in said), None) or shown_turn(position, text, paragraph)


def shown_turn(
    position: Position, text: str, prose: str = "", others: Iterable[Side | None] = ()
) -> Side | None:
    """The turn that the pieces show, or the moves in their `text` and in the `prose` below it.

    Those that are only mentioned must agree with what the `others` on the page tell.
    """
    sides = {piece.side for piece in position.pieces().values()}
    if len(sides) == 1:
        return sides.pop().opponent
    claimed = "\n".join(_CLAIMED.findall(text))
    if side := stated_turn(claimed) or _mover(position, _MOVE.findall(claimed)):
        return side
    start = Position.start()
    if position.with_turn(start.turn) == start:
        return start.turn
    told = {*others, mover_in(position, _OPTION.sub("", text)), mover_in(position, prose)} - {None}
    return told.pop() if len(told) == 1 else None


def mover_in(position: Position, prose: str) -> Side | None:
    """Who plays the first move in `prose` that can be played, unless the words cast doubt on it."""
    if not _MOVE.search(prose):
        return None
    words = in_english(re.sub("[*_`]", "", prose))
    sentences = _SENTENCE_END.split(words)
    for number, sentence in enumerate(sentences):
        if side := _mover(position, _MOVE.findall(sentence)):
            doubted = (
                _NOT_PLAYED.search(sentence)
                or side.opponent in sides_named(sentence, NAMES)[:1]
                or side.opponent in turns_mentioned(" ".join(sentences[: number + 2]), NAMES)
            )
            return None if doubted else side
    return None


def _mover(position: Position, moves: Iterable[str]) -> Side | None:
    """The side that can play the first of `moves` that either can."""
    for move in moves:
        squares = [int(square) for square in re.findall(r"\d+", move)]
        for side in Side:
            if position.with_turn(side).moves_through(squares):
                return side
    return None


def _sentence_of(statement: Statement, passage: Passage) -> int:
    """Where the sentence starts that makes a `statement`."""
    starts = [0, *(end.end() for end in re.finditer(r"[.;!?][*_]*\s+|\n", passage.text))]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        said = passage._replace(text=passage.text[start:end]).statements
        if said and statement.words.startswith(said[0].words):
            return start
    return 0
