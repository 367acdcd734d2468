"""Captions in another language. They are put into English, and then read and checked as any other.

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

_SIDES = ("black", "white", "red")
_SIDE = "|".join(_SIDES)
_GAP = r"(?:[*_]|[^\S\n])"
_RANK_FIRST = re.compile(
    rf"\b(?:the )?(men|man|kings?|pieces)(?: of)? ({_SIDE})\b(?! (?:to|plays)\b)"
)
# "Ganan las blancas" names the winner last, unless that word begins something else.
_VERB_FIRST = re.compile(
    rf"\b(wins|draws) ({_SIDE})\b(?! ?:| (?:to|plays|has|men|man|kings?|pieces)\b)"
)
# Many languages say "White plays" where English says "White to move".
_PLAYS = re.compile(
    rf"\b({_SIDE}) plays(?= ?(?:$|[.,;!)]|: ?[^\s0-9]|(?:and|here|now)\b))", re.MULTILINE
)
_INITIAL = r"(?= ?[^\W\d]?[0-9])"  # "N:" names a side only before its squares.


class Glossary:
    """For English words and phrases, the ways in which a language says them.

    A phrase may hold ``{side}``, which is any word for a side, with its article.
    """

    def __init__(self, terms: Mapping[str, Sequence[str]]) -> None:
        english = {
            plain: term.lower()
            for term, ways in terms.items()
            for way in ways
            if (plain := " ".join(_plain(way).split())) and plain != "{side}"
        }
        self._english = english
        articles = [way for way, term in english.items() if term == "the"]
        names = [way for way, term in english.items() if term in _SIDES]
        initials = [way for way in english if len(way) == 2 and way.endswith(":")]
        self._side = re.compile(rf"(?:{_any(articles)}{_GAP}*+)?({_any(names)})")
        self._others = re.compile(_any([way for way in english if way not in names]))
        self._spoken = re.compile(_any([*names, *set(initials) - {"b:", "w:"}]))

    def translate(self, text: str) -> str:
        """`text` in lower case. If it names no side in this language, it may be English."""
        if not self._spoken.search(plain := _plain(text)):
            return text.lower()
        plain = self._side.sub(lambda found: self._term(found[1]), plain)
        plain = self._others.sub(lambda found: self._term(found[0]), plain)
        plain = _VERB_FIRST.sub(r"\2 \1", plain)
        return _PLAYS.sub(r"\1 to move", _RANK_FIRST.sub(r"\2 \1", plain))

    def _term(self, said: str) -> str:
        said = re.sub(f"{_GAP}+", " ", said)
        if said in self._english:
            return self._english[said]
        side = re.findall(rf"\b(?:{_SIDE})\b", said)[0]
        return self._english[said.replace(side, "{side}")].replace("{side}", side)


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
    return glossary.translate(text) if (glossary := _glossary.get()) else text.lower()


def _plain(text: str) -> str:
    """Without capitals and accents, which people leave out."""
    parts = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return re.sub("[\u0300-\u036f]", "", parts)


def _any(ways: Sequence[str]) -> str:
    """A pattern for whole words, the longest first. A number may touch them, as in D14."""
    patterns = [
        f"{_GAP}++".join(map(re.escape, way.split(" "))).replace(r"\{side\}", f"(?:{_SIDE})")
        + (_INITIAL if way.endswith(":") else r"(?![^\W\d_])")
        for way in sorted(ways, key=len, reverse=True)
    ]
    return rf"(?:(?<![^\W\d_])(?:{'|'.join(patterns)}))" if ways else "(?!)"
