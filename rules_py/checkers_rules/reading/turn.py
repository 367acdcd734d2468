"""Whose move it is, when a position does not say. What is not certain is left open."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from ..diagram import DiagramError
from ..diagram.caption import NAMES, stated_turn
from ..diagram.glossary import in_english
from ..diagram.statements import Statement, sides_named, turns_mentioned
from ..notation import MOVE_IN_WORDS, NUMBER, squares_in
from ..position import Position
from ..sides import Side
from .beside import NOTHING, Beside, Passage, paragraphs_in
from .fences import Fence, Prose

_MOVE = re.compile(rf"(?<![\w-]){MOVE_IN_WORDS}(?![\w-])")
_CLAIMED = re.compile(r"^[^\S\n]*(?:moves|goal|solution)\s*:\s*(.*)", re.IGNORECASE | re.MULTILINE)
_OPTION = re.compile(r"^[^\S\n]*(?!caption)[a-z]+:.*", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![^\da-jx-]\d\.)(?<!^\d\.)(?<!\.\.)\s+|\n")
_NUMBERED = re.compile(rf"^[^\S\n]*{NUMBER}.*", re.MULTILINE)
# Outside code, "10-15" is a move only where one is expected, and may be minutes elsewhere.
_PLAYED = re.compile(
    rf"(?:^\W*|[`:.\u2026] ?|[0-9]\) |\b(?:plays?|moves?|with|by|is|try|now) )({_MOVE.pattern})"
)
_NOT_PLAYED = re.compile(
    r"\b(?:if|not|cannot|would|were|will|just|last|next|idea|(?:threat|hop|want|plan|watch)\w*)\b"
    r"|n['\u2019]t\b"
)


def statements_beside(position: Position, beside: Beside) -> Iterator[tuple[int, Statement]]:
    """What the heading and the paragraphs state of `position`, each with its line."""
    heading, above, below = beside.heading, beside.above, beside.below
    first = position.variant.first
    for each in heading.stated(first):
        yield heading.line, each._replace(firm=each.firm and not beside.shares_heading)
    for each in above.stated(first):
        # A move that follows it, and cannot be played here, has led from there to here.
        since = above.text[_sentence_of(each, above) :]
        led_here = _MOVE.search(since) and not _mover(position, _MOVE.findall(since)[:1])
        if not (led_here or "above" in each.words):
            yield above.line, each
    for each in below.stated(first):
        # After a move from here, or a "now" in mid-story, it speaks of a later position.
        until = below.text[: _sentence_of(each, below)]
        later = _mover(position, _MOVE.findall(until)) or (until and "now" in each.words)
        if not (later or "below" in each.words):
            yield below.line, each._replace(firm=each.firm and not _MOVE.search(each.words))


def turn_beside(
    position: Position,
    turn: Side | None,
    text: str,
    beside: Beside = NOTHING,
    inherited: Iterable[Side | None] = (),
) -> Side | None:
    """The turn in the `position` that `text` gives, with a `turn` of its own or without.

    A page knows the turns `inherited` from earlier boards. Words `beside` the text that deny a
    certain turn raise a `DiagramError` with their own line.
    """
    said, source = list(statements_beside(position, beside)), "the board's FEN, caption or option"
    for line, statement in said:
        if statement.firm and turn is statement.side.opponent:
            cause = f"this gives the move to {statement.side}, but it is {turn}'s turn by {source}"
            raise DiagramError(cause, line)
        if statement.firm and not turn:
            turn, source = statement.side, "the words above it"
    if turn := turn or _own_turn(position, text):
        return turn
    told = {
        *(statement.side for _, statement in said),
        next(filter(None, inherited), None),
        mover_in(position, _OPTION.sub("", text)),
        mover_in(position, _text_after(beside)),
    } - {None}
    return told.pop() if len(told) == 1 else None


def _own_turn(position: Position, text: str) -> Side | None:
    """The turn that the pieces show, or the goal and the moves among the options."""
    sides = {piece.side for piece in position.pieces().values()}
    if len(sides) == 1:
        return sides.pop().opponent
    claimed = "\n".join(_CLAIMED.findall(text))
    if side := stated_turn(claimed, position.variant) or _mover(position, _MOVE.findall(claimed)):
        return side
    start = Position.start(position.variant)
    return start.turn if position.with_turn(start.turn) == start else None


def _text_after(beside: Beside) -> str:
    """The paragraphs that follow, and the numbered moves in the next fence."""
    prose = paragraphs_in([part for part in beside.following if isinstance(part, Prose)])
    listed = (part.text for part in beside.following if isinstance(part, Fence))
    return "\n".join([*(each.text for each in prose), *_NUMBERED.findall("".join(listed))])


def mover_in(position: Position, prose: str) -> Side | None:
    """Who plays the first move in `prose` that can be played, unless the words cast doubt on it."""
    if not _MOVE.search(prose):
        return None
    words = in_english(re.sub("[*_]", "", prose))
    sentences = _SENTENCE_END.split(words)
    for number, sentence in enumerate(sentences):
        if side := _mover(position, _PLAYED.findall(sentence)):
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
        squares = squares_in(move, position.variant.grid)
        for side in Side:
            if squares and position.with_turn(side).moves_through(squares):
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
