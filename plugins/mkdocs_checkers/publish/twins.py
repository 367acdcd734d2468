"""A question's twins are its other languages. Each has its own ID, and together they are one item.

Results stay under the ID at which they were earned, and are only read together, so that a page
whose pairs change loses nothing.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..blocks.quiz.read import Quiz, question_lines
from ..faults import Fault
from ..languages import Languages
from ..page.read import Page
from .pairing import Outline, Pairing, outline


class Asked(NamedTuple):
    line: int
    outline: Outline


@dataclass(frozen=True)
class Twins:
    groups: dict[str, set[str]] = field(default_factory=dict)
    """All the IDs of a question, by each of them."""
    doubts: dict[str, list[Fault]] = field(default_factory=dict)
    """What the author should know, by translated page."""

    def of(self, key: str) -> tuple[str, ...]:
        return tuple(sorted(self.groups.get(key, set()) - {key}))


def asked_in(page: Page) -> list[Asked]:
    return [
        Asked(line, outline(question))
        for fence, block in page.blocks
        if isinstance(block, Quiz)
        for question, line in zip(block.questions, question_lines(fence), strict=True)
    ]


def find_twins(pages: Mapping[str, Sequence[Asked]], languages: Languages) -> Twins:
    """`pages` are by their paths from the docs folder."""
    versions = defaultdict(list)
    for path in sorted(pages, key=lambda path: (languages.of(path) != languages.default, path)):
        if pages[path]:
            versions[languages.split(path)[1]].append(path)
    twins = Twins()
    for original, *others in versions.values():
        for path in (each for each in others if languages.of(each) != languages.of(original)):
            ours, theirs = ([each.outline for each in pages[name]] for name in (path, original))
            pairing = Pairing(ours, theirs)
            for one, other in pairing.pairs.items():
                keys = ours[one].key, theirs[other].key
                group = set(keys).union(*(twins.groups.get(key, ()) for key in keys))
                twins.groups.update(dict.fromkeys(group, group))
            twins.doubts[path] = [
                Fault(pages[path][place].line, cause, advice=True)
                for place, cause in _doubts(pairing, original)
            ]
    return twins


def _doubts(pairing: Pairing, original: str) -> Iterator[tuple[int, str]]:
    """Nothing is said of a page that follows its original in a way that chance would not give."""
    ours, theirs, pairs = pairing.translated, pairing.originals, pairing.pairs
    is_parallel = len(ours) == len(theirs) and all(
        pairs.get(place) == place and each.layout == theirs[place].layout
        for place, each in enumerate(ours)
    )
    for place, question in enumerate(ours):
        if place not in pairs:
            yield place, f"this question matches none in {original} for sure, so it counts apart"
        elif question.key != theirs[pairs[place]].key:
            taken = f"this question counts as question {pairs[place] + 1} of {original}"
            alike = sum(question.looks_like(theirs[n]) for n in pairing.by_order.values())
            if not is_parallel:
                yield place, f"{taken}, though the two pages' quizzes differ"
            elif place in pairing.by_order and alike > 1:
                yield place, f"{taken}, by its place alone"
