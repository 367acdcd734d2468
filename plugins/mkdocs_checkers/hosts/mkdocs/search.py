"""What search plugins find: a library's players, but no widget and no test's paper.

They would index every answer, and be slow to do it.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ...locales import Words
from ...page.paper import ANSWERS, OFFER
from ...page.testing import PAPER
from ...page.write import FIGURE, Widget
from ...publish.sources import has_password

_GAP = "<!--\ufdd0{}\ufdd2-->"
_UP_TO = "[^/]*+(?:/(?!{0}>)[^/]*+)*+/{0}>".format  # an end tag; `.*?` is much slower
_HIDDEN = re.compile(
    f"({FIGURE}{_UP_TO('figure')}|{ANSWERS}{_UP_TO('aside')}|{OFFER}{_UP_TO('div')}|{PAPER}(?s:.*))"
)
_PLAIN = str.maketrans("ØøŁłĐđ", "OoLlDd")  # Unicode does not take these apart.
_MOST_PLAYERS = 2000  # Every page downloads the index, so the others share one entry.

IndexEntry = dict[str, str]
Players = Mapping[str, int]
"""The number of games that a library has of each, the busiest first."""


def hide(html: str) -> tuple[str, list[str]]:
    """`html` with a comment in the place of each widget and of the answers, and what they hid."""
    parts = _HIDDEN.split(html)
    widgets = parts[1::2]
    parts[1::2] = map(_GAP.format, range(len(widgets)))
    return "".join(parts), widgets


def restore(html: str, widgets: list[str]) -> str:
    return re.sub(_GAP.format("([0-9]+)"), lambda gap: widgets[int(gap[1])], html)


def player_entries(page: Any, widgets: Sequence[Widget], words: Words) -> Iterator[IndexEntry]:
    """What leads a search to each player's games, if it may find that page of MkDocs'."""
    libraries = [widget.players for widget in widgets if widget.players is not None]
    options = page.meta.get("search")
    excluded = isinstance(options, dict) and options.get("exclude")
    if libraries and not (excluded or has_password(page)):
        title = escape(unescape(str(page.title)), quote=False)
        # Results are grouped under their page, which has no entry if it has no words.
        yield {"location": page.url, "title": title, "text": ""}
        for number, players in enumerate(libraries, 1):
            yield from _entries(players, f"{page.url}#player{number if number > 1 else ''}=", words)


def add_entries(site: Path, entries: Sequence[IndexEntry]) -> None:
    path = site / "search/search_index.json"
    if entries and path.is_file():
        index = json.loads(path.read_bytes())
        known = {entry["location"] for entry in index["docs"]}  # A dirty build keeps the last's.
        index["docs"] += (entry for entry in entries if entry["location"] not in known)
        path.write_text(json.dumps(index, separators=(",", ":")), encoding="utf-8")


def players_html(libraries: Sequence[Players]) -> str:
    """The players as unseen text, for a host whose index we cannot add to."""
    names = [name for library in libraries for name in library]
    return f"<p hidden>{_words_of(names)}</p>" if names else ""


def _entries(players: Players, place: str, words: Words) -> Iterator[IndexEntry]:
    names = list(players)
    for name in names[:_MOST_PLAYERS]:
        games = words("html.player-games", count=players[name])
        plain = "" if _unaccented(name) == name else f" · {escape(_unaccented(name))}"
        title = escape(name, quote=False)
        yield {"location": place + quote(name, safe=""), "title": title, "text": games + plain}
    if others := names[_MOST_PLAYERS:]:
        yield {"location": place, "title": words("html.more-players"), "text": _words_of(others)}


def _words_of(names: Sequence[str]) -> str:
    text = " ".join(names)
    return " ".join(dict.fromkeys(re.findall(r"\w\w+", f"{text} {_unaccented(text)}")))


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).translate(_PLAIN)
