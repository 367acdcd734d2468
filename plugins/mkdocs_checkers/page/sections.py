"""A page as its headings divide it, and which of its parts give solutions."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from checkers_rules.reading.fences import Prose

SOLUTION = "solution|answer|solucion|respuesta|solucao|resposta|reponse|(?:auf)?loe?sung|antwort"
SOLUTIONS = f"(?:{SOLUTION})(?:e?s|en)|solucoes|solucionario|gabarito|corriges?|answer key"
_SOLVES = re.compile(rf"\b(?:(?P<several>{SOLUTIONS})|{SOLUTION})\b", re.IGNORECASE)
_POSES = re.compile(
    r"\b(?:problem|exerci|ejercicio|puzzle|quest|pregunta|aufgabe|ue?bung|frage)\w*"
    rf" (?:and|with|&|y|con|et|avec|e|com|und|mit) (?:\w+ )?(?:{SOLUTIONS})",
    re.IGNORECASE,
)
HASHED = re.compile("#[0-9]")
"""Markdown takes "#4" for a heading, but among solutions it is a name."""
_MARKUP = re.compile(
    r"""^(?:\#+\ | [-+*]\ | (?:!!!|\?\?\?\+?|===)[ \w-]*(?=") ) | \]\([^()]*\) | \{[^{}]*\}
    | </?\w[^<>]*> | [*_\\\["\u0300-\u036f] | \] | \ \#+$""",
    re.VERBOSE,
)


@dataclass
class Section:
    """The lines under one heading, with the numbers of the blocks among them that have a board."""

    title: str = ""
    parent: Section | None = None
    level: int = 0
    solves: bool = False
    """Whether it is, or lies within, a section of solutions."""
    items: list[Prose | int] = field(default_factory=list)
    within: list[int] = field(default_factory=list)
    """Its blocks and those of the sections within it, but for those in solutions."""

    @property
    def blocks(self) -> list[int]:
        return [item for item in self.items if isinstance(item, int)]

    @property
    def solves_one(self) -> bool:
        """Whether its title says "Solution", and not "Solutions"."""
        return bool((found := _SOLVES.search(self.title)) and not found["several"])


def sections_of(items: Iterable[Prose | int]) -> list[Section]:
    sections, posed = [section := Section()], False
    for item in items:
        if isinstance(item, Prose) and section.solves and HASHED.match(item.text):
            item = replace(item, heading=False)
        if isinstance(item, Prose) and item.heading:
            level, title = _heading(item, section)
            parent = section
            while parent.parent and parent.level >= level:
                parent = parent.parent
            # Nothing is solved above the first board, and "Problems and solutions" poses its own.
            solves = parent.solves or bool(
                posed and _SOLVES.search(title) and not _POSES.search(title)
            )
            sections.append(section := Section(title, parent, level, solves))
            continue
        section.items.append(item)
        if isinstance(item, int) and not section.solves:
            posed = True
            outer: Section | None = section
            while outer:
                outer.within.append(item)
                outer = outer.parent
    return sections


def _heading(line: Prose, section: Section) -> tuple[int, str]:
    """Its level and its words, which an underlined heading takes from the `section` above."""
    if hashes := len(line.text) - len(line.text.lstrip("#")):
        return hashes, bare(line.text[hashes:])
    level, above = 1 + line.text.startswith("-"), section.items[-1] if section.items else None
    if not isinstance(above, Prose):
        return level, ""
    section.items.pop()
    return level, bare(above.text)


def bare(text: str) -> str:
    """Words without their Markdown and their accents."""
    return _MARKUP.sub("", unicodedata.normalize("NFKD", text.replace("&nbsp;", " "))).strip()
