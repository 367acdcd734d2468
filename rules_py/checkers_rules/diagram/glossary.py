"""Captions in another language. Their set phrases are put into English, to be read as any other.

>>> spanish = Glossary({"white": ["blancas"], "the": ["las"], "{side} to move": ["juegan {side}"]})
>>> with captions_in(spanish):
...     in_english("Juegan las Blancas.")
'white to move.'
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from itertools import product

_SIDES = ("black", "white", "red")
_SIDE = "|".join(_SIDES)
_GAP = r"(?:[*_]|[^\S\n])"
_GAPS = f"{_GAP}++"
_RANK_FIRST = re.compile(
    rf"\b(?:the )?(men|man|kings?|pieces)(?: of)? ({_SIDE})\b(?! (?:to|plays)\b)"
)
# "Ganan las blancas" names the winner last, unless that word begins something else.
_VERB_FIRST = re.compile(
    rf"\b(wins|draws) ({_SIDE})\b(?! ?:| (?:to|plays|has|men|man|kings?|pieces)\b)"
)
_INITIAL = r"(?= ?[^\W\d]?[0-9])"  # "N:" names a side only before its squares.


class Glossary:
    """For English words and phrases, the ways in which a language says them.

    A phrase may hold ``{side}``, which is any word for a side, with its article. Between such a
    phrase's words may stand one for "now", "here" or "pieces", as in "Weiss ist jetzt am Zug".
    A word may be a choice, as ``juega/juegan`` is, and one in square brackets may be left out.
    """

    def __init__(self, terms: Mapping[str, Sequence[str]]) -> None:
        english = {
            plain: term.lower()
            for term, ways in terms.items()
            for way in ways
            for plain in _spelt_out(_plain(way))
            if plain not in ("", "{side}")
        }
        self._english = english
        articles = [way for way, term in english.items() if term == "the"]
        names = [way for way, term in english.items() if term in _SIDES]
        initials = [way for way in english if len(way) == 2 and way.endswith(":")]
        self._side = re.compile(rf"(?:{_any(articles)}{_GAP}*+)?({_any(names)})")
        asides = _any([way for way, term in english.items() if term in ("now", "here", "pieces")])
        loose = f",?{_GAP}++(?:(?:{_any(articles)}{_GAP}++)?{asides}{_GAP}++)?"
        self._ways = sorted((way for way in english if way not in names), key=len, reverse=True)
        # A group for each way, whose number tells which was said.
        groups = "|".join(
            f"({_pattern(way, loose if '{side}' in way else _GAPS)})" for way in self._ways
        )
        self._said = re.compile(rf"(?<![^\W\d_])(?:{groups or '(?!)'})")
        self._spoken = re.compile(_any([*names, *set(initials) - {"b:", "w:"}]))

    def is_spoken_in(self, text: str) -> bool:
        """Whether `text` names a side in this language."""
        return bool(self._spoken.search(_plain(text)))

    def says(self, term: str, text: str) -> bool:
        """Whether `text` holds one of this language's ways to say an English `term`."""
        return term in map(self._term, self._said.finditer(_plain(text)))

    def translate(self, text: str) -> str:
        """`text` in lower case. If it names no side in this language, it may be English."""
        if not self.is_spoken_in(text):
            return text.lower()
        plain = self._side.sub(lambda found: self._english[_spaced(found[1])], _plain(text))
        plain = self._said.sub(self._term, plain)
        return _RANK_FIRST.sub(r"\2 \1", _VERB_FIRST.sub(r"\2 \1", plain))

    def _term(self, found: re.Match[str]) -> str:
        assert found.lastindex
        term = self._english[self._ways[found.lastindex - 1]]
        side = re.search(_SIDE, found[0])
        return term.replace("{side}", side[0]) if side else term


_glossary: ContextVar[Glossary | None] = ContextVar("glossary", default=None)


@contextmanager
def captions_in(glossary: Glossary | None) -> Iterator[None]:
    """Within this, whatever reads a caption knows the glossary's language as well as English."""
    token = _glossary.set(glossary)
    try:
        yield
    finally:
        _glossary.reset(token)


def current_glossary() -> Glossary | None:
    return _glossary.get()


def in_english(text: str) -> str:
    """The words of a caption in lower case, line for line."""
    return _translated(glossary, text) if (glossary := _glossary.get()) else text.lower()


_translated = lru_cache(maxsize=2048)(Glossary.translate)  # Several readers look at each passage.


def _plain(text: str) -> str:
    """Without capitals and accents, which people leave out."""
    parts = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return re.sub("[\u0300-\u036f]", "", parts)


def _spelt_out(way: str) -> Iterator[str]:
    choices = [word.strip("[]").split("/") + [""] * word.startswith("[") for word in way.split()]
    return (" ".join(filter(None, words)) for words in product(*choices))


def _spaced(said: str) -> str:
    return re.sub(f"{_GAP}+", " ", said)


def _any(ways: Sequence[str]) -> str:
    """A pattern for whole words, the longest first."""
    patterns = [_pattern(way, _GAPS) for way in sorted(ways, key=len, reverse=True)]
    return rf"(?:(?<![^\W\d_])(?:{'|'.join(patterns)}))" if ways else "(?!)"


def _pattern(way: str, gap: str) -> str:
    """A number may touch its end, as in D14."""
    words = gap.join(map(re.escape, way.split(" "))).replace(r"\{side\}", f"(?:{_SIDE})")
    return words + (_INITIAL if way.endswith(":") else r"(?![^\W\d_])")
