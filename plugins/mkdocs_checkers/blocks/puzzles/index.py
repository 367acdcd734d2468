"""A set of puzzles as the files that its page fetches.

The index names the pieces. A piece poses some puzzles, with the verdicts on their first moves, and
names the files of their other answers. Whatever cannot be a file stands in the place of its name.
Retired puzzles have an index of their own, which the first names.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, pairwise
from typing import Any

from checkers_rules.phrases import phrase

from ...html.tags import encode
from ...html.writer import Writer, json_file
from ...locales import Words
from ..exercise.posed import Posed
from ..exercise.task import Task
from ..exercise.write import basis_of, book_of, credit_of, prompt_of

# At 400 kbit/s a piece shares the line with the runtime, and a host may not compress it.
_PUZZLES_IN_A_PIECE = 5
_RETIRED_IN_A_PIECE = 100  # They have no answers, and are seldom fetched.
_ANSWER_BYTES = 20_000

_FEWEST_TO_PRACTISE = 30  # A month of daily puzzles.


Attach = Callable[[str], str]


@dataclass(frozen=True)
class PublishedSet:
    index: str | dict[str, Any]
    first: dict[str, Any]
    urls: dict[tuple[str, bytes], str]
    """The URL of each file, by its name and content."""


def is_for_practice(posed: Sequence[Posed]) -> bool:
    """Whether it is a stock to draw from, and not a book or a handful to work through."""
    return len(posed) >= _FEWEST_TO_PRACTISE and not posed[0].task.from_pdn


def opener(posed: Sequence[Posed]) -> Posed:
    """The puzzle that the page holds, which is a new reader's first."""
    starters = compress(posed, _starters(posed))
    return min(starters, key=lambda each: each.rating, default=posed[0])


def _starters(posed: Sequence[Posed]) -> list[bool]:
    """Whether a new reader may be given each. Those that may have men only."""
    if not is_for_practice(posed):
        return []
    return [bool(each.rating) and "K" not in each.task.exercise.start.key() for each in posed]


def publish_set(
    posed: tuple[Posed, ...], retired: tuple[Posed, ...], writer: Writer
) -> PublishedSet:
    """`mkdocs serve` meets the same sets at every edit, and only attaches their files again."""
    last = _last_published(posed, retired, writer.words)
    if not last or any(writer.publish(*file) != url for file, url in last[0].urls.items()):
        last[:] = [_published(posed, retired, writer)]
    return last[0]


@lru_cache(maxsize=16)
def _last_published(*_: object) -> list[PublishedSet]:
    """A slot for each set, in which `publish_set` keeps its last result."""
    return []


def _published(posed: Sequence[Posed], retired: Sequence[Posed], writer: Writer) -> PublishedSet:
    urls: dict[tuple[str, bytes], str] = {}

    def attach(text: str) -> str:
        return urls.setdefault(file := json_file(text), writer.publish(*file))

    index, described = _index(posed, _PUZZLES_IN_A_PIECE, writer.words, attach)
    key = opener(posed).task.key
    first = next(each for each in described if each["key"] == key)
    if any(starters := _starters(posed)):
        index["starters"] = "".join(str(int(each)) for each in starters)
        first = first | {"starter": True}
    if retired:
        others, _ = _index(retired, _RETIRED_IN_A_PIECE, writer.words, attach)
        index["retired"] = attach(encode(others)) or others
        index["set"] = min(posed[0].task, retired[0].task, key=lambda task: task.number).key
    return PublishedSet(attach(encode(index)) or index, first, urls)


def _index(
    puzzles: Sequence[Posed], size: int, words: Words, attach: Attach
) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """An index, and its puzzles."""
    posed, tasks = [], [each.task for each in puzzles]
    for group in _sharing_a_file(puzzles):
        answers = ",".join(f'"{each.task.key}":{each.answers}' for each in group if each.answers)
        file = answers and attach(f"{{{answers}}}")
        posed += [_described(each, words, file) for each in group]
    pieces = [posed[start : start + size] for start in range(0, len(posed), size)]
    ratings = [each.get("rating", 0) for each in posed]
    index = {
        "keys": "".join(task.key for task in tasks),
        "skips": _skips([task.number for task in tasks]),
        "difficulty": _column([task.difficulty for task in tasks]),
        "theme": _column([task.theme for task in tasks]),
        "themeNames": names_of("theme", tasks, words),
        "ratings": ratings if any(ratings) else [],
        "size": size,
        "pieces": [attach(encode(piece)) or piece for piece in pieces],
    }
    return index, posed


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


def _sharing_a_file(puzzles: Sequence[Posed]) -> Iterator[Sequence[Posed]]:
    start = size = 0
    for place, each in enumerate(puzzles):
        if size and size + len(each.answers) > _ANSWER_BYTES:
            yield puzzles[start:place]
            start, size = place, 0
        size += len(each.answers)
    yield puzzles[start:]


def _described(posed: Posed, words: Words, file: str) -> dict[str, Any]:
    task, position = posed.task, posed.first_board.start
    optional = {
        "difficulty": _named("difficulty", task.difficulty, words),
        "theme": task.theme,
        "rating": posed.rating,
        "computed": not task.rating,
        "title": task.title,
        "credit": credit_of(task, words),
        "hint": task.hint,
        "explain": task.explain,
        "solution": "" if task.book_moves else posed.proof.solution,
        "book": book_of(posed),
        "answers": file and _first_turn(posed.answers, position.key()),
        "file": file,
    }
    return {
        "key": task.key,
        "number": task.number,
        "task": posed.request,
        "prompt": prompt_of(posed, words),
        "basis": basis_of(posed, words),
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
