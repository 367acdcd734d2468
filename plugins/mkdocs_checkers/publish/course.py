"""The site's chapters and what each asks, for the progress block and the ticks in the menu."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

from ..blocks.items import Entry


@dataclass(frozen=True)
class Chapter:
    title: str
    url: str
    """From the top of the site."""
    source: str
    items: list[Entry]


def chapter_of(title: str, url: str, source: str, items: list[Entry], locked: bool) -> Chapter:
    """The list of chapters is public, so it does not quote a page that has a password."""
    if locked:
        items = [replace(item, text=title, locked=True) for item in items]
    return Chapter(title, url, source, items)


def course_json(chapters: Iterable[Chapter]) -> str:
    return json.dumps([asdict(chapter) for chapter in chapters if chapter.items])
