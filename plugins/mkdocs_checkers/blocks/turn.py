"""Whose move it is, when a diagram does not say."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from checkers_rules import Position, Side
from checkers_rules.diagram import stated_turn
from checkers_rules.notation import MOVE_IN_TEXT

from ..diagnostics import Fault, cited
from .board import Board
from .context import Context
from .fences import Fence, Prose
from .prose import find_spans

_OPENING = re.compile(r"(?:black|white) to (?:move|play)\b", re.IGNORECASE)
_MOVE = re.compile(rf"(?<![\w-]){MOVE_IN_TEXT}(?![\w-])")
_CLAIMED = re.compile(r"^[^\S\n]*(?:moves|goal)\s*:.*", re.IGNORECASE | re.MULTILINE)
_PLAYS = re.compile(r"\b(?:plays?|with|by|solution:) \S+", re.IGNORECASE)
_NUMBERED = re.compile(r"^[^\S\n]*\d+[.)].*", re.MULTILINE)


def settle_turn(board: Board, fence: Fence, context: Context) -> Board:
    """`board` with the turn that its words or its surroundings give, if they give one."""
    position, before, following = board.drawn, context.before, context.following
    if position is None or board.turn:
        return board
    paragraph = " ".join(_paragraph(following))
    side = (
        stated_turn("\n".join((board.caption, *board.notes)))
        or stated_turn(re.sub("[*_]", "", paragraph))
        or _side_without_pieces(position)
        or _side_that_plays(position, _MOVE.findall(" ".join(_CLAIMED.findall(fence.text))))
        or next(filter(None, (_side_after(each, position) for each in before)), None)
        or _side_that_plays(position, _moves(board, paragraph, following))
    )
    return replace(board, turn=side)


def turn_faults(board: Board, fence: Fence) -> Iterator[Fault]:
    """A caption that opens with the wrong side. "With White to move..." may be a supposition."""
    opening = next(filter(None, map(_OPENING.match, (board.caption, *board.notes))), None)
    if opening and board.position and stated_turn(opening[0]) is not board.position.turn:
        offset = next((n for n, line in enumerate(fence.body) if opening.string in line), -1)
        cause = f"the caption says {cited(opening[0])}, but it is {board.position.turn}'s turn"
        yield Fault(fence.line(offset), cause)


def _paragraph(following: Sequence[Fence | Prose]) -> Iterator[str]:
    started = False
    for part in following:
        if isinstance(part, Fence) or part.heading or (started and not part.text):
            return
        started = bool(part.text)
        yield part.text


def _side_without_pieces(position: Position) -> Side | None:
    sides = {piece.side for piece in position.pieces().values()}
    return sides.pop().opponent if len(sides) == 1 else None


def _side_after(before: Board, position: Position) -> Side | None:
    assert before.position
    if before.score:
        reached = list(accumulate(before.score, Position.play, initial=before.position))
        return next((at.turn for at in reached[::-1] if at == position.with_turn(at.turn)), None)
    for side in [before.turn] if before.turn else Side:
        earlier, goal = before.position.with_turn(side), position.with_turn(side.opponent)
        if goal in map(earlier.play, earlier.legal_moves()):
            return side.opponent
    return None


def _moves(board: Board, paragraph: str, following: Sequence[Fence | Prose]) -> Iterator[str]:
    """The moves named after a diagram, in code first, since "10-15" in a sentence may be none."""
    for part in following:
        if isinstance(part, Prose):
            yield from (move for span in find_spans(part) for move in span.moves)
    yield from _MOVE.findall(paragraph)
    for part in following:
        yield from _MOVE.findall(" ".join(_NUMBERED.findall(part.text)))[:1]
    for line in (board.caption, *board.notes):
        yield from (move for found in _PLAYS.findall(line) for move in _MOVE.findall(found))


def _side_that_plays(position: Position, moves: Iterable[str]) -> Side | None:
    for move in moves:
        squares = [int(square) for square in re.findall(r"\d+", move)]
        for side in Side:
            if position.with_turn(side).moves_through(squares):
                return side
    return None
