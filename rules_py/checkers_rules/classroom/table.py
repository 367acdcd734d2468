"""A class's results for a spreadsheet: a row for each pupil and item."""

from collections.abc import Iterator
from itertools import chain

from .results import OUTCOMES, Results
from .sittings import Test
from .spreadsheet import Row, csv_of

_COLUMNS = "pupil", "page", "place", "kind", "item", "result", "attempts", "answer", "id"
_UNKNOWN = "", "", "unknown", ""
_NOT_TRIED = "not tried", 0, ""
_KINDS = {"first": "test", "retake": "retake", "again": "retake or namesake"}


def table_of(results: Results) -> str:
    return csv_of(chain([_COLUMNS], _lesson_rows(results), *map(_test_rows, results.tests)))


def _lesson_rows(results: Results) -> Iterator[Row]:
    items = results.items
    for pupil in results.pupils:
        # A set has thousands of puzzles, so only those that were tried have a row.
        asked = [
            key for key, item in items.items() if item.kind != "puzzle" or key in pupil.results
        ]
        for key in (*asked, *sorted(pupil.results.keys() - items.keys())):
            item, got = items.get(key), pupil.results.get(key)
            about = (item.page, item.place, item.kind, item.text) if item else _UNKNOWN
            done = (OUTCOMES[got.outcome], got.attempts, got.chosen) if got else _NOT_TRIED
            yield pupil.name, *about, *done, key


def _test_rows(test: Test) -> Iterator[Row]:
    for sitting in test.sittings:
        who, kind, number = (sitting.name, test.title), _KINDS[sitting.standing], sitting.number
        for place, (key, label, mark, given) in enumerate(sitting.answers, 1):
            yield *who, place, kind, label, mark, number, given, key
        asked = f"Score out of {len(sitting.answers)}"
        yield *who, "total", kind, asked, sitting.score, number, "", sitting.test
