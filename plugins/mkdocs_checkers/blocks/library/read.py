"""The `checkers-games` fence: one or more archives, as a library."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from checkers_rules import CheckersError, Position
from checkers_rules.reading.values import FILE, GAMES, file_name

from ...faults import BlockError, Fault, cited
from ...page.board import Board
from ...page.context import Context
from ...page.fences import Fence
from ...page.folder import Folder, read_file
from ...page.options import Options
from ..diagram.read import dressed
from ..game.read import Games
from .index import Index, index_of

_MOST_IN_A_CHOOSER = 100
_OPTIONS = {**FILE, **{name: GAMES[name] for name in ("caption", "top", "numbers")}}
_FILE_LINE = re.compile(r"\s*files?\s*:(.*)", re.IGNORECASE)
_NEARLY_FILE_LINE = re.compile(r"\s*(?:\w+\s*[:=])?(.+\.(?:p[dg]n|txt|[tc]sv)\W*)", re.IGNORECASE)
_LISTED = re.compile(r"\s*(?:[-*]\s+([^:]+)|([^:]+\.pdn[\"'\s,\]]*))|\s*\]\s*", re.IGNORECASE)
# In quotes, or as far as its ending, or else as far as a comma.
_NAME = re.compile(
    r"""[\s,;]*(?:and\s+)?("[^"]+"|'[^']+'|.+?\.(?:pdn|pgn|txt)(?=[\s,;]|$)|[^,;]*[^\s,;])""",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Library:
    index: Index
    archives: tuple[Path, ...]
    board: Board
    faults: tuple[Fault, ...] = ()
    """The errors of the games that were left out."""


def read_library(fence: Fence, context: Context) -> Library:
    listed = dict(_file_lines(fence))
    body = tuple("" if line in listed else text for line, text in enumerate(fence.body))
    given = Options(replace(fence, body=body), _OPTIONS)
    advice = 'name the archives, as in "file: games.pdn"'
    for line, text in enumerate(given.rest.split("\n")):
        if text.strip():
            cause = f"{cited(text.strip())} is not understood; {advice}"
            raise BlockError(Fault(fence.line(line), cause))
    if not (folder := context.folder):
        cause = "a file cannot be included here, because no docs folder is known"
        raise BlockError(Fault(fence.start, cause))
    archives: dict[Path, bytes] = {}
    for line, text in listed.items():
        try:
            archives |= {path: read_file(path) for path in _paths(text, folder)}
        except CheckersError as error:
            raise BlockError(Fault(fence.line(line), str(error))) from error
    if not archives:
        raise BlockError(Fault(fence.start, f"this block needs a file; {advice}"))
    index = index_of({folder.name(path): content for path, content in archives.items()})
    if not index.summary["count"]:
        raise BlockError(*(replace(fault, skipped=False) for fault in index.faults))
    faults = (
        *(fault for fault in index.faults if not fault.skipped),
        *given.spared(fault for fault in index.faults if fault.skipped),
    )
    start = Position.start()
    return Library(index, tuple(archives), dressed(Board(start, start.turn), given), faults)


def outgrown(blocks: Iterable[tuple[Fence, object]]) -> Iterator[Fault]:
    """Advice for each `pdn` fence that holds a whole archive."""
    for fence, block in blocks:
        if isinstance(block, Games) and (count := len(block.records)) > _MOST_IN_A_CHOOSER:
            cause = (
                f"a `pdn` fence shows these {count:,} games as one long menu; `checkers-games`"
                " makes them a library to search, at a tenth of the size"
            )
            yield Fault(fence.start, cause, advice=True)


def files_named(fence: Fence, folder: Folder) -> Iterator[Path]:
    """The files that a fence of any kind names, whatever else is wrong with it."""
    lines = (*fence.body, *fence.options.split())
    texts = [text for _, text in _file_lines(fence)]
    texts += (found[1].strip() for found in map(_NEARLY_FILE_LINE.fullmatch, lines) if found)
    for text in texts:
        listed = text.removeprefix("[").removesuffix("]")
        for name in filter(None, {text, *_NAME.findall(listed), *re.split(r"\s*[,;]\s*", listed)}):
            with suppress(CheckersError):  # The fence's reader reports it.
                for path in folder.find_all(file_name(name), ".pdn"):
                    yield from folder.translations(path)


def _file_lines(fence: Fence) -> Iterator[tuple[int, str]]:
    """Each `file:` line and each line of a list of files, with the names on it."""
    in_list = True
    for line, text in enumerate(fence.body):
        if found := _FILE_LINE.fullmatch(text) or (in_list and _LISTED.fullmatch(text)):
            in_list = True
            yield line, "".join(filter(None, found.groups())).strip()
        elif text.strip():
            in_list = False


def _paths(text: str, folder: Folder) -> list[Path]:
    """The files that a line names. It is one name if it can be, as names hold commas too."""
    try:
        return [folder.find(file_name(text))]
    except CheckersError:
        names = _NAME.findall(text.removeprefix("[").removesuffix("]"))
        return [path for name in names for path in _matches(file_name(name), folder)]


def _matches(name: str, folder: Folder) -> list[Path]:
    try:
        return folder.find_all(name, ".pdn")
    except CheckersError:
        if len(parts := re.split(r"\s*[,;]\s*", name)) == 1:
            raise
        return [path for part in parts if part for path in folder.find_all(part, ".pdn")]
