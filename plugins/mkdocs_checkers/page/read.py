"""Read a whole page: its blocks, the moves in its prose, and its faults."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..blocks.diagram.read import read_checkers_fence
from ..blocks.exercise.read import read_exercise
from ..blocks.exercise.task import Task
from ..blocks.game.read import Games, read_pdn_fence, read_plain_fence
from ..blocks.library.read import Library, files_named, read_library
from ..blocks.puzzles.read import Puzzles, read_puzzles
from ..blocks.quiz.read import Quiz, read_quiz
from ..blocks.tools.read import (
    Drill,
    Progress,
    Review,
    Tool,
    read_drill,
    read_progress,
    read_review,
    read_tool,
)
from ..faults import BlockError, Fault
from .board import Board
from .context import Context
from .fences import Fence, Prose, scan
from .folder import Folder
from .prose import Cue, Mention, Span, Stray, find_moves, resolve
from .slips import misspelt, unclosed

Block = Board | Games | Quiz | Task | Puzzles | Tool | Drill | Progress | Review | Library

MOST_BLOCK_CHARACTERS = 500_000
_PLAIN = ("", "text", "txt", "plaintext")
_UNTITLED = (
    "quiz",
    "checkers-puzzles",
    "checkers-games",
    "checkers-drill",
    "checkers-progress",
    "checkers-review",
)
_READERS: dict[str, Callable[[Fence, Context], Block]] = {
    "checkers": read_checkers_fence,
    "quiz": read_quiz,
    "exercise": read_exercise,
    "pdn": read_pdn_fence,
    "checkers-play": read_tool,
    "checkers-analysis": read_tool,
    "checkers-puzzles": read_puzzles,
    "checkers-games": read_library,
    "checkers-drill": read_drill,
    "checkers-review": read_review,
    "checkers-progress": read_progress,
}


@dataclass(frozen=True)
class Page:
    blocks: tuple[tuple[Fence, Block], ...] = ()
    code: tuple[Fence, ...] = ()
    """Fences of ours that stay code: the faulty ones, and those marked `plain`."""
    mentions: tuple[Mention, ...] = ()
    strays: tuple[Stray, ...] = ()
    faults: tuple[Fault, ...] = ()


def board_of(block: Block | None) -> Board | None:
    """The board on which a block lets the prose play its moves."""
    return block.board if isinstance(block, Games) else block if isinstance(block, Board) else None


def boards_in(block: Block) -> list[Board]:
    """The boards that a block's own fence draws."""
    if isinstance(block, Quiz):
        return [question.board for question in block.questions if question.board]
    if isinstance(block, Games | Task | Tool | Library):
        return [block.board]
    return [block] if isinstance(block, Board) else []


def read_page(lines: Sequence[str], folder: Folder | None = None) -> Page:
    parts = list(scan(lines, _READERS))
    blocks: list[tuple[Fence, Block]] = []
    code: list[Fence] = []
    faults: list[Fault] = []
    sections: list[list[int | Span | Cue]] = [[]]
    boards: dict[int, Board] = {}
    before: list[Board] = []
    game = None
    for index, part in enumerate(parts):
        if isinstance(part, Prose):
            if part.heading:
                sections.append([])
            sections[-1] += find_moves(part)
        elif part.language not in (*_PLAIN, *_READERS):
            faults += () if "plain" in part.options.split() else misspelt(part, _READERS)
        elif not part.closed:
            faults += unclosed(part, lines, _READERS)
        elif "plain" in part.options.split():
            code.append(part)
        else:
            try:
                block = _read_fence(part, Context(folder, before, _following(parts, index), game))
            except BlockError as error:
                faults += error.faults
                code.append(part)
                continue
            game = block.shown if isinstance(block, Games) else game
            if board := board_of(block):
                boards[len(blocks)] = board
                sections[-1].append(len(blocks))
                if board.score or (board is block and board.drawn):
                    before = [
                        board,
                        *(old for old in before if bool(old.score) != bool(board.score)),
                    ]
            if block:
                blocks.append((part, block))
                faults += block.faults if isinstance(block, Games | Library) else ()
    boards, mentions, strays = resolve(sections, boards)
    for number, board in boards.items():
        fence, block = blocks[number]
        blocks[number] = fence, replace(block, board=board) if isinstance(block, Games) else board
    return Page(tuple(blocks), tuple(code), tuple(mentions), tuple(strays), tuple(faults))


def files_in(lines: Sequence[str], folder: Folder) -> Iterator[Path]:
    """The files that a page's fences name, even those that are faulty or misspelt."""
    for part in scan(lines, _READERS):
        if isinstance(part, Fence) and "plain" not in part.options.split():
            other = part.language not in (*_PLAIN, *_READERS)
            if part.language in _READERS or (other and misspelt(part, _READERS)):
                yield from files_named(part, folder)


def _read_fence(fence: Fence, context: Context) -> Block | None:
    # Games are limited as a file is.
    if fence.language != "pdn" and sum(map(len, fence.body)) > MOST_BLOCK_CHARACTERS:
        if fence.language in _PLAIN:
            return None
        cause = f"the block is over the limit of {MOST_BLOCK_CHARACTERS:,} characters"
        raise BlockError(Fault(fence.start, cause))
    if fence.title and fence.language in _UNTITLED:
        cause = "this block shows no title; put it in a heading above the fence"
        raise BlockError(Fault(fence.start, cause))
    return _READERS.get(fence.language, read_plain_fence)(fence, context)


def _following(parts: list[Fence | Prose], index: int) -> list[Fence | Prose]:
    following = []
    for number in range(index + 1, len(parts)):
        following.append(part := parts[number])
        if isinstance(part, Fence) or part.heading:
            break
    return following
