"""A question that is answered by typing a move or a number."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from checkers_rules import CheckersError, Position
from checkers_rules.notation import DASH, MOVE, read_squares
from checkers_rules.reading.values import paths

from ...faults import cited

Kind = Literal["move", "number"]
_NUMBER = re.compile(rf"(\+|{DASH})?([0-9]{{1,12}}(?:[.,][0-9]{{1,2}})?)")


@dataclass(frozen=True)
class Reply:
    """What a reader may type, in each of its `forms`: a number, or the squares of a move."""

    text: str
    forms: tuple[str, ...]
    right: bool
    why: str


@dataclass(frozen=True)
class Typed:
    kind: Kind
    replies: tuple[Reply, ...]
    """The right ones, and the wrong ones that have a reason."""

    @property
    def right(self) -> list[Reply]:
        return [reply for reply in self.replies if reply.right]


def typed_problems(entry: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    answers, why = listed(entry["answer"]), entry.get("why") or {}
    if not answers or not all(isinstance(each, str) for each in answers):
        advice = 'for a typed answer, give a move or a number in quotes: "12"'
        yield "", f'"choices" is missing; {advice}'
    if not isinstance(why, dict) or not all(isinstance(each, str) for each in why.values()):
        yield "why", '"why" for a typed answer gives a text for each reply: {"9-13": "Too slow."}'
    if "shuffle" in entry:
        yield "shuffle", 'a question without "choices" has nothing to shuffle'


def read_typed(entry: Mapping[str, Any], position: Position | None) -> Typed:
    """A right move must be legal in `position`. Raises `CheckersError` with the cause."""
    answers = [each.strip() for each in listed(entry["answer"])]
    kind: Kind = "number" if _NUMBER.fullmatch(answers[0]) else "move"

    def forms(text: str, right: bool) -> tuple[str, ...]:
        if kind == "number" and (found := _NUMBER.fullmatch(text)):
            size = Decimal(found[2].replace(",", "."))
            return (f"{(size if found[1] in (None, '+') else -size).normalize():f}",)
        if kind == "move" and re.fullmatch(MOVE, text):
            return _move_forms(text, position, right)
        wanted = f"a {kind}, as the first answer is" if text != answers[0] else "a move or a number"
        raise CheckersError(f'{cited(text)} is not {wanted}; other answers need "choices"')

    right = {forms(text, True): text for text in answers}
    why = {forms(text.strip(), False): said for text, said in (entry.get("why") or {}).items()}
    replies = (
        Reply(right.get(each, ""), each, each in right, why.get(each, "")) for each in right | why
    )
    return Typed(kind, tuple(replies))


def _move_forms(text: str, position: Position | None, right: bool) -> tuple[str, ...]:
    """A move in full, and by its two ends where no other move has them."""
    [path] = paths(text)
    short = (*path[:1], *path[-1:])
    # An illegal move may have a reason too.
    if position and (right or len(position.moves_through(path)) == 1):
        move = position.parse_move(text) if right else position.moves_through(path)[0]
        path, short = move.path, read_squares(position.short_notation(move))
    return tuple(dict.fromkeys("-".join(map(str, each)) for each in (path, short)))


def listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
