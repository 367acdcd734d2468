"""A game viewer: a board, and the game's moves with their comments and variations."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import count
from urllib.parse import quote

from checkers_rules import Side, protocol
from checkers_rules.pdn import Node, Record, write_game

from ..locales import Words
from .html import data

Attach = Callable[[str], str]
"""Publishes JSON text beside the page's assets, and returns its URL relative to them."""

GAMES_PER_FILE = 25


def panel_html(records: Sequence[Record], first_move: int, attach: Attach, words: Words) -> str:
    """The first game's sheet. With more games, a chooser whose sheets are fetched when wanted."""
    chooser = ""
    if len(records) > 1:
        files = [
            attach(json.dumps([_sheet(each, words) for each in records[at : at + GAMES_PER_FILE]]))
            for at in range(0, len(records), GAMES_PER_FILE)
        ]
        choices = "".join(
            f"<option>{number}. {_title(record, words) or words('html.game')}</option>"
            for number, record in enumerate(records, 1)
        )
        chooser = (
            f'<select aria-label="{words("html.game")}" autocomplete="off"'
            f' data-each="{GAMES_PER_FILE}"{data("files", files)}>{choices}</select>'
        )
    return f'<div class="ck-panel">{chooser}{_sheet(records[0], words, first_move)}</div>'


def _title(record: Record, words: Words) -> str:
    def tag(name: str) -> str:
        value = record.tags.get(name, "").strip()
        return "" if value in ("?", "-", name) else value

    black, white = tag("Black"), tag("White")
    both = words("html.players", black=black, white=white)
    players = both if black and white else escape(black or white)
    return " · ".join(filter(None, (players, escape(tag("Event")))))


def _sheet(record: Record, words: Words, first_move: int = 1) -> str:
    root = record.root
    title = _title(record, words)
    result = record.result if record.result not in (None, "*") else ""
    ply = 2 * (first_move - 1) + (root.position.turn is Side.WHITE)
    moves = "\n".join(_line(root, 0, ply, count(1), words))
    pdn = quote(write_game(record), safe="/:,.", errors="replace")
    return (
        f'<div class="ck-sheet" data-start="{root.position.fen()}"><p class="ck-title">{title}</p>'
        f'<div class="ck-score-sheet" role="group" aria-label="{words("html.moves")}" tabindex="0">'
        f"{_comment(root.comment)} {moves} <b>{escape(result)}</b></div>"
        # In single quotes, or mkdocs-print-site-plugin would take it for a link to a page.
        f"<a download=\"game.pdn\" href='data:text/plain;charset=utf-8,{pdn}'>"
        f"{words('html.do.pdn')}</a></div>"
    )


def _line(
    parent: Node,
    parent_id: int,
    ply: int,
    ids: Iterator[int],
    words: Words,
    first: Node | None = None,
) -> Iterator[str]:
    """The moves after `parent`: its main line with variations, or the one that `first` opens."""
    numbered = False
    while parent.children:
        node, *others = [first] if first else parent.children
        node_id, first = next(ids), None
        label, content = words("html.new-position"), f' data-start="{node.position.fen()}"'
        if node.move:
            number = f"{ply // 2 + 1}{'...' if ply % 2 else '.'} " * (not (ply % 2 and numbered))
            label = escape(f"{number}{node.move}{node.annotation}")
            content = data("move", protocol.describe_move(parent.position, node.move))
        yield (
            f'{_comment(node.intro)}<button type="button" tabindex="-1" data-id="{node_id}"'
            f' data-after="{parent_id}"{content}>{label}</button>'
        )
        yield _comment(node.comment)
        for other in others:
            variation = "\n".join(_line(parent, parent_id, ply, ids, words, other))
            yield f'<div class="ck-variation">{variation}</div>'
        numbered = not (others or node.comment or node.move is None)
        ply = ply + 1 if node.move else node.position.turn is Side.WHITE
        parent, parent_id = node, node_id


def _comment(text: str) -> str:
    return f'<span class="ck-comment">{escape(text)}</span> ' if text else ""
