"""Games: a `pdn` fence, or a numbered list of moves in a plain fence."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from checkers_rules import CheckersError, Position
from checkers_rules.pdn import Record, read_games, read_move_list

from ..diagnostics import BlockError, Fault
from . import options
from .board import Board
from .fences import Fence
from .folder import Folder, read_file
from .options import Options, Reader

_OPTIONS: dict[str, Reader] = {
    "file": str,
    "game": options.number,
    "caption": str,
    "top": options.side,
    "numbers": options.flag,
}
_OPTION_OR_BLANK = re.compile(r"\s*(?:[A-Za-z][A-Za-z_-]+\s*:.*)?")
_MOVE_LINE = re.compile(r"\s*(?:\d+[.)]+\s*(?:\.\.\.\s*)?)?\d+[-x:]\d")
_BRACKETED = re.compile(r"^(\s*\d+)\)")
_NOT_A_NOTE = re.compile(r"[(){}]|^\s*[\d*]")
_PAIR = re.compile(r"\d[-x]\d+\S* +\d+[-x]\d")
_MOST_NOTES = 4
_FILE_NAME = re.compile(r"[^\[\]{}%\n]+\.pdn", re.IGNORECASE)


@dataclass
class Games:
    """Legal games to step through. `board` shows the start of the first."""

    records: list[Record]
    board: Board
    faults: list[Fault] = field(default_factory=list)
    """The errors of the games that were left out."""


def read_pdn_fence(fence: Fence, folder: Folder | None) -> Games:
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

    games = _games(records, game_faults(records, 0 if file else fence.line(0), file))
    games.board.top = given.get("top", games.board.top)
    games.board.caption = given.get("caption", "")
    games.board.numbers = given.get("numbers")
    return games


def read_move_list_fence(fence: Fence, before: Board | None) -> Games | None:
    """A game from the opening or from the diagram `before`, or None if it is neither."""
    numbered = [n for n, line in enumerate(fence.body) if _MOVE_LINE.match(line)]
    if not numbered:
        return None
    # A title above the moves, or a verdict below them, is kept as the caption.
    rows = [_BRACKETED.sub(r"\1.", line) for line in fence.body]
    outer = [*range(numbered[0]), *range(numbered[-1] + 1, len(rows))]
    notes = [n for n in outer if rows[n].strip() and not _NOT_A_NOTE.search(rows[n])]
    if len(notes) > _MOST_NOTES:
        return None
    text = "\n".join("" if n in notes else row for n, row in enumerate(rows))
    starts = [Position.start()]
    if before and before.position:
        starts.insert(0, before.position)
        if not before.turn_stated:
            starts.append(before.position.with_turn(before.position.turn.opponent))
    readings = []
    for start in starts:
        record = read_move_list(text, start)
        if record is None:
            return None
        readings.append(record)
    best = max(readings, key=lambda record: (not record.errors, len(record.mainline())))
    # One legal move is no proof, as in a list of ranges, unless a reply stands beside it.
    if len(best.mainline()) < (1 if _PAIR.search(text) or (before and not best.errors) else 2):
        return None
    games = _games([best], game_faults([best], fence.line(0)))
    games.board.notes = tuple(rows[n].strip() for n in notes)
    return games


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


def _games(records: list[Record], faults: list[Fault]) -> Games:
    legal = [record for record in records if not record.errors]
    if not legal:
        raise BlockError(*faults)
    board = Board(legal[0].start, turn_stated=True, score=tuple(legal[0].mainline()))
    return Games(legal, board, faults)
