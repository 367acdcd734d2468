"""The sentences that a reader sees, from gettext catalogues. `web/page/words.js` is its twin."""

from __future__ import annotations

from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.messages.pofile import read_po

from checkers_rules.phrases import Phrase, phrase

Entry = str | dict[str, str]
"""A sentence, or its forms by Unicode's plural categories."""


class Words:
    def __init__(self, locale: Locale, entries: dict[str, Entry]) -> None:
        self.locale, self.entries = locale, entries

    def __call__(self, code: str, **values: object) -> str:
        """A sentence as HTML."""
        return escape(self.told(phrase(code, **values)))

    @property
    def themes(self) -> dict[str, str]:
        """The name of each theme that `checkers_rules.puzzles` computes."""
        themes = (code.split(".")[-1] for code in self.entries if code.startswith("html.theme."))
        return {theme: self.told(phrase(f"html.theme.{theme}")) for theme in themes}

    def told(self, said: Phrase) -> str:
        """A sentence as plain text."""
        entry, values = self.entries[said["code"]], dict[str, Any](said["values"])
        if isinstance(entry, dict):
            entry = entry[self.locale.plural_form(values["count"])]
        for name, value in values.items():
            if isinstance(value, list):
                values[name] = format_list(value, "or", self.locale)
            elif isinstance(value, dict):
                values[name] = self.told(Phrase(code=value["code"], values=value["values"]))
        return entry.format_map(values)


@cache
def catalogue(red: bool = False) -> Words:
    """The English sentences. With `red`, that is what the first player is called."""
    with Path(__file__).with_name("en.po").open("rb") as file:
        messages = read_po(file)
    entries: dict[str, Entry] = {
        str(each.context): (
            each.id if isinstance(each.id, str) else {"one": each.id[0], "other": each.id[1]}
        )
        for each in messages
        if each.context
    }
    for noun in ("side", "man", "king") if red else ():
        entries[f"{noun}.black"] = entries[f"{noun}.red"]
    return Words(Locale.parse(messages.locale), entries)
