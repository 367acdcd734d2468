"""The `pdn` fence, and a plain fence, which may hold a list of moves or a diagram."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import reduce

from checkers_rules import CheckersError, Position
from checkers_rules.diagram import Diagram
from checkers_rules.pdn import Record
from checkers_rules.reading import Reading, read

from ..diagnostics import BlockError, Fault, faults_in
from . import options
from .board import Board
from .context import Context
from .diagram import board_in, dressed
from .fences import Fence
from .options import Options, Reader
from .turn import settle_turn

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
        file, source = (None, text) if name is None else context.include(name)
    except CheckersError as error:
        raise BlockError(Fault(line, str(error))) from error
    found = read(source)
    if not found.games and not found.flaws:
        raise BlockError(Fault(fence.start, f"{file or 'the fence'} holds no game"))
    if found.games and (number := given.get("game")):
        if number > len(found.games):
            raise given.error("game", f"there is no game {number}; the last is {len(found.games)}")
        chosen = found.games[number - 1]
        flaws = [flaw for flaw in found.flaws if flaw.error in chosen.errors]
        found = found._replace(games=[chosen], flaws=flaws)
    games = _legal_games(found, fence, file)
    return replace(games, board=dressed(games.board, given))


def read_plain_fence(fence: Fence, context: Context) -> Games | Board | None:
    """The game or the board in a fence that does not say what it holds, if it holds one."""
    before = [_left_by(board) for board in context.before]
    found = read(fence.text, "nothing", before=before, captions=[(-1, fence.title)])
    if found.games:
        return _legal_games(found, fence)
    board = board_in(found, fence)
    return board and settle_turn(board, fence, context)


def _left_by(board: Board) -> Diagram | Position:
    if board.position and board.score:
        return reduce(Position.play, board.score, board.position)
    return Diagram(board.position, turn=board.turn)


def _legal_games(found: Reading, fence: Fence, file: str | None = None) -> Games:
    """The games without errors. If there are none, the errors are raised."""
    faults = faults_in(found, 0 if file else fence.line(0), file)
    if not (legal := tuple(game for game in found.games if not game.errors)):
        raise BlockError(*faults)
    start, score = legal[0].root.position, tuple(legal[0].mainline())
    notes = fence.titled(found.notes)
    board = Board(start, start.turn, notes=notes, score=score, first_move=found.first_move)
    return Games(legal, board, tuple(faults))
