"""A game viewer: a board, and the game's moves with their comments and variations."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from html import escape
from urllib.parse import quote

from checkers_rules.pdn import Record, write_game
from checkers_rules.protocol.studies import Place, study_of, title_of

from ..locales import Words
from .html import Attach, data

GAMES_PER_FILE = 25
_UNSEEN = ("after", "children", "counted", "start", "shapes")
# Old books star a move, as in 11-15*, so only a star before a word opens an emphasis.
_EMPHASIS = re.compile(r"(?<![\w*])(\*\*?)([^\s*](?:[^*]*[^\s*])?)\1(?![\w*])")


def panel_html(records: Sequence[Record], attach: Attach, words: Words) -> str:
    """The first game's sheet. With more games, a chooser whose sheets are fetched when wanted."""
    chooser = ""
    if len(records) > 1:
        files = [
            _url(
                json.dumps([_sheet(each, words) for each in records[at : at + GAMES_PER_FILE]]),
                attach,
            )
            for at in range(0, len(records), GAMES_PER_FILE)
        ]
        choices = "".join(
            f"<option>{number}. {_title(record, words) or words('game.untitled')}</option>"
            for number, record in enumerate(records, 1)
        )
        chooser = (
            f'<select aria-label="{words("game.untitled")}" autocomplete="off"'
            f' data-each="{GAMES_PER_FILE}"{data("files", files)}>{choices}</select>'
        )
    return f'<div class="ck-panel">{chooser}{_sheet(records[0], words)}</div>'


def _url(text: str, attach: Attach) -> str:
    return attach(text) or f"data:application/json,{quote(text)}"


def _title(record: Record, words: Words) -> str:
    title = title_of(record)
    return escape(words.told(title)) if title else ""


def _sheet(record: Record, words: Words) -> str:
    places = study_of(record)["places"]
    root = places[0]
    result = record.result if record.result not in (None, "*") else ""
    moves = "\n".join(_line(places, root, words))
    pdn = quote(write_game(record), safe="/:,.", errors="replace")
    return (
        f'<div class="ck-sheet"{_data(root)}><p class="ck-title">{_title(record, words)}</p>'
        f'<div class="ck-score-sheet" role="group" aria-label="{words("html.moves")}" tabindex="0">'
        f"{_comment(root.get('comment'))} {moves} <b>{escape(result)}</b></div>"
        # In single quotes, or mkdocs-print-site-plugin would take it for a link to a page.
        f"<a download=\"game.pdn\" href='data:text/plain;charset=utf-8,{pdn}'>"
        f"{words('html.do.pdn')}</a></div>"
    )


def _line(places: Sequence[Place], parent: Place, words: Words) -> Iterator[str]:
    """The moves after `parent`, as `sheet.js` writes them in a study."""
    numbered = False
    while parent["children"]:
        index, *others = parent["children"]
        place, label = places[index], words("game.new-position")
        if "move" in place:
            turn, reply = divmod(parent["counted"], 2)
            number = f"{turn + 1}{'...' if reply else '.'} " * (not (reply and numbered))
            signs = "".join(f" {sign}" for _, sign in place.get("signs", ()))
            label = escape(f"{number}{place['move']['text']}{place.get('mark', '')}{signs}")
        yield (
            f'{_comment(place.get("intro"))}<button type="button" tabindex="-1"'
            f' data-id="{index}"{_data(place)}>{label}</button>'
        )
        yield _comment(place.get("comment"))
        for other in others:
            variation = "\n".join(_line(places, {**parent, "children": [other]}, words))
            yield f'<div class="ck-variation">{variation}</div>'
        numbered = "move" in place and not (others or place.get("comment"))
        parent = place


def _data(place: Place) -> str:
    """The place, without what the sheet itself says."""
    move = data("move", place["move"]) if "move" in place else ""
    return move + data("place", {name: place.get(name) for name in _UNSEEN if name in place})


def _comment(text: str | None) -> str:
    html = _EMPHASIS.sub(_emphasised, escape(text or ""))
    return html and f'<span class="ck-comment">{html}</span> '


def _emphasised(found: re.Match[str]) -> str:
    tag = "em" if found[1] == "*" else "strong"
    return f"<{tag}>{found[2]}</{tag}>"
