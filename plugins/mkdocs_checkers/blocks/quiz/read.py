"""The `quiz` fence: questions in either form, checked in the same way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from unicodedata import normalize

from checkers_rules import CheckersError, Variant
from checkers_rules.diagram import DiagramError
from checkers_rules.grid import Grid
from checkers_rules.notation import square_named
from checkers_rules.reading.beside import Beside, Passage
from checkers_rules.reading.fences import Fence, Prose
from checkers_rules.reading.variant import with_variant

from ...board import Board
from ...faults import BlockError, Fault, cited, suggest
from ...html.slots import SLOT
from ..context import Context
from ..diagram.read import read_claiming_board
from ..diagram.side_to_move import turn_for_question
from .draft import Draft, repeated
from .id_turn import id_turn
from .json_form import is_json, json_drafts
from .plain_form import plain_drafts
from .question import Question
from .typed import BLANK, blanks_in, choices_named, listed, read_typed, typed_problems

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
TYPED_EXAMPLE = "Who moves first?\nanswer: Black"
CHOICES_EXAMPLE = "Who moves first?\n- [x] Black\n- [ ] White"
_JSON_EXAMPLE = '[{"q": "Who moves first?",\n  "choices": ["Black", "White"], "answer": 0}]'


def read_questions(fence: Fence) -> tuple[Question, ...]:
    """Read a quiz, or raise a `BlockError` with every fault in it."""
    if fence.options:
        cause = f"unknown fence option {cited(fence.options)}; a quiz takes none"
        raise BlockError(Fault(fence.start, cause))
    if not fence.text.strip():
        raise BlockError(Fault(fence.line(len(fence.body) - 1), "the quiz is empty"))
    in_json = is_json(fence.text)
    drafts, faults = json_drafts(fence) if in_json else plain_drafts(fence)
    if len(drafts) > MOST_QUESTIONS:
        cause = f"the quiz has {len(drafts)} questions; the limit is {MOST_QUESTIONS}, so split it"
        raise BlockError(Fault(fence.start, cause))
    questions = []
    for number, draft in enumerate(drafts):
        try:
            questions.append(_checked(draft, fence.variant))
        except BlockError as error:
            # One line of JSON may hold several questions.
            place = f"question {number + 1}: " * in_json
            faults += (replace(fault, cause=place + fault.cause) for fault in error.faults)
    if faults:
        *others, last = sorted(faults, key=lambda fault: fault.line)
        plain = TYPED_EXAMPLE if "choice" not in last.cause else CHOICES_EXAMPLE
        example = f"```quiz\n{_JSON_EXAMPLE if in_json else plain}\n```"
        raise BlockError(*others, replace(last, example=example))
    return tuple(questions)


def _checked(draft: Draft, variant: Variant) -> Question:
    if (entry := draft.fields) is None:
        cause = 'a question is an object: {"q": ..., "choices": [...], "answer": 0}'
        raise BlockError(Fault(draft.line(""), cause))
    problems = [(field, f"{cited(field)} is given twice") for field in draft.twice]
    if problems := [*problems, *_problems(entry)]:
        raise BlockError(*(Fault(draft.line(field), cause) for field, cause in problems))
    board = _board(entry, draft, variant) if "board" in entry else None
    try:
        question = _question(entry, board, board.variant if board else variant)
    except CheckersError as error:
        line = draft.line("squares" if "squares" in entry else "answer")
        raise BlockError(Fault(line, str(error))) from error
    return replace(question, name=entry.get("name", ""), line=draft.line("q"))


def _board(entry: dict[str, Any], draft: Draft, variant: Variant) -> Board:
    """A question's board, read as a `checkers` fence with the question below it."""
    line, text, right = draft.line("board"), entry["q"], listed(entry.get("answer", []))
    if "choices" in entry:
        right = [entry["choices"][each] for each in _right_choices(entry)]
    elif blanks := _blanks(entry):
        text, right = BLANK.sub("_", text), blanks[0]
    fence = Fence(line, line, "", "", "checkers", "", tuple(entry["board"].split("\n")))
    rows = dict(enumerate(draft.board_lines, fence.line(0)))
    asked = Beside(below=Passage(line, text), following=[Prose(line, text)])
    try:
        board = read_claiming_board(with_variant(fence, variant), Context(beside=asked))
        board = turn_for_question(board, text, right, line)
    except DiagramError as error:
        raise BlockError(Fault(line, str(error))) from error
    except BlockError as error:
        faults = (Fault(rows.get(each.line, line), each.cause) for each in error.faults)
        raise BlockError(*faults) from error
    claims = (replace(claim, line=rows.get(claim.line, line)) for claim in board.claims)
    drawn = board.drawn and board.drawn.with_turn(id_turn(board, entry["board"]))
    return replace(board, drawn=drawn, claims=tuple(claims))


def _blanks(entry: dict[str, Any]) -> list[list[str]]:
    """Double brackets are only text in a question that is answered in another way."""
    is_open = _is_text(entry.get("q")) and not entry.keys() & {"answer", "choices", "squares"}
    return blanks_in(entry["q"]) if is_open else []


def _right_choices(entry: dict[str, Any]) -> list[int]:
    """A bare number counts from 0, even among choices that are numbers. A text names its choice."""
    return [
        number
        for each in listed(entry.get("answer", 0))
        for number in (choices_named(each, entry["choices"]) if isinstance(each, str) else [each])
    ]


def _question(entry: dict[str, Any], board: Board | None, variant: Variant) -> Question:
    choices, explain = tuple(entry.get("choices", ())), entry.get("explain") or ""
    if squares := _squares(entry.get("squares", ()), variant.grid):
        return Question(entry["q"], (), 0, explain, (), board, squares)
    if not choices:
        blanks, position = _blanks(entry), board.position if board else None
        typed = tuple(
            read_typed(answers, entry.get("why") or {}, position, variant)
            for answers in blanks or [listed(entry["answer"])]
        )
        text = BLANK.sub(SLOT, entry["q"]) if blanks else entry["q"]
        why = tuple(reply.why for reply in typed[0].replies)
        return Question(text, (), 0, explain, why, board, typed=typed)
    why = tuple(reason or "" for reason in entry.get("why") or [None] * len(choices))
    right = sorted(_right_choices(entry))
    answer = tuple(right) if isinstance(entry["answer"], list) else right[0]
    shuffle = entry.get("shuffle", False)
    return Question(entry["q"], choices, answer, explain, why, board, shuffle=shuffle)


def _squares(given: list[object], grid: Grid) -> tuple[int, ...]:
    squares = set[int]()
    for each in given:
        if not (square := square_named(str(each), grid)):
            raise CheckersError(f'"squares": {grid.no_square(cited(str(each)))}')
        squares.add(square)
    return tuple(sorted(squares))


def _problems(entry: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each faulty field of a question, with the cause."""
    blanks = _blanks(entry)
    for field, value in entry.items():
        if field not in _FIELDS:
            hint = suggest(_ALIASES.get(field, field), _FIELDS)
            yield field, f"unknown field {cited(field)}; {hint}"
        texts = value.values() if isinstance(value, dict) else listed(value)
        if any(isinstance(text, str) and len(text) > MOST_CHARACTERS for text in texts):
            yield field, f"{cited(field)} has a text over the limit of {MOST_CHARACTERS} characters"
    if not isinstance(entry.get("board", ""), str):
        yield "board", '"board" must be a FEN, or the text of a checkers fence'
    for field in ("q", "board") if "squares" in entry else ("q", "answer"):
        if field not in entry and not blanks:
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
    elif "answer" in entry or blanks:
        yield from typed_problems(entry, len(blanks))
    else:
        yield "", '"choices" is missing'


def _choice_problems(entry: dict[str, Any]) -> Iterator[tuple[str, str]]:
    choices, answers, why = entry["choices"], listed(entry.get("answer", 0)), entry.get("why")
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
    for choice in repeated(normalize("NFC", " ".join(choice.split())) for choice in choices):
        yield "choices", f"duplicate choice {cited(choice)}"
    yield from (("answer", cause) for cause in _answer_problems(entry, answers, choices))
    if isinstance(why, list) and len(why) != len(choices):
        yield "why", f'"why" has {len(why)} entries for {len(choices)} choices; fill gaps with null'


def _answer_problems(
    entry: dict[str, Any], answers: list[Any], choices: list[str]
) -> Iterator[str]:
    if not answers or any(type(each) not in (int, str) for each in answers):
        cause = '"answer" must be the text of a choice, a bare whole number such as 0 for the first'
        yield f"{cause}, or a list of them"
        return
    for each in answers:
        if isinstance(each, str) and len(choices_named(each, choices)) != 1:
            yield f'"answer" {cited(each)} is not one of the choices; {suggest(each, choices)}'
        elif isinstance(each, int) and not 0 <= each < len(choices):
            hint = f'; for the choice "{each}", put it in quotes' * (str(each) in choices)
            yield f'"answer" {each} is out of range: choices count 0 to {len(choices) - 1}{hint}'
    if len(set(right := _right_choices(entry))) < len(right):
        yield '"answer" names a choice twice'


def _square_problems(entry: dict[str, Any]) -> Iterator[tuple[str, str]]:
    squares = entry["squares"]
    if not (isinstance(squares, list) and squares):
        yield "squares", '"squares" must be a list of one or more squares'
    for field in ("choices", "answer", "why", "shuffle"):
        if field in entry:
            yield field, f'a question with "squares" has no "{field}"'


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
