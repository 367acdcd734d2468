"""Moves and runs of squares in inline code, and the boards that they belong to."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from checkers_rules import CheckersError, Side
from checkers_rules.notation import DASH, MOVE_IN_TEXT
from checkers_rules.squares import SQUARES, steps

from .board import Board
from .fences import CODE_SPAN, Prose

_MOVE = rf"{MOVE_IN_TEXT}[!?]{{0,2}}"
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
    """A span that plays the numbered `steps` of block number `block`, or lights its `squares`."""

    span: Span
    block: int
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


def resolve(
    sections: Iterable[Sequence[int | Span]], given: Mapping[int, Board]
) -> tuple[dict[int, Board], list[Mention], list[Stray]]:
    """The boards with the steps that the prose plays on them, and what each span means.

    A section lists its spans and the numbers of its blocks, whose boards are `given`.
    """
    boards, mentions, strays = dict(given), [], []
    for section in sections:
        last: Mention | None = None
        for span, nearest in _spans(section):
            playable = [block for block in nearest if boards[block].drawn]
            for block in playable:
                board = boards[block] = _with_score(boards[block])
                if played := _play(span, board, _starts(span, block, board, last)):
                    added = range(len(board.steps), len(played.steps))
                    boards[block], last = played, Mention(span, block, steps=tuple(added))
                    mentions.append(last)
                    break
            else:
                if nearest and (run := _run(span)):
                    mentions.append(Mention(span, nearest[0], squares=run))
                else:
                    strays.append(Stray(span, _cause(span, playable, boards, last)))
    return boards, mentions, strays


def _spans(section: Sequence[int | Span]) -> Iterator[tuple[Span, list[int]]]:
    """Each span with the blocks that it may belong to, likeliest first."""
    blocks = [item for item in section if isinstance(item, int)]
    passed = 0
    for item in section:
        if isinstance(item, int):
            passed += 1
        else:
            above = blocks[max(0, passed - _BOARDS_TRIED) : passed]
            yield item, above[::-1] + blocks[passed : passed + _BOARDS_TRIED]


def _with_score(board: Board) -> Board:
    if board.score and not board.steps:
        return board.with_line(None, list(map(str, board.score)))
    return board


def _play(span: Span, board: Board, starts: list[int | None]) -> Board | None:
    for after in starts:
        with suppress(CheckersError):  # not legal here, so try the next place
            return board.with_line(after, span.moves)
    return None


def _starts(span: Span, block: int, board: Board, last: Mention | None) -> list[int | None]:
    """The steps after which a span might be played, likeliest first. None is the diagram."""
    game = board.steps[: len(board.score)]
    squares = [int(square) for square in re.findall(r"\d+", span.moves[0])]
    starts: list[int | None] = [last.steps[-1]] if last and last.block == block else []
    starts += [step.after for step in game if step.move in step.position.moves_through(squares)]
    # Last come alternatives to moves named earlier, and returns to lines that were left.
    starts += [None, *range(len(board.steps))[::-1][:_STEPS_TRIED]]
    if span.ply is not None:
        starts += range(len(game))
        starts.sort(key=lambda after: board.ply_after(after) != span.ply)
    return starts


def _cause(span: Span, blocks: list[int], boards: Mapping[int, Board], last: Mention | None) -> str:
    """Why a span fails where it most likely belongs."""
    for block in blocks:
        try:
            boards[block].with_line(_starts(span, block, boards[block], last)[0], span.moves)
        except CheckersError as error:
            return str(error)
    return "there is no diagram in this section to play it on"


def _run(span: Span) -> tuple[int, ...]:
    """The squares of a run such as ``1-2-3-4``, or none."""
    if not re.fullmatch(rf"\d+(?:{DASH}\d+){{2,}}", span.text):
        return ()
    run = tuple(map(int, re.split(DASH, span.text)))
    joined = all(each in SQUARES for each in run) and all(_touch(*pair) for pair in pairwise(run))
    return run if joined else ()


def _touch(one: int, other: int) -> bool:
    """Whether two squares are neighbours along a diagonal, or in number."""
    return abs(one - other) == 1 or any(other in steps(one, side) for side in Side)
