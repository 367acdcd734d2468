"""Fences that place one of the site's tools, such as the game against the engine."""

from __future__ import annotations

import os
import posixpath
from dataclasses import dataclass, replace

from checkers_rules import Position, Side
from checkers_rules.reading.values import BOARD

from ...faults import BlockError, Fault, cited
from ...page.board import Board
from ...page.context import Context
from ...page.fences import Fence
from ...page.options import Options
from ..diagram.read import read_board


@dataclass(frozen=True)
class Tool:
    name: str
    board: Board


@dataclass(frozen=True)
class Drill:
    """Practice with the square numbers."""


@dataclass(frozen=True)
class Review:
    """What the reader missed, served again when it is due."""


@dataclass(frozen=True)
class Progress:
    """The reader's progress through the pages below `folder`."""

    folder: str


def read_drill(fence: Fence, _: Context) -> Drill:
    if fence.text.strip() or fence.options:
        raise BlockError(Fault(fence.start, "this block takes no content"))
    return Drill()


def read_review(fence: Fence, _: Context) -> Review:
    if fence.text.strip() or fence.options:
        raise BlockError(Fault(fence.start, "this block takes no content"))
    return Review()


def read_progress(fence: Fence, context: Context) -> Progress:
    given, place = Options(fence, {"folder": str}), context.folder
    if given.rest.strip():
        raise BlockError(Fault(fence.start, 'this block takes only the option "folder"'))
    written = given.get("folder", "").strip("\"'").replace("\\", "/")
    folder = posixpath.normpath(written.lstrip("/"))
    if folder.split("/")[0] == "..":
        raise given.error("folder", f"{cited(written)} lies outside the docs folder")
    if place and folder != ".":
        found = (place.docs / each for each in place.languages.versions(folder))
        if not any(map(os.path.isdir, found)):
            raise given.error("folder", f"there is no folder {cited(folder)} in the docs folder")
        folder = place.languages.split(folder)[1] or "."
    return Progress("" if folder == "." else f"{folder}/")


def read_tool(fence: Fence, context: Context) -> Tool:
    """A tool that starts from the fence's position, or from the opening if it has none."""
    given = Options(fence, BOARD)
    if not given.rest.strip():
        opening = Position.start().with_turn(given.get("turn", Side.BLACK))
        fence = replace(fence, body=(*fence.body, opening.fen()))
        given = Options(fence, BOARD)
    board = read_board(fence, given, replace(context, before=()))
    if board.position is None:
        raise BlockError(Fault(fence.start, "this block starts from a position, not from the key"))
    name = fence.language.removeprefix("checkers-")
    if name == "play":  # the reader sits behind the side that they play
        board = replace(board, top=given.get("top", board.position.turn.opponent))
    return Tool(name, board)
