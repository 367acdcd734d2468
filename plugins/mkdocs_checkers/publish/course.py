"""The site's chapters and what each asks, for progress, review and the ticks in the menu."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from ..blocks.items import Entry
from ..html.needs import Need
from ..html.writer import json_name
from ..page.write import Widget

ATTACHMENTS = "data"
"""The folder, among our assets, of the files that blocks publish."""


class Chapter(NamedTuple):
    title: str
    url: str
    """From the top of the site."""
    source: str
    widgets: Sequence[Widget]
    locked: bool
    """Whether it has a password. The course is public, so it quotes nothing of such a page."""


def course_json(chapters: Iterable[Chapter], needs: Need, files: dict[str, bytes]) -> bytes:
    """If the site `needs` cards, each chapter names a file of its own, which joins `files`."""
    listed = []
    for title, url, source, widgets, locked in chapters:
        entries = [entry for widget in widgets for entry in widget.entries]
        # Of an item that a page asks twice, the first comes back.
        cards = {key: card for widget in reversed(widgets) for key, card in widget.cards.items()}
        if locked:
            entries, cards = [replace(entry, text=title, locked=True) for entry in entries], {}
        file = attach(json.dumps(cards).encode(), files) if cards and Need.CARDS in needs else ""
        if items := list(map(_listed, entries)):
            chapter = {"title": title, "url": url, "source": source, "items": items, "cards": file}
            listed.append(chapter)
    return json.dumps(listed).encode()


def _listed(entry: Entry) -> dict[str, object]:
    """As in a reader's records, a game that need not be named has no field."""
    return {name: value for name, value in asdict(entry).items() if value or name != "variant"}


def attach(content: bytes, files: dict[str, bytes]) -> str:
    """Add JSON to the `files` that the site will serve, and give its URL from the scripts."""
    files[name := f"{ATTACHMENTS}/{json_name(content)}"] = content
    return f"../{name}"
