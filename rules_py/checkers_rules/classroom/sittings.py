"""The results of tests. `docs/manual/storage.md` gives their form."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from .spreadsheet import printable

MARKS = ("right", "wrong", "blank", "open")
_LATEST = 10**14  # milliseconds, and well within what a browser takes for a date

Standing = Literal["first", "retake", "again"]
"""A first sitting comes `again` from another browser, or from a namesake."""


class Answer(NamedTuple):
    item: str
    label: str
    mark: str
    given: str


class Sitting(NamedTuple):
    """One pupil's go at a test. Its `number` counts those in the pupil's browser."""

    test: str
    title: str
    typed: str
    number: int
    at: int
    ended: int
    limit: int
    answers: tuple[Answer, ...]
    nameless: str
    """What the pupil is called if they `typed` no name."""
    standing: Standing = "first"

    @property
    def name(self) -> str:
        return self.typed or self.nameless

    @property
    def work(self) -> Sitting:
        """Without the name, which a pupil may add after handing in."""
        return self._replace(typed="", nameless="")

    @property
    def owner(self) -> str:
        return normalize("NFKC", self.name).casefold()

    @property
    def score(self) -> int:
        return sum(answer.mark == "right" for answer in self.answers)

    @property
    def timed_out(self) -> bool:
        return 0 < self.limit * 1000 <= self.ended - self.at


class Miss(NamedTuple):
    item: str
    missed: int
    tried: int


class Test(NamedTuple):
    """`sittings` go by name and time. Their answers are in the order of `labels`, which has IDs."""

    title: str
    labels: dict[str, str]
    sittings: list[Sitting]

    def misses(self) -> list[Miss]:
        """The most missed first. A retake is left out if an earlier sitting is at hand."""
        earliest = {each.owner: each for each in reversed(self.sittings)}
        counted = [s for s in self.sittings if s is earliest[s.owner] or s.standing == "again"]
        missed = Counter(
            answer.item
            for sitting in counted
            for answer in sitting.answers
            if answer.mark in ("wrong", "blank")
        )
        order = sorted(self.labels, key=lambda item: -missed[item])
        return [Miss(item, missed[item], len(counted)) for item in order if missed[item]]


def read_sitting(record: Any, nameless: str) -> Sitting | None:
    """None if the record is damaged."""
    match record:
        case {"version": 1, "test": str(test), "title": str(title), "name": str(name)}:
            numbers = [*map(record.get, ("sitting", "at", "ended")), record.get("limit", 0)]
            items = record.get("items")
            answers = tuple(filter(None, map(_answer, items))) if isinstance(items, list) else ()
            whole = answers and len(answers) == len(items)
            if whole and all(type(each) is int and 0 <= each < _LATEST for each in numbers):
                title, name = printable(title), printable(normalize("NFC", name))
                number, at, ended, limit = numbers
                return Sitting(test, title, name, number, at, ended, limit, answers, nameless)
    return None


def _answer(item: Any) -> Answer | None:
    match item:
        case {"id": str(key), "label": str(label), "mark": str(mark)} if mark in MARKS:
            if isinstance(given := item.get("given", ""), str):
                return Answer(key, printable(label), mark, printable(given))
    return None


def _once(sittings: Iterable[Sitting]) -> Iterator[Sitting]:
    """Work counts once for each name that it bears, and once if it bears none."""
    copies: dict[Sitting, dict[str, Sitting]] = {}
    for each in sittings:
        copies.setdefault(each.work, {})[each.typed and each.owner] = each
    for named in copies.values():
        yield from (each for name, each in named.items() if name or len(named) == 1)


def tests_in(sittings: Iterable[Sitting]) -> Iterator[Test]:
    """In the order in which they were first sat."""
    tests: dict[tuple[str, ...], list[Sitting]] = {}
    for each in sorted(_once(sittings), key=lambda each: each.at):
        tests.setdefault((each.test, *sorted(a.item for a in each.answers)), []).append(each)
    for found in tests.values():
        labels = {answer.item: answer.label for answer in found[0].answers}
        places = {item: place for place, item in enumerate(labels)}
        seen, listed = set(), []
        for each in sorted(found, key=lambda each: each.owner):
            again: Standing = "again" if each.owner in seen else "first"
            answers = tuple(sorted(each.answers, key=lambda answer: places[answer.item]))
            standing = "retake" if each.number > 1 else again
            listed.append(each._replace(answers=answers, standing=standing))
            seen.add(each.owner)
        yield Test(found[0].title, labels, listed)
