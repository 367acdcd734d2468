"""What readers export from the progress page, read as a class of pupils."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from checkers_rules import CheckersError
from checkers_rules.text import text_of

from .pages import content_of
from .spreadsheet import printable

VERSION = 2
_GRADES = ("clean", "guessed", "hinted", "missed")  # from best to worst
_COPY = re.compile(r"( ?\(\d+\)|( -)? copy( \d+)?)+$", re.IGNORECASE)


class Attempt(NamedTuple):
    item: str
    at: float
    grade: str
    solved: bool
    chosen: str = ""


@dataclass(frozen=True)
class Export:
    file: Path
    name: str
    marks: tuple[Attempt, ...]
    """The latest result for each item."""
    attempts: tuple[Attempt, ...]
    damaged: int
    """How many of its records cannot be read."""

    @property
    def owner(self) -> str:
        """What the files of one pupil have in common."""
        return normalize("NFKC", self.name or _COPY.sub("", self.file.stem)).casefold()

    @property
    def moments(self) -> set[tuple[str, float]]:
        return {(each.item, each.at) for each in (*self.marks, *self.attempts)}

    def under(self, ids: Mapping[str, str]) -> Export:
        """With the records of some items filed under other `ids`."""
        marks, attempts = (
            tuple(each._replace(item=ids.get(each.item, each.item)) for each in records)
            for records in (self.marks, self.attempts)
        )
        return replace(self, marks=marks, attempts=attempts)


class Result(NamedTuple):
    """How one pupil did at one item. The `grade` is the worst until it was first solved."""

    solved: bool
    grade: str
    attempts: int
    chosen: str


@dataclass(frozen=True)
class Pupil:
    name: str
    files: Sequence[Path]
    results: Mapping[str, Result]

    def without(self, items: Container[str]) -> Pupil:
        return replace(self, results={k: r for k, r in self.results.items() if k not in items})


def read_export(file: Path) -> Export:
    """Raises a `CheckersError` that says why `file` is no export."""
    text = text_of(content_of(file))
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"it is not JSON, or is cut short (line {error.lineno}, column {error.colno})"
        raise CheckersError(cause if text.strip() else "it is empty") from None
    except (ValueError, RecursionError):
        raise CheckersError("its JSON is nested too deeply, or has too long a number") from None
    version = export.get("version") if isinstance(export, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise CheckersError(f"it says version {version}, and this release reads up to {VERSION}")
    if version not in (1, VERSION) or not isinstance(export.get("marks"), dict):
        raise CheckersError('it lacks the "version" and "marks" that Export writes')
    name, logged = export.get("name"), export.get("attempts", {})
    marks = [_mark(item, mark) for item, mark in export["marks"].items()]
    attempts = list(map(_attempt, logged.values())) if isinstance(logged, dict) else [None]
    damaged = [*marks, *attempts].count(None)
    # A mark from before attempts were logged stands for its own.
    tried = {attempt.item for attempt in attempts if attempt}
    attempts += [
        mark
        for mark in filter(None, marks)
        if mark.item not in tried or not export["marks"][mark.item].get("logged")
    ]
    return Export(
        file,
        printable(normalize("NFC", name)) if isinstance(name, str) else "",
        _set_by_the_site(marks),
        _set_by_the_site(attempts),
        damaged,
    )


def _set_by_the_site(attempts: list[Attempt | None]) -> tuple[Attempt, ...]:
    """The turning points of a pupil's own games are no part of a class's results."""
    return tuple(each for each in attempts if each and not each.item.startswith("turn:"))


def _mark(item: str, mark: Any) -> Attempt | None:
    match mark:
        case {
            "result": "right" | "wrong",
            "missed": bool(),
            "chosen": str(),
            "at": int() | float(),
        }:
            solved = mark["result"] == "right"
            grade = "clean" if solved and not mark["missed"] else "missed"
            return Attempt(item, mark["at"], grade, solved, mark["chosen"])
    return None


def _attempt(attempt: Any) -> Attempt | None:
    match attempt:
        case {"item": str(item), "at": int(at) | float(at), "grade": grade, "solved": bool(solved)}:
            return Attempt(item, at, grade, solved) if grade in _GRADES else None
    return None


def pupils_in(exports: Iterable[Export], by_name: bool) -> Iterator[list[Pupil]]:
    """The pupils of each name. Files are one pupil's if they share an attempt, or `by_name`."""
    namesakes: dict[str, list[list[Export]]] = defaultdict(list)
    for export in exports:
        groups, moments = namesakes[export.owner], export.moments
        own = [
            group
            for group in groups
            if any(
                (by_name and (each.name or export.name)) or moments & each.moments for each in group
            )
        ]
        joined = [*(each for group in own for each in group), export]
        groups[:] = [*(group for group in groups if group not in own), joined]
    for _, groups in sorted(namesakes.items()):
        yield [_pupil(group, alone=len(groups) == 1) for group in groups]


def _pupil(exports: Sequence[Export], alone: bool) -> Pupil:
    files = [export.file for export in exports]
    name = next((export.name for export in exports if export.name), "")
    if alone:
        name = name or min((file.stem for file in files), key=len)
    else:
        name = f"{name} ({files[0]})" if name else str(files[0])
    by_item = defaultdict(list)
    for attempt in sorted(each for export in exports for each in export.attempts):
        by_item[attempt.item].append(attempt)
    marks = (mark for export in exports for mark in export.marks)
    best = {mark.item: mark for mark in sorted(marks, key=lambda mark: (mark.solved, mark.at))}
    results = {
        item: _result(attempts, best.get(item))
        for item, attempts in by_item.items()
        if not item.startswith("turn:")  # A position from the pupil's own game is no site's item.
    }
    return Pupil(printable(name), files, results)


def _result(attempts: Sequence[Attempt], mark: Attempt | None) -> Result:
    solved_at = next((each.at for each in attempts if each.solved), None)
    grades = (each.grade for each in attempts if solved_at is None or each.at <= solved_at)
    return Result(
        solved_at is not None or bool(mark and mark.solved),
        max(grades, key=_GRADES.index),
        len({each.at for each in attempts}),
        mark.chosen if mark else "",
    )
