"""The site's chapters and what each asks, for the progress block and the ticks in the menu."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from ..blocks.items import Entry


@dataclass(frozen=True)
class Chapter:
    title: str
    url: str
    """From the top of the site."""
    source: str
    items: list[Entry]


def course_json(chapters: Iterable[Chapter]) -> str:
    return json.dumps([asdict(chapter) for chapter in chapters if chapter.items])
