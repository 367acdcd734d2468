"""Read a whole page: its blocks, the moves in its prose, and its faults."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..diagnostics import BlockError, Fault
from .board import Board
from .diagram import read_checkers_fence, read_text_fence
from .exercise import Puzzles, Task, read_exercise, read_puzzles
from .fences import Fence, Prose, scan
from .folder import Folder
from .game import Games, read_pdn_fence
from .move_list import read_move_list_fence
from .prose import Mention, Span, Stray, find_spans, resolve
from .quiz import Quiz, read_quiz
from .tool import Drill, Progress, Tool, read_drill, read_progress, read_tool
from .turn import settle_turn, turn_faults

Block = Board | Games | Quiz | Task | Puzzles | Tool | Drill | Progress

MOST_BLOCK_CHARACTERS = 500_000
_PLAIN = ("", "text", "txt", "plaintext")
_READERS: dict[str, Callable[[Fence, Folder | None], Block]] = {
    "checkers": lambda fence, _: read_checkers_fence(fence),
    "quiz": lambda fence, _: read_quiz(fence),
    "exercise": lambda fence, _: read_exercise(fence),
    "pdn": read_pdn_fence,
    "checkers-play": lambda fence, _: read_tool(fence),
    "checkers-analysis": lambda fence, _: read_tool(fence),
    "checkers-puzzles": read_puzzles,
    "checkers-drill": lambda fence, _: read_drill(fence),
    "checkers-progress": read_progress,
}


@dataclass
class Page:
    blocks: list[tuple[Fence, Block]] = field(default_factory=list)
    code: list[Fence] = field(default_factory=list)
    """Fences of ours that stay code: the faulty ones, and those marked `plain`."""
    mentions: list[Mention] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def board_of(block: Block | None) -> Board | None:
    """The board on which a block lets the prose play its moves."""
    return block.board if isinstance(block, Games) else block if isinstance(block, Board) else None


def read_page(lines: Sequence[str], folder: Folder | None = None) -> Page:
    page = Page()
    parts = list(scan(lines, _READERS))
    sections: list[list[Board | Span]] = [[]]
    before: list[Board] = []  # The last diagram and the last game, the later one first.
    for index, part in enumerate(parts):
        if isinstance(part, Prose):
            if part.heading:
                sections.append([])
            sections[-1] += find_spans(part)
            continue
        block = _add_fence(page, part, before, folder)
        if isinstance(block, Board) and block.position:
            settle_turn(block, part, before, _following(parts, index))
            page.faults += turn_faults(block, part)
            before = [block, *(board for board in before if board.score)]
        elif isinstance(block, Games) and block.board.score:
            before = [block.board, *(board for board in before if not board.score)]
        elif isinstance(block, Task):
            settle_turn(block.board, part, [], _following(parts, index))
            page.faults += turn_faults(block.board, part)
        if board := board_of(block):
            sections[-1].append(board)
    for section in sections:
        for found in resolve(section):
            if isinstance(found, Mention):
                page.mentions.append(found)
            else:
                page.strays.append(found)
    return page


def _add_fence(
    page: Page, fence: Fence, before: list[Board], folder: Folder | None
) -> Block | None:
    if fence.language not in (*_PLAIN, *_READERS):
        return None
    if not fence.closed:
        if fence.language or fence.marker[0] == "`":  # a row of tildes may be a rule
            cause = f"this fence is never closed; end it with {fence.marker} on a line of its own"
            page.faults.append(Fault(fence.start, cause))
        return None
    if "plain" in fence.options.split():
        page.code.append(fence)
        return None
    try:
        block = _read_fence(fence, before, folder)
    except BlockError as error:
        page.faults += error.faults
        page.code.append(fence)
        return None
    if block:
        page.blocks.append((fence, block))
    if fence.title and (
        board := block.board if isinstance(block, Task | Tool) else board_of(block)
    ):
        board.notes = (fence.title, *board.notes)
    if isinstance(block, Games):
        page.faults += block.faults
    return block


def _read_fence(fence: Fence, before: list[Board], folder: Folder | None) -> Block | None:
    # Games are limited as a file is.
    if fence.language != "pdn" and sum(map(len, fence.body)) > MOST_BLOCK_CHARACTERS:
        if fence.language in _PLAIN:
            return None
        cause = f"the block is over the limit of {MOST_BLOCK_CHARACTERS:,} characters"
        raise BlockError(Fault(fence.start, cause))
    if reader := _READERS.get(fence.language):
        return reader(fence, folder)
    return read_move_list_fence(fence, before) or read_text_fence(fence)


def _following(parts: list[Fence | Prose], index: int) -> list[Fence | Prose]:
    following = []
    for number in range(index + 1, len(parts)):
        following.append(part := parts[number])
        if isinstance(part, Fence) or part.heading:
            break
    return following
