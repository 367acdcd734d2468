"""A class's results as the `checkers-class` block shows them."""

from binascii import a2b_base64
from typing import TypedDict

from ..phrases import Phrase
from .shapes import Operations


class SiteItem(TypedDict):
    kind: str
    text: str
    page: str
    place: str
    variant: str
    optional: bool
    retired: bool
    translations: list[str]


class ShownSitting(TypedDict):
    """`answers` has each item's mark, and what was given."""

    name: str
    standing: str
    number: int
    score: int
    ended: int
    timed_out: bool
    answers: list[tuple[str, str]]


class ShownTest(TypedDict):
    """Each of the `misses` is an item's label, how many missed it, and how many tried it."""

    title: str
    labels: list[str]
    sittings: list[ShownSitting]
    misses: list[tuple[str, int, int]]


class ClassReport(TypedDict):
    """Each of the `pupils` has a share for each of the `groups` and a count for each outcome.

    `misses` and `tried` go by the items' IDs, and `tried` has each pupil's outcome.
    """

    read: int
    notes: list[Phrase]
    tests: list[ShownTest]
    groups: list[tuple[str, str]]
    outcomes: list[str]
    pupils: list[tuple[str, list[tuple[int, int]], list[int]]]
    misses: list[tuple[str, int, int]]
    tried: list[tuple[str, list[tuple[str, str]]]]
    unknown: int
    csv: str


def classroom(
    files: list[tuple[str, str]], items: list[tuple[str, SiteItem]], by_name: bool
) -> ClassReport:
    """Each file is a name and its bytes in Base64."""
    # A browser has to fetch these first.
    from ..classroom.handed import Tray
    from ..classroom.results import MOST_MISSED, Item, Results
    from ..classroom.table import table_of

    tray = Tray()
    for name, content in files:
        tray.add(name, a2b_base64(content))
    results = Results(tray.exports, {key: Item(**item) for key, item in items}, by_name)
    groups, outcomes = results.groups(), results.outcomes()
    tests = [
        ShownTest(
            title=test.title,
            labels=list(test.labels.values()),
            sittings=[
                ShownSitting(
                    name=each.name,
                    standing=each.standing,
                    number=each.number,
                    score=each.score,
                    ended=each.ended,
                    timed_out=each.timed_out,
                    answers=[(answer.mark, answer.given) for answer in each.answers],
                )
                for each in test.sittings
            ],
            misses=[(test.labels[key], n, of) for key, n, of in test.misses()[:MOST_MISSED]],
        )
        for test in results.tests
    ]
    return {
        "read": len(tray.exports),
        "notes": [note.say for note in tray.notes + results.notes],
        "tests": tests,
        "groups": [(group.kind, group.variant) for group in groups],
        "outcomes": outcomes,
        "pupils": [
            (
                pupil.name,
                [results.share(pupil, group) for group in groups],
                list(map(results.counts(pupil).__getitem__, outcomes)),
            )
            for pupil in results.pupils
        ],
        "misses": list(results.misses()[:MOST_MISSED]),
        "tried": [
            (key, [(name, result.outcome) for name, result in found.items()])
            for key, found in results.tried().items()
        ],
        "unknown": len(results.unknown),
        "csv": table_of(results),
    }


OPERATIONS: Operations = {"classroom": classroom}
