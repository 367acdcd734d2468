"""A game viewer's panel: a sheet, and a chooser if there are more games."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import quote

from checkers_rules.pdn import Record
from checkers_rules.pdn.notes import read_notes

from ...html.comments import may_need_page
from ...html.sheet import Sheets, title_html
from ...html.tags import Attach, data
from ...settings import Settings
from .read import Games

GAMES_PER_FILE = 25


def panel_html(
    games: Games, settings: Settings, attach: Attach, inline: Callable[[str], str]
) -> str:
    """The first game's sheet. With more games, a chooser whose sheets are fetched when wanted."""
    records, words = games.records, settings.words
    here = sheets_for(games, settings, inline)
    fetched = replace(here, inline=None)
    chooser = kept = ""
    if len(records) > 1:
        files = [
            _url(json.dumps(list(map(fetched.html, records[at : at + GAMES_PER_FILE]))), attach)
            for at in range(0, len(records), GAMES_PER_FILE)
        ]
        choices = "".join(
            f"<option>{number}. {title_html(record, words) or words('game.untitled')}</option>"
            for number, record in enumerate(records, 1)
        )
        chooser = (
            f'<select aria-label="{words("game.untitled")}" autocomplete="off"'
            f' data-each="{GAMES_PER_FILE}"{data("files", files)}>{choices}</select>'
        )
        # Only what stands in the page is converted with its extensions and references.
        kept = "".join(
            f'<template data-game="{index}">{here.html(record)}</template>'
            for index, record in enumerate(() if games.from_file else records)
            if _needs_page(record)
        )
    return f'<div class="ck-panel">{chooser}{here.html(records[0])}{kept}</div>'


def sheets_for(games: Games, settings: Settings, inline: Callable[[str], str]) -> Sheets:
    board = games.board
    return Sheets(settings, None if games.from_file else inline, board.top, board.numbers)


def _url(text: str, attach: Attach) -> str:
    return attach(text) or f"data:application/json,{quote(text)}"


def _needs_page(record: Record) -> bool:
    nodes = [record.root]
    for node in nodes:
        nodes += node.children
    return any(may_need_page(read_notes(f"{n.intro} {n.comment}").words) for n in nodes)
