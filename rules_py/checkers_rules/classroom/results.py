"""Who solved what, and what was missed most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..phrases import phrase
from .exports import Export, Pupil, Result, pupils_in
from .notes import Note, note
from .sittings import Miss, Sitting, tests_in

IN_SETS = ("opening", "puzzle")
"""The kinds of item that are no part of the lessons, wherever they stand."""
OUTCOMES = {
    "clean": "solved",
    "guessed": "solved after other tries",
    "hinted": "solved with a hint",
    "missed": "solved after a miss",
    "unsolved": "not solved",
}
MOST_MISSED = 10


class Item(NamedTuple):
    """What a site asks. No total waits on one that is `optional`."""

    kind: str
    text: str
    page: str
    place: str
    variant: str = ""
    optional: bool = False
    retired: bool = False
    translations: Sequence[str] = ()


class Group(NamedTuple):
    """The items that have a total: the "lesson" ones, or one game's of a kind in `IN_SETS`."""

    kind: str
    variant: str
    keys: set[str]


class Results:
    def __init__(self, exports: Sequence[Export], items: Mapping[str, Item], by_name: bool) -> None:
        self.notes = list(_copies(exports))
        self.tests = list(tests_in(each for export in exports for each in export.sittings))
        self.items = {key: item for key, item in items.items() if not item.retired}
        originals = {other: key for key, item in items.items() for other in item.translations}
        studied = [each.under(originals) for each in exports if each.studied]
        namesakes = list(pupils_in(studied, by_name))
        self.notes += (each for pupils in namesakes for each in _about_names(pupils))
        private = {key for export in exports for key in export.own_cards}
        left_out = (private | items.keys()) - self.items.keys()
        self.pupils = [pupil.without(left_out) for pupils in namesakes for pupil in pupils]
        self._tried = {key for pupil in self.pupils for key in pupil.results}

    @property
    def unknown(self) -> set[str]:
        """What was tried, but is not on the site."""
        return self._tried - self.items.keys()

    def tried(self) -> dict[str, dict[str, Result]]:
        """The result of each pupil, by name, at each item that anyone tried."""
        return {
            key: {pupil.name: pupil.results[key] for pupil in self.pupils if key in pupil.results}
            for key in self.items
            if key in self._tried
        }

    def misses(self) -> list[Miss]:
        """The most missed first."""
        misses = (
            Miss(key, sum(r.grade == "missed" or not r.solved for r in found.values()), len(found))
            for key, found in self.tried().items()
        )
        return sorted((miss for miss in misses if miss.missed), key=lambda miss: -miss.missed)

    def groups(self) -> list[Group]:
        """A kind of set has one for each game that was tried, or else for the site's first."""
        lessons = {key for key, item in self.items.items() if item.kind not in IN_SETS}
        groups = [Group("lesson", "", lessons)] if lessons else []
        for kind in IN_SETS:
            games: dict[str, Group] = {}
            for key, item in self.items.items():
                if item.kind == kind:
                    games.setdefault(item.variant, Group(kind, item.variant, set())).keys.add(key)
            begun = [group for group in games.values() if group.keys & self._tried]
            groups += begun or [*games.values()][:1]
        return groups

    def share(self, pupil: Pupil, group: Group) -> tuple[int, int]:
        """How many are solved, and of how many. An opening counts only while it is known."""
        solved = {
            key
            for key, result in pupil.results.items()
            if key in group.keys and (result.known if group.kind == "opening" else result.solved)
        }
        return len(solved), sum(key in solved or not self.items[key].optional for key in group.keys)

    def outcomes(self) -> list[str]:
        """Those that are worth a column. Few exercises can be solved after other tries."""
        met = {result.outcome for pupil in self.pupils for result in pupil.results.values()}
        return [outcome for outcome in OUTCOMES if outcome != "guessed" or outcome in met]

    def counts(self, pupil: Pupil) -> Counter[str]:
        return Counter(each.outcome for key, each in pupil.results.items() if key in self.items)


def _copies(exports: Sequence[Export]) -> Iterator[Note]:
    """Work that was handed in under two names, or with two sets of marks."""
    first: dict[frozenset[tuple[str, float]], Export] = {}
    sat: dict[tuple[str, int, int], tuple[Sitting, str]] = {}
    for export in exports:
        same = first.setdefault(frozenset(export.moments), export)
        if export.moments and same.owner != export.owner:
            text = "the same attempts under two names; both are counted"
            yield note((same.file, export.file), text, phrase("class.two-names"))
        for each in export.sittings:
            other, file = sat.setdefault((each.test, each.at, each.ended), (each, export.file))
            renamed = other.typed and each.typed and other.owner != each.owner
            if renamed or other.work != each.work:
                text = "one sitting of a test, with different names or marks; both are counted"
                yield note((file, export.file), text, phrase("class.two-marks"))


def _about_names(pupils: Sequence[Pupil]) -> Iterator[Note]:
    if len(pupils) > 1 and any(pupil.name != pupil.files[0] for pupil in pupils):
        text = "counted apart, as they share no attempt; --by-name joins them"
        yield note((pupil.name for pupil in pupils), text, phrase("class.apart"))
    for pupil in pupils:
        if len(pupil.files) > 1:
            say = phrase("class.joined", name=pupil.name)
            yield note(pupil.files, f"counted as one pupil, {pupil.name}", say)
