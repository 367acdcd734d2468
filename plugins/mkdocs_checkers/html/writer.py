"""What a block is given to write its HTML with."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from html import escape
from typing import Any

from ..board import Board
from ..locales import Words
from ..prover import Prover
from ..settings import Settings

Inline = Callable[[str], str]
"""Converts Markdown with the page's own extensions and references."""
Publish = Callable[[str, bytes], str]
"""Has a file served at a path that changes with its bytes, and gives its URL from the scripts.

That is empty if the page cannot have the file.
"""
Cards = dict[str, dict[str, Any]]
"""What review needs to ask each item again, by its key: its `html`, and any data."""


@dataclass(frozen=True)
class Writer:
    settings: Settings
    inline: Inline
    publish: Publish
    prover: Prover
    figure: str
    """The id of the block's figure."""
    number: int
    """The number that the block's first question has in print."""
    cards: Cards = field(default_factory=dict)

    @property
    def words(self) -> Words:
        return self.settings.words

    def attach(self, text: str) -> str:
        """As `publish`, for JSON."""
        return self.publish(*json_file(text))

    def card(self, key: str, html: str, **data: object) -> str:
        """Gives back the HTML of a question or exercise, and notes it for review."""
        self.cards.setdefault(key, {"html": html, **data})
        return html

    def caption(self, board: Board, tag: str = "figcaption") -> str:
        lines = [self.inline(board.caption)] if board.caption else []
        lines += map(escape, board.notes)
        return f"<{tag}>{'<br>'.join(lines)}</{tag}>" if lines else ""


def json_file(text: str) -> tuple[str, bytes]:
    return json_name(content := text.encode()), content


def json_name(content: bytes) -> str:
    return f"{sha256(content).hexdigest()[:16]}.json"


def paper_answer(answer: str, basis: str, why: str) -> str:
    return f"{answer} <small>{basis}</small> <span>{why}</span>"
