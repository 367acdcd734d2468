"""Which words of a page speak of which diagram."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..diagram import DiagramError, read_diagram
from ..diagram.caption import NAMES
from ..diagram.glossary import in_english
from ..diagram.statements import Statement, statements_in
from ..notation import FEN
from ..sides import Side
from ..variants import Variant
from .fences import Fence, Prose

_MARKUP = re.compile(r"</?\w[^<>]*>|\{[:#. ][^{}]*\}|\]\([^()]*\)|\[|^(?:!!!|\?\?\?\+?) *[\w-]+")
_STARTS_ANEW = re.compile(r"(?:[-*+:]|[0-9]+[.)]) ")
_LONGEST_LABEL = 40


class Passage(NamedTuple):
    """A heading or a paragraph, without its markup."""

    line: int = 0
    text: str = ""
    heading: bool = False

    @property
    def statements(self) -> list[Statement]:
        """Enough to tell whether it speaks of the turn, which needs no game."""
        return self.stated(Side.BLACK)

    def stated(self, first: Side) -> list[Statement]:
        """What it states in a game that the `first` side opens."""
        return statements_in(in_english(self.text), NAMES, self.heading, first)

    @property
    def leads_on(self) -> bool:
        return self.text.rstrip("*_ ").endswith(":")


class Beside(NamedTuple):
    """What a page says round a fence. A passage that may be another diagram's is left empty."""

    heading: Passage = Passage()
    above: Passage = Passage()
    below: Passage = Passage()
    following: Sequence[Fence | Prose] = ()
    """What comes next, up to a heading, or up to and including a fence."""
    shares_heading: bool = False


NOTHING = Beside()


def words_beside(parts: Sequence[Fence | Prose], variant: Variant) -> dict[int, Beside]:
    """For each fence among the `parts` of a page, by the line on which it starts."""
    found = {}
    for heading, section in _sections(parts):
        fences = [part for part in section if isinstance(part, Fence)]
        gaps: list[list[Prose]] = [[]]
        for part in section:
            gaps.append([]) if isinstance(part, Fence) else gaps[-1].append(part)
        passages = [paragraphs_in(gap) for gap in gaps] if fences else []
        says = [any(each.statements for each in gap) for gap in passages]
        spoken = any(says) or (fences and heading.statements)
        boards = [bool(spoken) and _shows_board(fence, variant) for fence in fences]
        shares = _shares(passages, says, boards)
        first = boards.index(True) if any(boards) else None
        for n, fence in enumerate(fences):
            several = n == first and sum(boards) > 1
            headed = n == first and not (several and any(passages[: n + 1]))
            following: list[Fence | Prose] = [*gaps[n + 1], *fences[n + 1 : n + 2]]
            found[fence.start] = Beside(
                heading if headed else Passage(), shares[n][1], shares[n + 1][0], following, several
            )
    return found


def _shares(
    gaps: Sequence[Sequence[Passage]], says: Sequence[bool], boards: Sequence[bool]
) -> list[tuple[Passage, Passage]]:
    """Of each gap between fences, what belongs to the fence before it and to the one after.

    Authors keep to one side of their diagrams. So if a run of statements starts above the first
    diagram and has none below the last, each stands above its own, and the other way round.
    """
    none = Passage()
    shares = [(gap[0], gap[-1]) if gap else (none, none) for gap in gaps]
    between = [n for n in range(1, len(boards)) if says[n] and boards[n - 1] and boards[n]]
    for _, numbered in groupby(enumerate(between), lambda each: each[1] - each[0]):
        run = [n for _, n in numbered]
        opens = any(each.statements for each in gaps[run[0] - 1][-1:])
        closes = any(each.statements for each in gaps[run[-1] + 1][:1])
        above, below = opens and not closes, closes and not opens
        for n in run:
            first, last = shares[n]
            if first is not last:
                both = first.statements and last.statements
                up = both or not (above or first.leads_on)
                down = both or not below or last.leads_on
                shares[n] = first if up else none, last if down else none
            elif last.leads_on:
                # Its first sentences may still speak of the diagram before.
                end = last._replace(text=re.split(r"[.!?][*_]* ", last.text)[-1])
                shares[n] = none, last if above else end
            else:
                shares[n] = first if below else none, last if above else none
    return shares


def _sections(parts: Sequence[Fence | Prose]) -> Iterator[tuple[Passage, list[Fence | Prose]]]:
    """Each heading or title of a tab, with what stands under it."""
    heading, section = Passage(), list[Fence | Prose]()
    for part in parts:
        if isinstance(part, Prose) and (part.heading or re.match(r'===\S* "', part.text)):
            underlined = not part.text.strip("=- ") and section and isinstance(section[-1], Prose)
            title = section.pop() if underlined else part
            yield heading, section
            line = title.line if isinstance(title, Prose) else part.line
            heading, section = Passage(line, _MARKUP.sub("", title.text).strip("#= "), True), []
        else:
            section.append(part)
    yield heading, section


def paragraphs_in(lines: Sequence[Prose]) -> list[Passage]:
    """Wrapped lines are joined. A short line before a capital is a label, and stays a line."""
    paragraphs = []
    for filled, rows in groupby(lines, lambda row: bool(row.text)):
        first, *others = rows
        text, last = _MARKUP.sub("", first.text).strip(), first
        for row in others:
            line = _MARKUP.sub("", row.text).strip()
            labelled = len(last.text) < _LONGEST_LABEL and line.lstrip("*_")[:1].isupper()
            text, last = text + ("\n" if labelled or _STARTS_ANEW.match(line) else " ") + line, row
        # The line that opens an admonition does not part a diagram from the words in it.
        if filled and (text.strip() or not first.text.startswith(("!", "?"))):
            paragraphs.append(Passage(first.line, text.strip()))
    return paragraphs


def _shows_board(fence: Fence, variant: Variant) -> bool:
    if fence.language == "quiz":
        return False
    if fence.language.startswith(("checkers", "exercise")) or re.search(FEN, fence.text):
        return True
    try:
        return read_diagram(fence.text, variant=variant) is not None
    except DiagramError:  # a near miss
        return True
