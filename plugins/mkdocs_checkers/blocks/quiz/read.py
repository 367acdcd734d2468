"""The `quiz` fence: a JSON list of questions."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any
from unicodedata import normalize

from checkers_rules import CheckersError
from checkers_rules.reading.beside import Beside, Passage
from checkers_rules.reading.fences import Fence, Prose
from checkers_rules.squares import SQUARES

from ...board import Board
from ...faults import BlockError, Fault, cited, suggest
from ..context import Context
from ..diagram.read import read_claiming_board
from ..diagram.side_to_move import turn_for_question
from .question import Question
from .typed import listed, read_typed, typed_problems

MOST_QUESTIONS = 200
MOST_CHOICES = 50
MOST_CHARACTERS = 5_000
_FIELDS = ("q", "choices", "answer", "explain", "why", "board", "squares", "shuffle", "name")
_ALIASES = {
    "id": "name",
    "question": "q",
    "options": "choices",
    "correct": "answer",
    "explanation": "explain",
}
_QUOTES = "'\u2018\u2019\u201c\u201d"
_JSON_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"(\s*:)?|[\[\]{},\n]|[\w.+-]+')


def read_questions(fence: Fence) -> tuple[Question, ...]:
    """Read a quiz, or raise a `BlockError` with every fault in it."""
    if fence.options:
        cause = f"unknown fence option {cited(fence.options)}; a quiz takes none"
        raise BlockError(Fault(fence.start, cause))
    try:
        entries = json.loads(fence.text, object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        raise BlockError(_syntax_fault(fence, error)) from error
    except (RecursionError, ValueError) as error:
        cause = "the quiz has lists nested far too deeply, or a number far too long"
        raise BlockError(Fault(fence.start, cause)) from error
    if not isinstance(entries, list) or not entries:
        cause = "a quiz is a JSON list of one or more questions: [{...}, {...}]"
        raise BlockError(Fault(fence.start, cause))
    if len(entries) > MOST_QUESTIONS:
        cause = f"the quiz has {len(entries)} questions; the limit is {MOST_QUESTIONS}, so split it"
        raise BlockError(Fault(fence.start, cause))
    # Finding each field's line takes a second reading, which most quizzes never need.
    field_lines = cache(lambda: _field_lines(fence.text))

    def line_of(number: int, field: str) -> int:
        return fence.line(field_lines().get((number, field), field_lines().get((number, ""), 0)))

    questions, faults = [], []
    for number, entry in enumerate(entries):
        problems = list(_problems(entry))
        if not problems:
            try:
                board = _board(entry, line_of(number, "board")) if "board" in entry else None
                questions.append(replace(_question(entry, board), name=entry.get("name", "")))
            except BlockError as error:
                problems = [("board", fault.cause) for fault in error.faults]
            except CheckersError as error:
                problems = [("answer", str(error))]
        faults += [
            Fault(line_of(number, field), f"question {number + 1}: {cause}")
            for field, cause in problems
        ]
    if faults:
        raise BlockError(*faults)
    return tuple(questions)


def _board(entry: dict[str, Any], line: int) -> Board:
    """A question's board, read as a `checkers` fence with the question below it."""
    fence = Fence(line, line, "", "", "checkers", "", tuple(entry["board"].split("\n")))
    asked = Beside(below=Passage(line, entry["q"]), following=[Prose(line, entry["q"])])
    board = read_claiming_board(fence, Context(beside=asked))
    choices, answers = entry.get("choices"), listed(entry.get("answer", []))
    right = [choices[each] for each in answers] if choices else answers
    board = turn_for_question(board, entry["q"], right, line)
    return replace(board, claims=tuple(replace(claim, line=line) for claim in board.claims))


class _Object(dict[str, Any]):
    """A JSON object that remembers the names given twice, of which `json` keeps only the last."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = _repeated(name for name, _ in pairs)


def _repeated(texts: Iterable[str]) -> list[str]:
    return [text for text, times in Counter(texts).items() if times > 1]


def _syntax_fault(fence: Fence, error: json.JSONDecodeError) -> Fault:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    line = error.lineno - 1
    cause = f"{error.msg.lower().removesuffix(' at')} at column {error.colno}"
    # Python 3.13 points at a trailing comma; earlier versions point at the bracket after it.
    if before.endswith(",") and after[:1] in ("]", "}"):
        line, cause = before.count("\n"), "remove the comma before the closing bracket"
    elif re.match(r",\s*[\]}]", after):
        cause = "remove the comma before the closing bracket"
    elif after and after[0] in _QUOTES:
        cause += '; JSON takes only straight double quotes (")'
    elif not error.doc.strip():
        cause = "it is empty"
    elif after.startswith(("//", "/*", "#")):
        cause = "JSON has no comments"
    elif after[:1].isspace() and not after[0].isascii():
        cause += "; replace the no-break space there with a plain one"
    elif "delimiter" in error.msg:
        cause += '; a comma may be missing, or a quote inside a text may need a backslash (\\")'
    return Fault(fence.line(min(line, len(fence.body) - 1)), f"the quiz is not valid JSON: {cause}")


def _question(entry: dict[str, Any], board: Board | None) -> Question:
    choices, explain = tuple(entry.get("choices", ())), entry.get("explain") or ""
    if squares := tuple(sorted(set(entry.get("squares", ())))):
        return Question(entry["q"], (), 0, explain, (), board, squares)
    if not choices:
        typed = read_typed(entry, board.position if board else None)
        why = tuple(reply.why for reply in typed.replies)
        return Question(entry["q"], (), 0, explain, why, board, typed=typed)
    why = tuple(reason or "" for reason in entry.get("why") or [None] * len(choices))
    answer = tuple(sorted(given)) if isinstance(given := entry["answer"], list) else given
    shuffle = entry.get("shuffle", False)
    return Question(entry["q"], choices, answer, explain, why, board, shuffle=shuffle)


def _problems(entry: object) -> Iterator[tuple[str, str]]:
    """Each faulty field of a question, with the cause."""
    if not isinstance(entry, _Object):
        yield "", 'a question is an object: {"q": ..., "choices": [...], "answer": 0}'
        return
    for field, value in entry.items():
        if field not in _FIELDS:
            hint = suggest(_ALIASES.get(field, field), _FIELDS)
            yield field, f"unknown field {cited(field)}; {hint}"
        texts = value.values() if isinstance(value, dict) else listed(value)
        if any(isinstance(text, str) and len(text) > MOST_CHARACTERS for text in texts):
            yield field, f"{cited(field)} has a text over the limit of {MOST_CHARACTERS} characters"
    for field in entry.repeated:
        yield field, f"{cited(field)} is given twice"
    if not isinstance(entry.get("board", ""), str):
        yield "board", '"board" must be a FEN, or the text of a checkers fence'
    for field in ("q", "board") if "squares" in entry else ("q", "answer"):
        if field not in entry:
            yield "", f'"{field}" is missing'
    if "q" in entry and not _is_text(entry["q"]):
        yield "q", '"q" must be the text of the question'
    if "name" in entry and not _is_text(entry["name"]):
        yield "name", '"name" must be a word or two in double quotes'
    if not isinstance(entry.get("explain"), str | None):
        yield "explain", '"explain" must be text'
    if "squares" in entry:
        yield from _square_problems(entry)
    elif "choices" in entry:
        yield from _choice_problems(entry)
    elif "answer" in entry:
        yield from typed_problems(entry)
    else:
        yield "", '"choices" is missing'


def _choice_problems(entry: _Object) -> Iterator[tuple[str, str]]:
    choices, answers, why = entry["choices"], listed(entry.get("answer", 0)), entry.get("why")
    if not answers or any(type(each) is not int for each in answers):
        cause = '"answer" must be a bare whole number, such as 0 for the first choice, or a list'
        yield "answer", f"{cause} of them"
    elif len(set(answers)) < len(answers):
        yield "answer", '"answer" names a choice twice'
    if not isinstance(entry.get("shuffle", False), bool):
        yield "shuffle", '"shuffle" must be true or false, without quotes'
    if why is not None and not (
        isinstance(why, list) and all(isinstance(reason, str | None) for reason in why)
    ):
        yield "why", '"why" must be a list with a text or null for each choice'
    if not isinstance(choices, list) or len(choices) < 2 or not all(map(_is_text, choices)):
        yield "choices", '"choices" must be a list of two or more texts, each in double quotes'
        return
    if len(choices) > MOST_CHOICES:
        yield "choices", f"there are {len(choices)} choices; the limit is {MOST_CHOICES}"
    for choice in _repeated(normalize("NFC", " ".join(choice.split())) for choice in choices):
        yield "choices", f"duplicate choice {cited(choice)}"
    for each in answers:
        if type(each) is int and not 0 <= each < len(choices):
            last = len(choices) - 1
            yield "answer", f'"answer" {each} is out of range: choices count 0 to {last}'
    if isinstance(why, list) and len(why) != len(choices):
        yield "why", f'"why" has {len(why)} entries for {len(choices)} choices; fill gaps with null'


def _square_problems(entry: _Object) -> Iterator[tuple[str, str]]:
    squares = entry["squares"]
    if not (
        isinstance(squares, list)
        and squares
        and all(type(square) is int and square in SQUARES for square in squares)
    ):
        yield "squares", '"squares" must be a list of one or more numbers from 1 to 32'
    for field in ("choices", "answer", "why", "shuffle"):
        if field in entry:
            yield field, f'a question with "squares" has no "{field}"'


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())


def question_lines(fence: Fence) -> list[int]:
    """The line of the page on which each question of a sound quiz is asked."""
    lines = _field_lines(fence.text)
    return [fence.line(line) for (_, field), line in lines.items() if field == "q"]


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
