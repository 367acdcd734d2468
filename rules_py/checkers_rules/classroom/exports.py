"""What readers export from the progress page, read as a class of pupils."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from typing import Any, NamedTuple
from unicodedata import normalize

from ..errors import CheckersError
from .sittings import Sitting, read_sitting
from .spreadsheet import printable

VERSION = 3
_GRADES = ("clean", "guessed", "hinted", "missed")  # from best to worst
_LAG_MS = 1000  # A mark was stored first, so its attempt may seem to begin just after it.
_COPY = re.compile(r"( ?\(\d+\)|( -)? copy( \d+)?)+$", re.IGNORECASE)


class Attempt(NamedTuple):
    item: str
    at: float
    last: float
    grade: str
    solved: bool
    chosen: str = ""
    shown: bool = False
    """Whether an opening's move was shown, as it is to everyone who learns the line."""


@dataclass(frozen=True)
class Export:
    file: str
    name: str
    attempts: tuple[Attempt, ...]
    damaged: int
    """How many of its records cannot be read."""
    own_cards: frozenset[str]
    """The IDs of the cards in the pupil's own studies."""
    sittings: tuple[Sitting, ...]
    studied: bool
    """Whether it tells of the lessons, as the file of a test's result does not."""

    @property
    def owner(self) -> str:
        """What the files of one pupil have in common."""
        return normalize("NFKC", self.name or _COPY.sub("", _stem(self.file))).casefold()

    @property
    def moments(self) -> set[tuple[str, float]]:
        return {(each.item, each.at) for each in self.attempts}

    def under(self, ids: Mapping[str, str]) -> Export:
        """With the records of some items filed under other `ids`."""
        moved = (each._replace(item=ids.get(each.item, each.item)) for each in self.attempts)
        return replace(self, attempts=tuple(moved))


class Result(NamedTuple):
    """How one pupil did at one item. The `grade` is the worst until it was first solved."""

    solved: bool
    grade: str
    attempts: int
    chosen: str
    known: bool
    """Whether the latest attempt was right without help."""

    @property
    def outcome(self) -> str:
        return self.grade if self.solved else "unsolved"


@dataclass(frozen=True)
class Pupil:
    name: str
    files: Sequence[str]
    results: Mapping[str, Result]

    def without(self, items: Container[str]) -> Pupil:
        return replace(self, results={k: r for k, r in self.results.items() if k not in items})


def read_export(file: str, text: str) -> Export:
    """Raises a `CheckersError` that says why `file` is no export."""
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"it is not JSON, or is cut short (line {error.lineno}, column {error.colno})"
        raise CheckersError(cause if text.strip() else "it is empty") from None
    except (ValueError, RecursionError):
        raise CheckersError("its JSON is nested too deeply, or has too long a number") from None
    version = export.get("version") if isinstance(export, dict) else None
    if isinstance(version, int) and version > VERSION:
        cause = f"it says version {version}, and this release reads up to {VERSION}"
        raise CheckersError(cause).saying("class.newer")
    records = export.get("marks", export.get("attempts")) if version in (1, 2, VERSION) else None
    if not isinstance(records, dict):
        raise CheckersError('it lacks the "version" and "attempts" that Export writes')
    name, logged = export.get("name"), export.get("attempts", {})
    read = list(map(_attempt, logged.values())) if isinstance(logged, dict) else [None]
    by_item = _by_item(filter(None, read))
    marks = export.get("marks", {})
    read += [_attempt_of_mark(item, mark, by_item[item]) for item, mark in marks.items()]
    attempts = {(each.item, each.at): each for each in read if each}.values()
    name = printable(normalize("NFC", name)) if isinstance(name, str) else ""
    tests = export.get("tests", {})
    results = tests.values() if isinstance(tests, dict) else [None]
    sittings = [read_sitting(each, name or printable(_stem(file))) for each in results]
    return Export(
        file,
        name,
        # The turning points of a pupil's own games are no part of a class's results.
        tuple(each for each in attempts if not each.item.startswith("turn:")),
        read.count(None) + sittings.count(None),
        frozenset(_cards_in(export.get("studies"))),
        tuple(filter(None, sittings)),
        bool(attempts or not sittings),
    )


def _stem(file: str) -> str:
    """Its name, without its folder and its ending."""
    return re.sub(r"(?s)^.*[/\\]|(?<=.)\.\w+$", "", file)


def _cards_in(studies: Any) -> Iterator[str]:
    for study in studies.values() if isinstance(studies, dict) else ():
        match study:
            case {"lines": {"set": {"cards": dict(cards)}}}:
                yield from (key for key in cards.values() if isinstance(key, str))


def _attempt(record: Any) -> Attempt | None:
    match record:
        case {"item": str(item), "at": int(at) | float(at), "grade": grade, "solved": bool(solved)}:
            last, chosen = record.get("last", at), record.get("chosen", "")
            if grade in _GRADES and isinstance(last, int | float) and isinstance(chosen, str):
                shown = record.get("mode") == "openings" and grade == "hinted"
                return Attempt(item, at, last, grade, solved, chosen, shown)
    return None


def _attempt_of_mark(item: str, mark: Any, attempts: Sequence[Attempt]) -> Attempt | None:
    """The attempt that a mark of version 1 or 2 tells of, as in `web/storage/old-marks.js`."""
    match mark:
        case {
            "result": "right" | "wrong" as result,
            "missed": bool(missed),
            "chosen": str(chosen),
            "at": int(at) | float(at),
        }:
            solved = result == "right"
            own = Attempt(item, at, at, "missed" if missed or not solved else "clean", solved)
            for each in attempts:
                alike = each.solved if solved else each.grade == "missed"
                if (alike and each.at - _LAG_MS <= at) if mark.get("logged") else each.at == at:
                    own = each
            return own._replace(chosen=own.chosen or chosen) if own.solved == solved else own
    return None


def _by_item(attempts: Iterable[Attempt]) -> defaultdict[str, list[Attempt]]:
    """Each item's attempts, the earliest first."""
    by_item = defaultdict(list)
    for attempt in sorted(attempts):
        by_item[attempt.item].append(attempt)
    return by_item


def pupils_in(exports: Iterable[Export], by_name: bool) -> Iterator[list[Pupil]]:
    """The pupils of each name. Files are one pupil's if they share an attempt, or `by_name`."""
    namesakes: dict[str, list[list[Export]]] = defaultdict(list)
    for export in exports:
        groups = namesakes[export.owner]
        own = [
            group
            for group in groups
            if any(_is_same_pupil(each, export, by_name) for each in group)
        ]
        joined = [*(each for group in own for each in group), export]
        groups[:] = [*(group for group in groups if group not in own), joined]
    for _, groups in sorted(namesakes.items()):
        yield [_pupil(group, alone=len(groups) == 1) for group in groups]


def _is_same_pupil(one: Export, other: Export, by_name: bool) -> bool:
    named = bool(one.name or other.name)
    # Two files with no attempt can share none.
    joined = by_name or not (one.attempts or other.attempts)
    return (named and joined) or not one.moments.isdisjoint(other.moments)


def _pupil(exports: Sequence[Export], alone: bool) -> Pupil:
    files = [export.file for export in exports]
    name = next((export.name for export in exports if export.name), "")
    if alone:
        name = name or min(map(_stem, files), key=len)
    else:
        name = f"{name} ({files[0]})" if name else files[0]
    by_item = _by_item(each for export in exports for each in export.attempts)
    return Pupil(printable(name), files, {item: _result(own) for item, own in by_item.items()})


def _result(attempts: Sequence[Attempt]) -> Result:
    count, latest = len({each.at for each in attempts}), attempts[-1]
    attempts = list(dropwhile(lambda each: each.shown, attempts)) or attempts
    solved_at = next((each.at for each in attempts if each.solved), None)
    solved = solved_at is not None
    grades = (each.grade for each in attempts if solved_at is None or each.at <= solved_at)
    answers = [(it.last, it.chosen) for it in attempts if it.chosen and it.solved == solved]
    return Result(
        solved,
        max(grades, key=_GRADES.index),
        count,
        max(answers)[1] if answers else "",
        latest.solved and latest.grade == "clean",
    )
