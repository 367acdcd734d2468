"""The `quiz` fence: a JSON list of multiple-choice questions."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..diagnostics import BlockError, Fault, quoted, suggest
from .fences import Fence

_FIELDS = ("q", "choices", "answer", "explain", "why")
_JSON_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"(\s*:)?|[\[\]{},\n]')


@dataclass(frozen=True)
class Question:
    """Texts are inline Markdown. `why` has an entry for each choice, empty where there is none."""

    text: str
    choices: tuple[str, ...]
    answer: int
    explain: str
    why: tuple[str, ...]


@dataclass(frozen=True)
class Quiz:
    questions: tuple[Question, ...]


def read_quiz(fence: Fence) -> Quiz:
    """Read a quiz, or raise a `BlockError` with every fault in it."""
    try:
        entries = json.loads(fence.text)
    except json.JSONDecodeError as error:
        cause = f"the quiz is not valid JSON: {error.msg.lower()} (column {error.colno})"
        raise BlockError(Fault(fence.line(error.lineno - 1), cause)) from error
    if not isinstance(entries, list) or not entries:
        cause = "a quiz is a JSON list of one or more questions: [{...}, {...}]"
        raise BlockError(Fault(fence.start, cause))
    problems = [
        (number, field, cause)
        for number, entry in enumerate(entries)
        for field, cause in _problems(entry)
    ]
    if problems:
        lines = _field_lines(fence.text)
        raise BlockError(
            *(
                Fault(
                    fence.line(lines.get((number, field), lines.get((number, ""), 0))),
                    f"question {number + 1}: {cause}",
                )
                for number, field, cause in problems
            )
        )
    return Quiz(tuple(map(_question, entries)))


def _question(entry: dict[str, Any]) -> Question:
    choices = tuple(entry["choices"])
    why = tuple(reason or "" for reason in entry.get("why") or [None] * len(choices))
    return Question(entry["q"], choices, entry["answer"], entry.get("explain") or "", why)


def _problems(entry: object) -> Iterator[tuple[str, str]]:
    """Each faulty field of a question, with the cause."""
    if not isinstance(entry, dict):
        yield "", 'a question is an object: {"q": ..., "choices": [...], "answer": 0}'
        return
    for field in entry:
        if field not in _FIELDS:
            yield field, f"unknown field {quoted(field)}; {suggest(field, _FIELDS)}"
    for field in ("q", "choices", "answer"):
        if field not in entry:
            yield "", f'"{field}" is missing'
    if "q" in entry and not _is_text(entry["q"]):
        yield "q", '"q" must be the text of the question'
    if not isinstance(entry.get("explain"), str | None):
        yield "explain", '"explain" must be text'

    choices, answer, why = entry.get("choices"), entry.get("answer", 0), entry.get("why")
    if type(answer) is not int:
        yield "answer", '"answer" must be a whole number: the right choice, counted from 0'
    if why is not None and not (
        isinstance(why, list) and all(isinstance(reason, str | None) for reason in why)
    ):
        yield "why", '"why" must be a list with a text or null for each choice'
    if "choices" not in entry:
        return
    if not isinstance(choices, list) or len(choices) < 2 or not all(map(_is_text, choices)):
        yield "choices", '"choices" must be a list of two or more texts, each in double quotes'
        return
    if type(answer) is int and not 0 <= answer < len(choices):
        yield "answer", f'"answer" {answer} is out of range: choices count 0 to {len(choices) - 1}'
    if isinstance(why, list) and len(why) != len(choices):
        yield "why", f'"why" has {len(why)} entries for {len(choices)} choices; fill gaps with null'


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _field_lines(text: str) -> dict[tuple[int, str], int]:
    """Where each field of each question is, since `json` does not say. "" is the question."""
    lines: dict[tuple[int, str], int] = {}
    line = depth = number = 0
    for token in _JSON_TOKEN.finditer(text):
        first = token[0][0]
        if depth == 1 and first == ",":
            number += 1
        elif depth == 1 and first != "\n":
            lines.setdefault((number, ""), line)
        elif depth == 2 and token[1]:
            lines[number, json.loads(token[0][: -len(token[1])])] = line
        depth += (first in "[{") - (first in "]}")
        line += token[0].count("\n")
    return lines
