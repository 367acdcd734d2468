"""The site's chapters and what each asks, for progress, review and the ticks in the menu."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace

from ..blocks.items import Entry
from ..html.needs import Need
from ..html.writer import Cards
from .assets import attachment_name


@dataclass(frozen=True)
class Chapter:
    title: str
    url: str
    """From the top of the site."""
    source: str
    items: list[Entry]
    cards: Cards


def chapter_of(
    title: str, url: str, source: str, items: list[Entry], cards: Cards, locked: bool
) -> Chapter:
    """The list of chapters is public, so it does not quote a page that has a password."""
    if locked:
        items, cards = [replace(item, text=title, locked=True) for item in items], {}
    return Chapter(title, url, source, items, cards)


def course_json(
    chapters: Iterable[Chapter], needs: Need, publish: Callable[[str, bytes], object]
) -> str:
    """If the site `needs` cards, each chapter names a file of its own, which goes to `publish`."""

    def written(chapter: Chapter) -> dict[str, object]:
        file = ""
        if Need.CARDS in needs and chapter.cards:
            content = json.dumps(chapter.cards).encode()
            publish(name := attachment_name(content), content)
            file = f"../{name}"
        return asdict(replace(chapter, cards={})) | {"cards": file}

    return json.dumps([written(chapter) for chapter in chapters if chapter.items])
