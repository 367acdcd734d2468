"""The game viewer: a board, a score sheet, and a chooser if there are more games."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from urllib.parse import quote

from checkers_rules.pdn import Record
from checkers_rules.pdn.notes import read_notes

from ...board import Board
from ...html.board import board_html
from ...html.comments import may_need_page
from ...html.controls import steps_row
from ...html.sheet import Sheets, title_html
from ...html.tags import data
from ...html.writer import Writer
from ..context import Context, ShownGame
from ..diagram import Diagram

GAMES_PER_FILE = 25


@dataclass(frozen=True)
class Games(Diagram):
    """Legal games to step through. `board` has the first, and `faults` tell of any left out."""

    kind = "game"
    records: tuple[Record, ...]
    file: str | None = None
    """Where they come from, if not from the page. A file's comments may be anyone's."""
    earlier: tuple[Record, ...] = ()
    """The games that the first goes on from, the latest first."""

    @property
    def pictured(self) -> list[tuple[Board, Record]]:
        return [(self.board, record) for record in self.records]

    def hand_on(self, context: Context) -> Context:
        shown = ShownGame((self.records[0], *self.earlier), self.board, self.file)
        return replace(context.below(self.board) if self.board.score else context, game=shown)

    def html(self, writer: Writer) -> str:
        content = board_html(self.board.opened, writer.settings, steps_row(writer.words), "step")
        return self.captioned(content + _panel_html(self, writer), writer)

    def sheets(self, writer: Writer) -> Sheets:
        inline = None if self.file else writer.inline
        return Sheets(writer.settings, inline, self.board.top, self.board.numbers)


def _panel_html(games: Games, writer: Writer) -> str:
    """The first game's sheet. With more games, a chooser whose sheets are fetched when wanted."""
    records, words = games.records, writer.words
    here = games.sheets(writer)
    fetched = replace(here, inline=None)
    chooser = kept = ""
    if len(records) > 1:
        files = [
            _url(json.dumps(list(map(fetched.html, records[at : at + GAMES_PER_FILE]))), writer)
            for at in range(0, len(records), GAMES_PER_FILE)
        ]
        mixed = len({record.variant for record in records}) > 1
        choices = "".join(
            f"""<option{f' data-variant="{record.variant}"' * mixed}>{number}. """
            f"{title_html(record, words) or words('game.untitled')}</option>"
            for number, record in enumerate(records, 1)
        )
        chooser = (
            f'<select aria-label="{words("game.untitled")}" autocomplete="off"'
            f' data-each="{GAMES_PER_FILE}"{data("files", files)}>{choices}</select>'
        )
        # Only what stands in the page is converted with its extensions and references.
        kept = "".join(
            f'<template data-game="{index}">{here.html(record)}</template>'
            for index, record in enumerate(() if games.file else records)
            if _needs_page(record)
        )
    return f'<div class="ck-panel">{chooser}{here.html(records[0])}{kept}</div>'


def _url(text: str, writer: Writer) -> str:
    return writer.attach(text) or f"data:application/json,{quote(text)}"


def _needs_page(record: Record) -> bool:
    nodes = [record.root]
    for node in nodes:
        nodes += node.children
    return any(may_need_page(read_notes(f"{n.intro} {n.comment}").words) for n in nodes)
