"""A game viewer: a board, and the game's moves with their comments and variations."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import count
from urllib.parse import quote

from checkers_rules import Side, protocol
from checkers_rules.pdn import Node, Record, write_game

from .html import data

Attach = Callable[[str], str]
"""Publishes JSON text beside the page's assets, and returns its URL relative to them."""

GAMES_PER_FILE = 25
_STEPS = {
    "first": ("First move", "M6 5v14M18 5l-8 7 8 7"),
    "back": ("Previous move", "M15 5l-7 7 7 7"),
    "next": ("Next move", "M9 5l7 7-7 7"),
    "last": ("Last move", "M18 5v14M6 5l8 7-8 7"),
}

STEPS_HTML = '<div class="ck-steps">{}</div>'.format(
    "".join(
        f'<button type="button" data-step="{step}" aria-label="{label}" title="{label}">'
        f'<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{icon}"/></svg></button>'
        for step, (label, icon) in _STEPS.items()
    )
)


def panel_html(records: Sequence[Record], first_move: int, attach: Attach) -> str:
    """The first game's sheet. With more games, a chooser whose sheets are fetched when wanted."""
    chooser = ""
    if len(records) > 1:
        files = [
            attach(json.dumps(list(map(_sheet, records[first : first + GAMES_PER_FILE]))))
            for first in range(0, len(records), GAMES_PER_FILE)
        ]
        choices = "".join(
            f"<option>{number}. {escape(' · '.join(_title(record)) or 'Game')}</option>"
            for number, record in enumerate(records, 1)
        )
        chooser = (
            f'<select aria-label="Game" autocomplete="off" data-each="{GAMES_PER_FILE}"'
            f"{data('files', files)}>{choices}</select>"
        )
    return f'<div class="ck-panel">{chooser}{_sheet(records[0], first_move)}</div>'


def _title(record: Record) -> list[str]:
    def tag(name: str) -> str:
        value = record.tags.get(name, "").strip()
        return "" if value in ("?", "-", name) else value

    players = " v ".join(filter(None, map(tag, ("Black", "White"))))
    return list(filter(None, (players, tag("Event"))))


def _sheet(record: Record, first_move: int = 1) -> str:
    root = record.root
    title = " · ".join(map(escape, _title(record)))
    result = record.result if record.result not in (None, "*") else ""
    ply = 2 * (first_move - 1) + (root.position.turn is Side.WHITE)
    moves = " ".join(_line(root, 0, ply, count(1)))
    pdn = quote(write_game(record), safe="/:,.", errors="replace")
    return (
        f'<div class="ck-sheet" data-start="{root.position.fen()}"><p class="ck-title">{title}</p>'
        '<div class="ck-score-sheet" role="group" aria-label="Moves" tabindex="0">'
        f"{_comment(root.comment)} {moves} <b>{escape(result)}</b></div>"
        f'<a download="game.pdn" href="data:text/plain;charset=utf-8,{pdn}">Download PDN</a></div>'
    )


def _line(
    parent: Node, parent_id: int, ply: int, ids: Iterator[int], first: Node | None = None
) -> Iterator[str]:
    """The moves after `parent`: its main line with variations, or the one that `first` opens."""
    numbered = False
    while parent.children:
        node, *others = [first] if first else parent.children
        node_id, first = next(ids), None
        yield _comment(node.intro) + _move(parent, parent_id, node, node_id, ply, numbered)
        yield _comment(node.comment)
        for other in others:
            variation = " ".join(_line(parent, parent_id, ply, ids, other))
            yield f'<div class="ck-variation">{variation}</div>'
        numbered = not (others or node.comment or node.move is None)
        ply = ply + 1 if node.move else node.position.turn is Side.WHITE
        parent, parent_id = node, node_id


def _move(parent: Node, parent_id: int, node: Node, node_id: int, ply: int, numbered: bool) -> str:
    if node.move is None:
        label, content = "New position", f' data-start="{node.position.fen()}"'
    else:
        number = f"{ply // 2 + 1}. " if ply % 2 == 0 else "" if numbered else f"{ply // 2 + 1}... "
        label = escape(f"{number}{node.move}{node.annotation}")
        content = data("move", protocol.describe_move(parent.position, node.move))
    return (
        f'<button type="button" tabindex="-1" data-id="{node_id}" data-after="{parent_id}"'
        f"{content}>{label}</button>"
    )


def _comment(text: str) -> str:
    return f'<span class="ck-comment">{escape(text)}</span> ' if text else ""
