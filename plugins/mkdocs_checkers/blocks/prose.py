"""Moves and runs of squares in inline code, and the boards that they belong to."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from checkers_rules import CheckersError, Position, Side
from checkers_rules.squares import SQUARES, steps

from .diagram import Board, Step
from .fences import CODE_SPAN, Prose

_MOVE = r"[0-9]{1,2}(?:[-x×–][0-9]{1,2})+[!?]{0,2}"  # noqa: RUF001
_MOVES = re.compile(rf"(?:(?:[0-9]{{1,3}}\.{{1,3}} ?|\.\.\. ?)?{_MOVE}(?:,? +|$))+")
_LINK = re.compile(r"\[[^\[\]]*\][(\[]")
_BOARDS_TRIED = 12  # the nearest ones, so that a section of many boards is still read once
_STEPS_TRIED = 40  # how far back in a line an alternative may branch


@dataclass(frozen=True)
class Span:
    """Inline code that looks like moves. `column` counts from the start of the line's text."""

    line: int
    column: int
    text: str

    @property
    def moves(self) -> list[str]:
        return re.findall(_MOVE, self.text)


@dataclass(frozen=True)
class Mention:
    """A span that plays the numbered `steps` of a board, or lights `squares` on it."""

    span: Span
    board: Board
    steps: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()


def find_spans(prose: Prose) -> Iterator[Span]:
    """The spans of a line, except in headings and links, which are clicked for other ends."""
    if prose.heading or "`" not in prose.text:
        return
    text = _LINK.sub(lambda link: " " * len(link[0]), prose.text)
    for code in CODE_SPAN.finditer(text):
        if _MOVES.fullmatch(code[2].strip()):
            yield Span(prose.line, code.start(), code[2].strip())


def resolve(section: Sequence[Board | Span]) -> Iterator[Mention | Span]:
    """A mention for each span of a section that fits one of its boards, else the span itself."""
    boards = [item for item in section if isinstance(item, Board)]
    passed = 0
    last: Mention | None = None
    for item in section:
        if isinstance(item, Board):
            passed += 1
            continue
        nearest = boards[max(0, passed - _BOARDS_TRIED) : passed][::-1]
        nearest += boards[passed : passed + _BOARDS_TRIED]
        mention = _play(item, nearest, last) or _light(item, nearest)
        if mention and mention.steps:
            last = mention
        yield mention or item


def _play(span: Span, boards: list[Board], last: Mention | None) -> Mention | None:
    for board, after in _starts(boards, last):
        with suppress(CheckersError):  # not legal here, so try the next place
            return Mention(span, board, steps=_extend(board, after, span.moves))
    return None


def _starts(boards: list[Board], last: Mention | None) -> Iterator[tuple[Board, int | None]]:
    """Where a move might be played, likeliest first: a board, after one of its steps or none."""
    for board in boards:
        if board.position is None:
            continue
        if last and last.board is board:
            yield board, last.steps[-1]
        yield board, None
        # An alternative to a move named earlier, or a return to a line that was left.
        for number in range(len(board.steps))[::-1][:_STEPS_TRIED]:
            yield board, number


def _extend(board: Board, after: int | None, moves: list[str]) -> tuple[int, ...]:
    position: Position | None = board.position
    if after is not None:
        position = board.steps[after].position.play(board.steps[after].move)
    assert position
    first = len(board.steps)
    added: list[Step] = []
    for text in moves:
        move = position.parse_move(text)
        added.append(Step(after, position, move))
        after, position = first + len(added) - 1, position.play(move)
    board.steps += added
    return tuple(range(first, len(board.steps)))


def _light(span: Span, boards: list[Board]) -> Mention | None:
    if not boards or not re.fullmatch(r"\d+(?:-\d+){2,}", span.text):
        return None
    run = tuple(map(int, span.text.split("-")))
    if all(square in SQUARES for square in run) and all(_touch(*pair) for pair in pairwise(run)):
        return Mention(span, boards[0], squares=run)
    return None


def _touch(one: int, other: int) -> bool:
    """Whether two squares are neighbours along a diagonal, or in number."""
    return abs(one - other) == 1 or any(other in steps(one, side) for side in Side)
