"""Read a whole page: its blocks, the moves in its prose, and its faults."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from checkers_rules.diagram import DiagramError
from checkers_rules.diagram.glossary import current_glossary
from checkers_rules.reading.beside import words_beside
from checkers_rules.reading.fences import Fence, Prose, scan
from checkers_rules.reading.variant import with_variant
from checkers_rules.variants import AMERICAN, Variant

from ..blocks.block import MOST_CHARACTERS, Block
from ..blocks.context import Context
from ..blocks.file_names import files_named
from ..blocks.files import NO_FILES, Files
from ..blocks.items import GUEST
from ..board import Board
from ..faults import BlockError, Fault
from ..prover import Prover
from .prose import Mention, resolve
from .registry import FENCES, PLAIN
from .typos import misspelt, unclosed

_GAME_START = re.compile(r"\s*(?:\[|(?:\d+\.+\s*)?\d+[-x]\d)")


@dataclass(frozen=True)
class Page:
    blocks: tuple[tuple[Fence, Block], ...] = ()
    code: tuple[Fence, ...] = ()
    """Fences of ours that stay code: the faulty ones, and those marked `plain`."""
    mentions: tuple[Mention, ...] = ()
    strays: tuple[Fault, ...] = ()
    """The moves in the prose that fit no board. They count only with `check_prose`."""
    loose_faults: tuple[Fault, ...] = ()
    """The faults that belong to none of the `blocks`."""
    head: Block | None = None
    """What runs the page, if it is a test."""

    @property
    def faults(self) -> tuple[Fault, ...]:
        faults = [*self.loose_faults, *(f for _, block in self.blocks for f in block.faults)]
        return tuple(sorted(faults, key=lambda fault: (fault.file or "", fault.line)))


def read_page(
    lines: Sequence[str],
    files: Files = NO_FILES,
    prover: Prover | None = None,
    variant: Variant = AMERICAN,
) -> Page:
    """Nothing is proved yet. The `prover` only indexes archives. A fence may name its own game."""
    page, needs_files = _read_alone(tuple(lines), variant, (current_glossary(), GUEST.get()))
    return _read(lines, variant, files, prover) if needs_files and files is not NO_FILES else page


@lru_cache(maxsize=512)
def _read_alone(lines: tuple[str, ...], variant: Variant, _ambient: object) -> tuple[Page, bool]:
    """Each language and each rebuild meets the same pages, and most of them name no file."""
    files: Any = _Absent()
    return _read(lines, variant, files, None), files.missed


class _Absent:
    missed = False

    def __getattr__(self, name: str) -> object:
        self.missed = True
        return getattr(NO_FILES, name)


def _read(lines: Sequence[str], variant: Variant, files: Files, prover: Prover | None) -> Page:
    parts = list(scan(lines, FENCES))
    blocks: list[tuple[Fence, Block]] = []
    code: list[Fence] = []
    faults: list[Fault] = []
    items: list[Prose | int] = []
    boards: dict[int, Board] = {}
    context = Context(files, prover or Prover())
    beside = words_beside(parts, variant)
    for part in parts:
        if isinstance(part, Prose):
            items.append(part)
        elif part.language not in FENCES and part.language not in PLAIN:
            faults += () if _stays_code(part) else misspelt(part)
        elif not part.closed:
            faults += _exemplified(part, unclosed(part, lines))
        elif _stays_code(part):
            code.append(part)
        else:
            try:
                part = _with_variant(part, variant)
                block = _read_fence(part, replace(context, beside=beside[part.start]))
            except BlockError as error:
                faults += _exemplified(part, error.faults)
                code.append(part)
                continue
            if block:
                if board := block.prose_board or block.posed_board:
                    boards[len(blocks)] = board
                    items.append(len(blocks))
                blocks.append((part, block))
                context = block.hand_on(context)
    posed = {number for number in boards if not blocks[number][1].prose_board}
    boards, mentions, strays = resolve(items, boards, posed)
    for number, board in boards.items():
        fence, block = blocks[number]
        blocks[number] = fence, block.with_prose(board)
    return Page(tuple(blocks), tuple(code), tuple(mentions), tuple(strays), tuple(faults))


def files_in(lines: Sequence[str], files: Files) -> Iterator[str]:
    """The files that a page's fences name, even those that are faulty or misspelt."""
    for part in scan(lines, FENCES):
        if isinstance(part, Fence) and part.language not in PLAIN and not _stays_code(part):
            yield from files_named(part, files) if part.language in FENCES or misspelt(part) else ()


def variants_of_files(page: Page, files: Files) -> Iterator[tuple[str, Variant]]:
    """Each file that a page names, with the game as which its fence reads it."""
    for fence in (*(fence for fence, _ in page.blocks), *page.code):
        if fence.language in FENCES and not _stays_code(fence):
            yield from ((file, fence.variant) for file in files_named(fence, files))


def _exemplified(fence: Fence, faults: Sequence[Fault]) -> Sequence[Fault]:
    """A plain fence is shown the form of a game if it starts as one, and else of a position."""
    plain = FENCES["pdn" if _GAME_START.match(fence.text) else "checkers"]
    return FENCES.get(fence.language, plain).exemplified(faults)


def _stays_code(fence: Fence) -> bool:
    return "plain" in fence.options.split()


def _with_variant(fence: Fence, default: Variant) -> Fence:
    try:
        return with_variant(fence, default)
    except DiagramError as error:
        if fence.language in PLAIN:  # It may be a program's settings, and no board at all.
            return replace(fence, variant=default)
        raise BlockError(Fault(fence.line(error.line - 1), str(error))) from error


def _read_fence(fence: Fence, context: Context) -> Block | None:
    size = sum(map(len, fence.body))
    if fence.language in PLAIN:
        return PLAIN[fence.language](fence, context) if size <= MOST_CHARACTERS else None
    ours = FENCES[fence.language]
    if ours.most_characters and size > ours.most_characters:
        cause = f"the block is over the limit of {ours.most_characters:,} characters"
        raise BlockError(Fault(fence.start, cause))
    if fence.title and not ours.shows_title:
        cause = "this block shows no title; put it in a heading above the fence"
        raise BlockError(Fault(fence.start, cause))
    block = ours.read(fence, context)
    if GUEST.get() and not block.for_guests:
        cause = "this block works only on a site's own page"
        raise BlockError(Fault(fence.start, cause, advice=True))
    return block
