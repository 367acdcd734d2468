"""A game's score sheet: its moves, with their marks, comments, diagrams and variations."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from urllib.parse import quote

from checkers_rules import Position, Side
from checkers_rules.pdn import Record, write_game
from checkers_rules.pdn.signs import DIAGRAMS, MARKS, meaning_of
from checkers_rules.protocol.studies import Place, study_of, title_of

from ..board import Board
from ..locales import Words
from ..settings import Settings
from .board import picture_html
from .comments import comment_html
from .controls import score_sheet
from .tags import data

_UNSEEN = ("after", "children", "counted", "start", "shapes")
_DIAGRAM = re.compile(r" ?(?<!`)\[#\](?!\(\S+\))")


def title_html(record: Record, words: Words) -> str:
    title = title_of(record)
    return escape(words.told(title)) if title else ""


@dataclass(frozen=True)
class Sheets:
    """Writes sheets. `inline` converts with a page's extensions, and is never for a file."""

    settings: Settings
    inline: Callable[[str], str] | None = None
    top: Side = Side.BLACK
    numbers: bool | None = None

    def html(self, record: Record) -> str:
        places, words = study_of(record)["places"], self.settings.words
        root = places[0]
        result = record.result if record.result not in (None, "*") else ""
        moves = "\n".join(self._line(places, root))
        pdn = quote(write_game(record), safe="/:,.", errors="replace")
        return (
            f'<div class="ck-sheet"{_data(root)}>'
            f'<p class="ck-title">{title_html(record, words)}</p>'
            f"{score_sheet(words, f'{self._after(root)} {moves} <b>{escape(result)}</b>')}"
            # In single quotes, or mkdocs-print-site-plugin would take it for a link to a page.
            f'<a download="{words("game.file")}.pdn"'
            f" href='data:text/plain;charset=utf-8,{pdn}'>"
            f"{words('html.do.pdn')}</a></div>"
        )

    def _line(self, places: Sequence[Place], parent: Place) -> Iterator[str]:
        """The moves after `parent`, as `sheet.js` writes them in a study."""
        numbered = False
        while parent["children"]:
            index, *others = parent["children"]
            place = places[index]
            before = self._remarks(place.get("intro", ""), parent)
            if "move" in place:
                turn, reply = divmod(parent["counted"], 2)
                number = f"{turn + 1}{'...' if reply else '.'} "
                number *= not (reply and numbered and not before)
                signs = "".join(f" {sign}" for _, sign, _ in place.get("signs", ()) if sign)
                label = escape(f"{number}{place['move']['text']}{place.get('mark', '')}{signs}")
            else:
                label = self.settings.words("game.new-position")
            yield (
                f'{before}<button type="button" tabindex="-1"'
                f' data-id="{index}"{self._meanings(place)}{_data(place)}>{label}</button>'
            )
            yield (after := self._after(place))
            for other in others:
                variation = "\n".join(self._line(places, {**parent, "children": [other]}))
                yield f'<div class="ck-variation">{variation}</div>'
            numbered = "move" in place and not (others or after)
            parent = place

    def _meanings(self, place: Place) -> str:
        """A `title` that puts a move's signs into words."""
        if "mark" not in place and "signs" not in place:
            return ""
        meanings = [meaning_of(MARKS.get(place.get("mark", ""), 0))]
        meanings += (meaning for _, sign, meaning in place.get("signs", ()) if sign)
        told = " ".join(map(self.settings.words.told, filter(None, meanings)))
        return told and f' title="{escape(told)}"'

    def _after(self, place: Place) -> str:
        """A move's comment, after the meanings of its marks that have no sign."""
        signs = place.get("signs", ())
        told = (self.settings.words.told(said) for _, sign, said in signs if said and not sign)
        text = place.get("comment", "") + "[#]" * any(nag in DIAGRAMS for nag, _, _ in signs)
        return self._remarks(text, place, "".join(f"<i>{escape(each)}</i> " for each in told))

    def _remarks(self, text: str, place: Place, meanings: str = "") -> str:
        if not (text or meanings):
            return ""
        text, diagrams = _DIAGRAM.subn("", text)
        html = (meanings + comment_html(text.strip(), self.inline)).strip()
        comment = html and f'<span class="ck-comment">{html}</span> '
        return comment + (self._diagram(place) if diagrams else "")

    def _diagram(self, place: Place) -> str:
        position = Position.from_fen(place["move"]["fen"] if "move" in place else place["start"])
        paths = tuple(path for _, path in place.get("shapes", ()))
        marks = tuple(path[0] for path in paths if len(path) == 1)
        board = Board(position, position.turn, self.top, numbers=self.numbers)
        return picture_html(replace(board, arrows=paths, marks=marks), self.settings)


def _data(place: Place) -> str:
    """The place, without what the sheet itself says."""
    move = data("move", place["move"]) if "move" in place else ""
    return move + data("place", {name: place.get(name) for name in _UNSEEN if name in place})
