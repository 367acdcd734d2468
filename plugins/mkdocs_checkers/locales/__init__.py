"""The sentences that a reader sees, from gettext catalogues. `web/page/words.js` is its twin."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol

from checkers_rules.diagram.glossary import Glossary
from checkers_rules.memo import Memo
from checkers_rules.phrases import Phrase, phrase

from ..faults import Fault
from .files import Source, is_english, locale_of, shipped
from .reading import PLACEHOLDER, Sentence, english, translations

_ENGLISH = Locale("en", "GB")
_CAPTION = "caption."
# A language that lists no words for captions is still read in those that its boards show.
_ALSO_IN_CAPTIONS = ("side.black", "side.white", "side.red", "board.turn")


@dataclass(frozen=True, eq=False)
class Words:
    locale: Locale
    entries: dict[str, Sentence]
    terms: dict[str, list[str]]
    """What a `Glossary` of the language is made from."""
    faults: tuple[Fault, ...] = ()

    def __call__(self, code: str, **values: object) -> str:
        """A sentence as HTML."""
        return escape(self.told(phrase(code, **values))) if values else self._fixed[code]

    @cached_property
    def _fixed(self) -> Memo[str, str]:
        return Memo(lambda code: escape(self.told(phrase(code))))

    @property
    def themes(self) -> dict[str, str]:
        """The name of each theme that `checkers_rules.puzzles` computes."""
        themes = (code.split(".")[-1] for code in self.entries if code.startswith("html.theme."))
        return {theme: self.told(phrase(f"html.theme.{theme}")) for theme in themes}

    def told(self, said: Phrase) -> str:
        """A sentence as plain text."""
        entry, values = self.entries[said["code"]], said["values"]
        if isinstance(entry, dict):
            count: Any = values["count"]
            entry = entry.get(self.locale.plural_form(count), entry["other"])
        return PLACEHOLDER.sub(lambda found: self._written(values[found[1]], found[2]), entry)

    def _written(self, value: Any, style: str | None) -> str:
        if isinstance(value, list):
            value = format_list(value, "or", self.locale)
        elif isinstance(value, dict):
            value = self.told(Phrase(code=value["code"], values=value["values"]))
        if style == "number":
            return str(value).replace(".", get_decimal_symbol(self.locale))
        return str(value).lower() if style == "lower" else str(value)

    @cached_property
    def glossary(self) -> Glossary | None:
        return Glossary(self.terms) if self.terms else None


@lru_cache(maxsize=64)
def catalogue(red: bool = False, language: str = "en", own: Sequence[Source] = ()) -> Words:
    """The sentences in a language: a site's `own`, else ours, else the English ones.

    With `red`, that is what the first player is called.
    """
    sources, locale = [*shipped(language), *own], locale_of(language) or _ENGLISH
    given: dict[str, Sentence] = {}
    faults: list[Fault] = []
    faulty: set[str] = set()
    for source in sources:
        found = translations(source, locale)
        given |= found.entries
        faults += found.faults
        faulty |= found.faulty
    if not is_english(language) and (missing := sorted(english().keys() - given.keys() - faulty)):
        faults.append(_missing(missing, sources[-1].name) if sources else _unknown(language))
    entries = {
        code: text for code, text in (english() | given).items() if not code.startswith(_CAPTION)
    }
    for noun in ("side", "man", "king") if red else ():
        entries[f"{noun}.black"] = entries[f"{noun}.red"]
    spoken = locale if sources and not is_english(language) else _ENGLISH
    return Words(spoken, entries, _terms(given), tuple(faults))


def _missing(codes: Sequence[str], file: str) -> Fault:
    named = ", ".join(codes[:5]) + ", ..." * (len(codes) > 5)
    return Fault(0, f"English stands in for what is not translated ({len(codes)}): {named}", file)


def _unknown(language: str) -> Fault:
    cause = f"the boards stay English; `checkers catalogue {language}` prints a file to translate"
    return Fault(0, cause, f"{language}.po", advice=True)


def _terms(given: dict[str, Sentence]) -> dict[str, list[str]]:
    terms: dict[str, list[str]] = {}
    for code, text in given.items():
        if code.startswith(_CAPTION) or code in _ALSO_IN_CAPTIONS:
            ways = re.split(r"\s*[,\uff0c]\s*", PLACEHOLDER.sub(r"{\1}", str(text)))
            terms.setdefault(str(english()[code]), []).extend(ways)
    return terms
