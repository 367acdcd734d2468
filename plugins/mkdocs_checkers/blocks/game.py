"""The `pdn` fence."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from checkers_rules import CheckersError
from checkers_rules.pdn import Record, read_games

from ..diagnostics import BlockError, Fault
from . import options
from .board import Board
from .context import Context
from .diagram import dressed
from .fences import Fence
from .folder import Folder, read_file
from .options import Options, Reader

_OPTIONS: dict[str, Reader] = {
    "file": options.file_name,
    "game": options.number,
    "caption": str,
    "top": options.side,
    "numbers": options.flag,
}
_OPTION_OR_BLANK = re.compile(r"\s*(?:[A-Za-z][A-Za-z_-]+\s*:.*)?")
_FILE_NAME = re.compile(r"[^\[\]{}%\n]+\.pdn", re.IGNORECASE)


@dataclass(frozen=True)
class Games:
    """Legal games to step through. `board` shows the start of the first."""

    records: tuple[Record, ...]
    board: Board
    faults: tuple[Fault, ...] = ()
    """The errors of the games that were left out."""


def read_pdn_fence(fence: Fence, context: Context) -> Games:
    folder = context.folder
    # Options come first, so that a comment's "note: ..." further down is not taken for one.
    count = next(
        (n for n, line in enumerate(fence.body) if not _OPTION_OR_BLANK.fullmatch(line)),
        len(fence.body),
    )
    given = Options(replace(fence, body=fence.body[:count]), _OPTIONS)
    head = given.rest.split("\n") if count else []
    text = "\n".join([*head, *fence.body[count:]])
    name, line = given.get("file"), given.lines.get("file", fence.line(count))
    if name is None and _FILE_NAME.fullmatch(text.strip()):
        name = text.strip()
    elif name is not None and text.strip():
        raise given.error("file", "a fence takes a file or its own games, not both")
    try:
        file, records = _include(name, folder) if name is not None else (None, read_games(text))
    except CheckersError as error:
        raise BlockError(Fault(line, str(error))) from error
    if not records:
        raise BlockError(Fault(fence.start, f"{file or 'the fence'} holds no game"))
    if number := given.get("game"):
        if number > len(records):
            raise given.error("game", f"there is no game {number}; the last is {len(records)}")
        records = [records[number - 1]]

    games = legal_games(records, game_faults(records, 0 if file else fence.line(0), file))
    return replace(games, board=replace(dressed(games.board, given), notes=fence.titled()))


def game_faults(records: Iterable[Record], first_line: int, file: str | None = None) -> list[Fault]:
    """The errors of games whose text starts on `first_line` of the page, or of `file`."""
    return [
        Fault(first_line + error.line - 1, error.cause, file)
        for record in records
        for error in record.errors
    ]


def _include(name: str, folder: Folder | None) -> tuple[str, list[Record]]:
    if folder is None:
        raise CheckersError("a file cannot be included here, because no docs folder is known")
    path = folder.find(name)
    return folder.name(path), read_games(read_file(path))


def legal_games(records: list[Record], faults: list[Fault]) -> Games:
    """The games without errors. If there are none, `faults` are raised."""
    legal = tuple(record for record in records if not record.errors)
    if not legal:
        raise BlockError(*faults)
    start = legal[0].root.position
    return Games(legal, Board(start, start.turn, score=tuple(legal[0].mainline())), tuple(faults))
