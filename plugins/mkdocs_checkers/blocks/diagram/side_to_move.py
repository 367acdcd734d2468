"""Whose move it is, when a diagram does not say."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from checkers_rules import Position, Side
from checkers_rules.notation import NUMBER
from checkers_rules.reading.fences import Fence, Prose
from checkers_rules.reading.turn import implied_turn, moves_in

from ...board import Board
from ..context import Context
from ..spans import find_spans

_NUMBERED = re.compile(rf"^[^\S\n]*{NUMBER}.*", re.MULTILINE)


def settle_turn(board: Board, fence: Fence, context: Context) -> Board:
    """`board` with the turn that its surroundings give, if it has none of its own."""
    position = board.drawn
    if position is None or board.turn:
        return board
    paragraph = " ".join(_paragraph(context.following))
    inherited = (_side_after(each, position) for each in context.before)
    named = _moves(paragraph, context.following)
    return replace(board, turn=implied_turn(position, fence.text, paragraph, inherited, named))


def _paragraph(following: Sequence[Fence | Prose]) -> Iterator[str]:
    started = False
    for part in following:
        if isinstance(part, Fence) or part.heading or (started and not part.text):
            return
        started = bool(part.text)
        yield part.text


def _side_after(before: Board, position: Position) -> Side | None:
    assert before.position
    if before.score:
        turns = [side for side in Side if position.with_turn(side) in before.reached]
        return max(turns, key=lambda side: before.reached[position.with_turn(side)], default=None)
    for side in [before.turn] if before.turn else Side:
        earlier, goal = before.position.with_turn(side), position.with_turn(side.opponent)
        if goal in map(earlier.play, earlier.legal_moves()):
            return side.opponent
    return None


def _moves(paragraph: str, following: Sequence[Fence | Prose]) -> Iterator[str]:
    """The moves named after a diagram, in code first, since "10-15" in a sentence may be none."""
    for part in following:
        if isinstance(part, Prose):
            yield from (move for span in find_spans(part) for move in span.moves)
    yield from moves_in(paragraph)
    for part in following:
        yield from islice(moves_in(" ".join(_NUMBERED.findall(part.text))), 1)
