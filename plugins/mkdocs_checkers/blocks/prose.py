"""Moves and runs of squares in inline code, and the boards that they belong to."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from checkers_rules import CheckersError, Side
from checkers_rules.squares import SQUARES, steps

from .board import Board
from .fences import CODE_SPAN, Prose

_MOVE = r"[1-9][0-9]?(?:[-x×–][1-9][0-9]?)+[!?]{0,2}"  # noqa: RUF001
_MOVES = re.compile(rf"(?:(?:[0-9]{{1,3}}\.{{1,3}} ?|\.\.\. ?)?{_MOVE}(?:,? +|$))+")
_LINK = re.compile(r"\[[^\[\]]*\][(\[]")
_PLAIN = re.compile(r"\{:? *\.plain *\}")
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

    @property
    def ply(self) -> int | None:
        """How many plies come before it, if it starts with a move number."""
        found = re.match(r"(\d+)\.(\.\.)?", self.text)
        return 2 * int(found[1]) - (1 if found[2] else 2) if found else None


@dataclass(frozen=True)
class Mention:
    """A span that plays the numbered `steps` of a board, or lights `squares` on it."""

    span: Span
    board: Board
    steps: tuple[int, ...] = ()
    squares: tuple[int, ...] = ()


@dataclass(frozen=True)
class Stray:
    """A span that fits no board."""

    span: Span
    cause: str


def find_spans(prose: Prose) -> Iterator[Span]:
    """The spans of a line, except in headings and links, which are clicked for other ends."""
    if prose.heading or "`" not in prose.text:
        return
    text = _LINK.sub(lambda link: " " * len(link[0]), prose.text)
    for code in CODE_SPAN.finditer(text):
        if _MOVES.fullmatch(code[2].strip()) and not _PLAIN.match(text, code.end()):
            yield Span(prose.line, code.start(), code[2].strip())


def resolve(section: Sequence[Board | Span]) -> Iterator[Mention | Stray]:
    """What each span of a section means on the section's boards."""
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
        yield mention or Stray(item, _cause(item, nearest, last))


def _play(span: Span, boards: list[Board], last: Mention | None) -> Mention | None:
    for board in boards:
        if board.position is None:
            continue
        for after in _starts(span, board, last):
            with suppress(CheckersError):  # not legal here, so try the next place
                return Mention(span, board, steps=board.add_steps(after, span.moves))
    return None


def _starts(span: Span, board: Board, last: Mention | None) -> list[int | None]:
    """The steps after which a span might be played, likeliest first. None is the diagram."""
    if board.score and not board.steps:
        board.add_steps(None, list(map(str, board.score)))
    game = board.steps[: len(board.score)]
    squares = [int(square) for square in re.findall(r"\d+", span.moves[0])]
    starts: list[int | None] = [last.steps[-1]] if last and last.board is board else []
    starts += [step.after for step in game if step.move in step.position.moves_through(squares)]
    # Last come alternatives to moves named earlier, and returns to lines that were left.
    starts += [None, *range(len(board.steps))[::-1][:_STEPS_TRIED]]
    if span.ply is not None:
        starts += range(len(game))
        starts.sort(key=lambda after: board.ply_after(after) != span.ply)
    return starts


def _cause(span: Span, boards: list[Board], last: Mention | None) -> str:
    """Why a span fails where it most likely belongs."""
    for board in boards:
        if board.position:
            try:
                board.add_steps(_starts(span, board, last)[0], span.moves)
            except CheckersError as error:
                return str(error)
    return "there is no diagram in this section to play it on"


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
