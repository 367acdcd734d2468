"""Read a whole page: its blocks, the moves in its prose, and its faults."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from checkers_rules.diagram import stated_turn

from ..diagnostics import BlockError, Fault
from .diagram import Board, read_checkers_fence, read_text_fence
from .fences import Fence, Prose, scan
from .prose import Mention, Span, find_spans, resolve
from .quiz import Quiz, read_quiz

Block = Board | Quiz

_READERS: dict[str, Callable[[Fence], Block | None]] = {
    "text": read_text_fence,
    "checkers": read_checkers_fence,
    "quiz": read_quiz,
}


@dataclass
class Page:
    blocks: list[tuple[Fence, Block]] = field(default_factory=list)
    code: list[Fence] = field(default_factory=list)
    """Fences of ours that stay code: the faulty ones, and those marked `plain`."""
    mentions: list[Mention] = field(default_factory=list)
    unresolved: list[Span] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


def read_page(lines: Sequence[str]) -> Page:
    page = Page()
    parts = list(scan(lines))
    sections: list[list[Board | Span]] = [[]]
    for index, part in enumerate(parts):
        if isinstance(part, Prose):
            if part.heading:
                sections.append([])
            sections[-1] += find_spans(part)
        elif isinstance(block := _read_fence(part, page), Board):
            if not block.turn_stated:
                paragraph = " ".join(_next_paragraph(parts, index))
                if turn := stated_turn(block.caption) or stated_turn(paragraph):
                    block.give_turn(turn)
            sections[-1].append(block)
    for section in sections:
        for found in resolve(section):
            if isinstance(found, Mention):
                page.mentions.append(found)
            else:
                page.unresolved.append(found)
    return page


def _read_fence(fence: Fence, page: Page) -> Block | None:
    reader = _READERS.get(fence.language)
    if reader is None or not fence.closed:
        return None
    if "plain" in fence.options.split():
        page.code.append(fence)
        return None
    try:
        block = reader(fence)
    except BlockError as error:
        page.faults += error.faults
        page.code.append(fence)
        return None
    if block:
        page.blocks.append((fence, block))
    return block


def _next_paragraph(parts: list[Fence | Prose], index: int) -> Iterator[str]:
    started = False
    for number in range(index + 1, len(parts)):
        part = parts[number]
        if isinstance(part, Fence) or part.heading or (started and not part.text):
            return
        started = bool(part.text)
        yield part.text.replace("*", "").replace("_", "")
