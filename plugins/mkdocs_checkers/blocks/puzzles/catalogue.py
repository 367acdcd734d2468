"""A set of puzzles as the files that its page fetches. `practice/catalogue.js` reads them.

The index names the pieces. A piece poses some puzzles, with the verdicts on their first moves, and
names the files of their other answers. Whatever cannot be a file stands in the place of its name.
Retired puzzles have an index of their own, which the first names.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any

from checkers_rules.phrases import phrase

from ...html.tags import Attach, encode
from ...locales import Words
from ...settings import Settings
from ..exercise.task import Task
from ..exercise.write import first_board, task_basis, task_book, task_credit, task_key, task_prompt
from .read import Puzzles

# At 400 kbit/s a piece shares the line with the runtime, and a host may not compress it.
_PUZZLES_IN_A_PIECE = 5
_RETIRED_IN_A_PIECE = 100  # They have no answers, and are seldom fetched.
_ANSWER_BYTES = 20_000


@dataclass(frozen=True)
class Catalogue:
    index: str | dict[str, Any]
    first: dict[str, Any]


@dataclass
class _Published:
    catalogue: Catalogue | None = None
    urls: dict[str, str] = field(default_factory=dict)
    """By the text of each file."""


def publish_catalogue(puzzles: Puzzles, settings: Settings, attach: Attach) -> Catalogue:
    """`mkdocs serve` meets the same sets at every edit, and only attaches their files again."""
    last = _last_published(puzzles.tasks, puzzles.retired, settings)
    if not last.catalogue or any(attach(text) != url for text, url in last.urls.items()):
        urls: dict[str, str] = {}
        last.catalogue = _written(
            puzzles, settings, lambda text: urls.setdefault(text, attach(text))
        )
        last.urls = urls
    return last.catalogue


@lru_cache(maxsize=16)
def _last_published(
    _tasks: tuple[Task, ...], _retired: tuple[Task, ...], _settings: Settings
) -> _Published:
    return _Published()


def _written(puzzles: Puzzles, settings: Settings, attach: Attach) -> Catalogue:
    index, first = _index(puzzles.tasks, _PUZZLES_IN_A_PIECE, settings, attach)
    if puzzles.retired:
        retired, _ = _index(puzzles.retired, _RETIRED_IN_A_PIECE, settings, attach)
        index["retired"] = attach(encode(retired)) or retired
        index["set"] = task_key(min(puzzles.tasks[0], puzzles.retired[0], key=lambda t: t.number))
    return Catalogue(attach(encode(index)) or index, first)


def _index(
    tasks: Sequence[Task], size: int, settings: Settings, attach: Attach
) -> tuple[dict[str, Any], dict[str, Any]]:
    """An index, and its first puzzle."""
    posed = []
    for group in _sharing_a_file(tasks):
        answers = ",".join(f'"{task_key(task)}":{task.answers}' for task in group if task.answers)
        file = answers and attach(f"{{{answers}}}")
        posed += [_posed(task, settings, file) for task in group]
    pieces = [posed[start : start + size] for start in range(0, len(posed), size)]
    ratings = [each.get("rating", 0) for each in posed]
    index = {
        "keys": "".join(each["key"] for each in posed),
        "skips": _skips([task.number for task in tasks]),
        "difficulty": _column([task.difficulty for task in tasks]),
        "theme": _column([task.theme for task in tasks]),
        "themeNames": names_of("theme", tasks, settings.words),
        "ratings": ratings if any(ratings) else [],
        "size": size,
        "pieces": [attach(encode(piece)) or piece for piece in pieces],
    }
    return index, posed[0]


def _skips(numbers: Sequence[int]) -> list[int]:
    """How many numbers are left out before each, as far as the last that follows a gap."""
    skips = [number - before - 1 for before, number in pairwise([0, *numbers])]
    while skips and not skips[-1]:
        skips.pop()
    return skips


def names_of(column: str, tasks: Sequence[Task], words: Words) -> dict[str, str]:
    """What a reader calls each theme or difficulty."""
    values = dict.fromkeys(getattr(task, column) for task in tasks)
    return {value: _named(column, value, words) for value in values}


def _named(column: str, value: str, words: Words) -> str:
    """One of our names in the reader's language, and an author's own as typed."""
    code = f"html.{column}.{value.lower()}"
    name = words.told(phrase(code)) if code in words.entries else value
    return value if name == value.lower() else name


def _sharing_a_file(tasks: Sequence[Task]) -> Iterator[Sequence[Task]]:
    start = size = 0
    for place, task in enumerate(tasks):
        if size and size + len(task.answers) > _ANSWER_BYTES:
            yield tasks[start:place]
            start, size = place, 0
        size += len(task.answers)
    yield tasks[start:]


def _posed(task: Task, settings: Settings, file: str) -> dict[str, Any]:
    position = first_board(task).position
    assert position
    optional = {
        "difficulty": _named("difficulty", task.difficulty, settings.words),
        "theme": task.theme,
        "rating": task.rating or task.computed_rating,
        "computed": not task.rating,
        "title": task.title,
        "credit": task_credit(task, settings),
        "hint": task.hint,
        "explain": task.explain,
        "solution": "" if task.problem and task.problem.moves else task.solution,
        "book": task_book(task),
        "answers": file and _first_turn(task.answers, position.fen()),
        "file": file,
    }
    return {
        "key": task_key(task),
        "number": task.number,
        "task": task.request,
        "prompt": task_prompt(task, settings),
        "basis": task_basis(task, settings),
    } | {name: value for name, value in optional.items() if value}


def _first_turn(text: str, fen: str) -> dict[str, Any] | None:
    if not text:
        return None
    answers = json.loads(text)
    moves, touch, hops = answers["known"]["positions"][fen]
    known = {
        "positions": {fen: (moves, touch, list(range(len(hops))))},
        "hops": [answers["known"]["hops"][place] for place in hops],
        "ends": {},
    }
    first = next(iter(answers["turns"]))
    turns = {name: turn for name, turn in answers["turns"].items() if name.split("#")[0] == first}
    return {"known": known, "turns": turns}


def _column(values: Sequence[str]) -> dict[str, object]:
    """Each value once, and for each puzzle the place of its own."""
    places = {value: place for place, value in enumerate(dict.fromkeys(values))}
    return {"names": list(places), "of": [places[v] for v in values] if len(places) > 1 else []}
