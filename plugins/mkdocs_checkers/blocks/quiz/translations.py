"""A question has an ID in each language, and its translations count together as one item.

Results stay under the ID at which they were earned, and are only read together, so that a page
whose pairs change loses nothing.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from checkers_rules.reading.fences import Fence

from ...faults import Fault
from ...html.tags import data
from ...languages import Languages
from ..block import Block
from . import Quiz
from .pairing import Outline, Pairing, outline


class Asked(NamedTuple):
    line: int
    outline: Outline


@dataclass(frozen=True)
class Translations:
    groups: dict[str, set[str]] = field(default_factory=dict)
    """All the IDs of a question or a test, by each of them."""
    doubts: dict[str, list[Fault]] = field(default_factory=dict)
    """What the author should know, by translated page."""

    def of(self, key: str) -> tuple[str, ...]:
        return tuple(sorted(self.groups.get(key, set()) - {key}))


def asked_in(blocks: Iterable[tuple[Fence, Block]]) -> list[Asked]:
    """Call it with the glossary in which the page was read."""
    return [
        Asked(question.line, outline(question))
        for _, block in blocks
        if isinstance(block, Quiz)
        for question in block.questions
    ]


def find_translations(pages: Mapping[str, Sequence[Asked]], languages: Languages) -> Translations:
    """`pages` are by their paths from the docs folder."""
    versions = defaultdict(list)
    for path in sorted(pages, key=lambda path: (languages.of(path) != languages.default, path)):
        if pages[path]:
            versions[languages.split(path)[1]].append(path)
    found = Translations()
    for original, *others in versions.values():
        for path in (each for each in others if languages.of(each) != languages.of(original)):
            ours, theirs = ([each.outline for each in pages[name]] for name in (path, original))
            pairing = Pairing(ours, theirs)
            for one, other in pairing.pairs.items():
                keys = ours[one].key, theirs[other].key
                group = set(keys).union(*(found.groups.get(key, ()) for key in keys))
                found.groups.update(dict.fromkeys(group, group))
            found.doubts[path] = [
                Fault(pages[path][place].line, cause, advice=True)
                for place, cause in _doubts(pairing, original)
            ]
    return found


def with_translations(html: str, found: Translations) -> str:
    """A page in which each question, or the test that it is, names its other languages."""
    for key in found.groups:
        if others := found.of(key):
            for named in f' data-key="{key}"', f' data-test="{key}"':
                html = html.replace(named, named + data("translations", others))
    return html


def _doubts(pairing: Pairing, original: str) -> Iterator[tuple[int, str]]:
    """Nothing is said of a pair that the author has named, or that chance would not give."""
    ours, theirs, pairs = pairing.translated, pairing.originals, pairing.pairs
    is_parallel = len(ours) == len(theirs) and all(
        pairs.get(place) == place and each.layout == theirs[place].layout
        for place, each in enumerate(ours)
    )
    remedy = 'give it and its original the same "name"'
    for place, question in enumerate(ours):
        if place not in pairs:
            apart = f"this question matches none in {original} for sure, so it counts apart"
            yield place, f"{apart}; if it is a translation, {remedy}"
            continue
        match = theirs[pairs[place]]
        if question.key == match.key or "" != question.name == match.name:
            continue
        taken = f"this question counts as question {pairs[place] + 1} of {original}"
        if not is_parallel:
            yield place, f"{taken}, though the two pages' quizzes differ; to be sure, {remedy}"
        elif place in pairing.by_order:
            yield place, f"{taken}, by its place and layout; to be sure, {remedy}"
