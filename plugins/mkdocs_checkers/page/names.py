"""What a page calls its boards, such as "No. 1" or "The Bridge", and the board that a name fits."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from checkers_rules.reading.fences import Prose

from ..board import Board
from ..faults import cited
from .sections import SOLUTION, Section, bare

_KINDS = (
    "problem[ae]?|prob|diagram(?:a|me?)?|diag?|position|posicion|posicao|pos|stellung|aufgabe"
    "|exerci[sc]e|ejercicio|exercicio|ex|ue?bung|puzzle|ratsel|figur[ea]?|fig|abbildung|abb"
    "|example|exemple|ejemplo|exemplo|beispiel|study|etude|estudi?o|studie|ending|endgame"
    "|question|pregunta|questao|frage|game|parti(?:e|da)|board|test"
)
_SIGN = r"(?:n\.? ?[o°]|nr|num(?:ber|ero|mer)?)\.?|\#"
_NUMBER = r"[0-9]+(?:\.[0-9]+)?[a-z]?\b(?![-x][0-9])"
NAMED = re.compile(
    rf"(?<![\w&])(?:(?P<kind>{_KINDS}|{SOLUTION})\.? ?(?:{_SIGN})?|{_SIGN}) ?"
    rf"(?P<number>{_NUMBER}|(?<= )(?-i:[IVXL]+|[A-Z])\b)",
    re.IGNORECASE,
)
"""A number with a word or a sign, as in "Problem 3" and "#4"."""
COUNTED = re.compile(rf"[|( ]*(?P<number>{_NUMBER}) ?(?:[:|)\u2013\u2014-]|\.(?!\.)|$)")
"""A number alone that opens a line, as in a list or a table."""
_ANY_WORD = re.compile(rf"(?P<kind>[^\W\d]+) (?P<number>{_NUMBER})")
_BREAK = re.compile(r"[:;,()|\u2013\u2014]|\.(?! ?[0-9])| - ")
_BOLD = re.compile(r"(\*\*|__)(.+?)\1")


class Name(NamedTuple):
    """Its `key` is a number or else its words. Its `kind` tells "Problem 1" from "Diagram 1"."""

    text: str
    key: str
    kind: str = ""

    @staticmethod
    def numbered(found: re.Match[str]) -> Name:
        kind = found.groupdict().get("kind") or "no" * (found.re is NAMED)
        key = found["number"].lower().lstrip("0")
        return Name(found[0].strip(" |():."), key, kind[:3].lower())

    @staticmethod
    def worded(text: str) -> Name:
        return Name(
            text.strip(), " ".join(re.findall(r"\w+", text.casefold())).removeprefix("the ")
        )


class Fit(NamedTuple):
    """The blocks that a name fits, or else the `cause` that none does."""

    name: str
    blocks: Sequence[int] = ()
    cause: str = ""


class Names:
    def __init__(self, sections: Sequence[Section], boards: Mapping[int, Board]) -> None:
        self._labels: dict[str, list[tuple[Name, Sequence[int]]]] = {}
        self._numbered: set[int] = set()
        for section in sections:
            if section.solves:
                continue
            if within := [block for block in section.within if boards[block].drawn]:
                self._add(_names_in(section.title, alone=len(within) == 1), within)
            for block, line in _lines_beside(section):
                self._add(_opening_names(line), [block])
            for block in section.blocks:
                for text in (boards[block].caption, *boards[block].notes):
                    self._add(_names_in(bare(text)), [block])

    def _add(self, names: Iterable[Name], blocks: Sequence[int]) -> None:
        for name in names:
            self._labels.setdefault(name.key, []).append((name, blocks))
            if name.key[:1].isdigit():
                self._numbered.update(blocks)

    def worded(self, text: str) -> Iterator[Name]:
        """Each part of a text that is the name of some board in words."""
        names = map(Name.worded, [text, *_BREAK.split(text)])
        return (
            name for name in names if name.key in self._labels and re.search("[^0-9]", name.key)
        )

    def fit(self, name: Name, scope: Sequence[int]) -> Fit:
        """Boards in `scope` are preferred. If none of those has a number, they are counted."""
        found, within = self._labels.get(name.key, []), set(scope)
        near = [each for each in found if each[1][0] in within]
        counted = [block for place, block in enumerate(scope, 1) if str(place) == name.key]
        if counted and not near and self._numbered.isdisjoint(scope):
            return Fit(name.text, counted)
        found = near or found
        found = [each for each in found if each[0].kind == name.kind] or found
        if not found:
            return Fit(name.text, cause=f"no diagram on this page is called {cited(name.text)}")
        blocks = min((blocks for _, blocks in found), key=len)
        if any(blocks[0] not in others for _, others in found):
            cause = f"more than one diagram is called {cited(name.text)}; give each its own name"
            return Fit(name.text, cause=cause)
        return Fit(name.text, blocks)


def _names_in(title: str, alone: bool = True) -> Iterator[Name]:
    """Over a board that is not `alone`, as "Chapter 2" may be, only a sure name has a number."""
    parts = [title, *_BREAK.split(title)]
    numbered = [NAMED.match(part.strip()) for part in parts]
    if alone and not any(numbered):
        numbered = [COUNTED.match(title) or _ANY_WORD.match(title)]
    yield from map(Name.numbered, filter(None, numbered))
    yield from (name for name in map(Name.worded, parts) if re.search(r"[^\W\d]{3}", name.key))


def _opening_names(line: str) -> list[Name]:
    """The names with which a paragraph opens: a number, or words in bold."""
    found = NAMED.match(bare(line)) or COUNTED.match(bare(line))
    bold = _BOLD.match(line)
    return [*([Name.numbered(found)] if found else []), *_names_in(bare(bold[2]) if bold else "")]


def _lines_beside(section: Section) -> Iterator[tuple[int, str]]:
    """Each block with the line that names it. A section puts those all above or all below."""
    gaps: list[list[str]] = [[]]
    for before, item in zip([None, *section.items], section.items, strict=False):
        if isinstance(item, int):
            gaps.append([])
        elif item.text and (COUNTED.match(item.text) or not _goes_on(before)):
            gaps[-1].append(item.text)
    above = [next(filter(_is_label, reversed(gap)), "") for gap in gaps[:-1]]
    below = [gap[0] if gap and _opening_names(gap[0]) else "" for gap in gaps[1:]]
    if above:
        under = below[-1] and _opening_names(above[0])[:1] in ([], _opening_names(below[0])[:1])
        yield from zip(section.blocks, below if under else above, strict=True)


def _goes_on(before: Prose | int | None) -> bool:
    return isinstance(before, Prose) and bool(before.text)


def _is_label(line: str) -> bool:
    return bool(_opening_names(line))
