"""A quiz as a task list: each question, and below it its choices or its answer."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from checkers_rules.notation import LETTERED_MOVE, MOVE
from checkers_rules.reading.fences import CODE_SPAN, Fence

from ...faults import BlockError, Fault, cited, suggest
from .draft import Draft, repeated
from .plain_parts import BOARD_OPTIONS, FIELDS, Part, parts_of
from .typed import BLANK, choices_named

_MOST_LINES, _LONGEST_LINE = 5_000, 5_100
_YAML = re.compile(r"\s*(?:- +(?:q|question) *:|(?:questions|quiz) *:\s*$)")
_YES_OR_NO = {"yes": True, "true": True, "no": False, "false": False}
_AND = re.compile(r"(?:[,;|&]|\band\b)[\s,]*(?:and\b\s*)?")
_NO_ANSWER = (
    'this has no answer; put choices or "answer:" below it, or a [[blank]] in it. '
    "Text that asks nothing goes above the fence"
)


def plain_drafts(fence: Fence) -> tuple[list[Draft], list[Fault]]:
    """The questions whose form is right, and the faults of the others."""
    for number, row in enumerate(fence.body):
        if number >= _MOST_LINES or len(row) > _LONGEST_LINE:
            cause = f"the limit is {_MOST_LINES:,} lines, each of {_LONGEST_LINE:,} characters"
            return [], [Fault(fence.line(number), cause)]
        if _YAML.match(row):
            cause = "a quiz is not YAML; write each question, and its choices below it"
            return [], [Fault(fence.line(number), cause)]
    drafts: list[Draft] = []
    faults: list[Fault] = []
    for parts in _questions(parts_of(fence)):
        try:
            drafts.append(_draft(parts))
        except BlockError as error:
            faults += error.faults
    return drafts, faults


def _fault(part: Part, cause: str) -> BlockError:
    return BlockError(Fault(part.line, cause))


def _is_option(part: Part, *names: str) -> bool:
    return part.kind == "option" and part.name in names


def _is_prose(part: Part) -> bool:
    return part.kind in ("start", "text")


def _is_reply(part: Part) -> bool:
    return part.kind == "choice" or _is_option(part, "answer", "squares")


def _has_blank(part: Part) -> bool:
    return _is_prose(part) and bool(BLANK.search(part.text))


def _explains(part: Part) -> bool:
    return part.kind == "quote" or _is_option(part, "explain")


def _questions(parts: Sequence[Part]) -> Iterator[list[Part]]:
    """The parts of each question. What follows an answer waits until its owner is known."""
    question: list[Part] = []
    waiting: list[Part] = []
    is_answered = False
    for part in parts:
        answers = _is_reply(part) or _has_blank(part)
        if part.kind == "start" or part.text == "<quiz>":
            if any(map(_is_prose, question)):
                yield question + waiting
                question = []
            question, waiting, is_answered = [*question, part], [], answers
        elif not is_answered:
            question.append(part)
            is_answered = answers
        elif _has_blank(part) and not waiting and _is_one_passage(question):
            question.append(part)
        elif _has_blank(part) or (answers and any(map(_is_prose, waiting))):
            own = _kept_by(question, waiting := [*waiting, part])
            yield question + waiting[:own]
            question, waiting = waiting[own:], []
        elif answers or (_explains(part) and not any(map(_is_prose, waiting))):
            question, waiting = [*question, *waiting, part], []
        elif waiting or part.apart or part.kind in ("text", "rule"):
            waiting.append(part)
        else:
            question.append(part)
    if question:
        yield question + waiting


def _is_one_passage(question: Sequence[Part]) -> bool:
    """Blanks in several paragraphs are one question only below a number or such a mark."""
    return question[0].kind in ("start", "rule") and all(map(_is_prose, question[1:]))


def _kept_by(question: Sequence[Part], waiting: list[Part]) -> int:
    """How many of the parts between two answers belong to the first of them."""
    prose = [number for number, part in enumerate(waiting) if _is_prose(part)]
    rules = [number for number, part in enumerate(waiting[: prose[-1]]) if part.kind == "rule"]
    # Below blanks, a single rule may also open their explanation.
    if rules and (len(rules) > 1 or rules[0] or not any(map(_has_blank, question))):
        return rules[-1] + 1
    first = len(rules)
    # The next question has at least its last paragraph, and what touches that from above.
    own = prose[-1]
    while own > first and not waiting[own].apart and not _is_prose(waiting[own - 1]):
        own -= 1
    if own == first or (not waiting[0].apart and len(prose) == 2 and not rules):
        return own
    if _is_prose(waiting[first]) and _is_explained(question):
        return first
    if all(_is_option(part, "shuffle", "several") for part in waiting[first:own]):
        return own
    waiting[first].kind, waiting[first].name = "unknown", "?"
    return own


def _is_explained(question: Sequence[Part]) -> bool:
    """An indented quote is only the reason for one reply."""
    margin = max((part.indent for part in question if _is_reply(part)), default=question[0].indent)
    return _explains(question[-1]) and question[-1].indent <= margin


def _draft(parts: Sequence[Part]) -> Draft:
    _check_known(parts)
    asked, explained, reasons = _texts(parts)
    if not asked:
        raise _fault(parts[0], "a question must stand above this")
    fields: dict[str, Any] = {"q": "\n\n".join(part.text for part in asked)}
    lines = {part.name: part.line for part in reversed(parts) if part.kind == "option"}
    lines[""] = asked[0].line
    if explained:
        fields["explain"] = "\n\n".join(part.text for part in explained)
    rows = [part for part in parts if part.kind == "row" or _is_option(part, "board")]
    if rows:
        lines.setdefault("board", rows[0].line)
        fields["board"] = "\n".join(part.text for part in rows)
    options = [part for part in parts if _is_option(part, "squares", "shuffle", "several", "name")]
    fields |= {part.name: _value(part) for part in options}
    replies = [part for part in parts if _is_option(part, "answer", "wrong")]
    if choices := [part for part in parts if part.kind == "choice"]:
        lines["choices"] = choices[0].line
        if BLANK.search(CODE_SPAN.sub("", fields["q"])):
            raise _fault(asked[0], "a question has blanks or choices, but not both")
        right = _right_choices(choices, replies)
        fields["choices"] = [part.text for part in choices]
        fields["answer"] = right if fields.pop("several", False) or len(right) > 1 else right[0]
        fields["why"] = [reasons.get(part.line) for part in choices]
    elif "several" in fields:
        raise BlockError(Fault(lines["several"], '"several" needs choices'))
    elif any(map(_is_reply, parts)) or any(map(_has_blank, asked)):
        fields |= _typed(replies, reasons)
        if "answer" in fields and any(map(_has_blank, asked)):
            raise _fault(replies[0], "a blank holds its own answers: [[Black|Red]]")
    else:
        raise _fault(asked[0], _NO_ANSWER)
    single = (part.name for part in parts if part in options or _is_option(part, "board"))
    return Draft(fields, lines, repeated(single), [part.line for part in rows])


def _check_known(parts: Sequence[Part]) -> None:
    for part in parts:
        if _is_option(part, "choices") and part.text:
            raise _fault(part, "give each choice a line of its own, and tick the right one")
        if part.kind != "unknown":
            continue
        if part.name == "?":
            cause = "this may belong to the question above or to the next; number the questions"
            raise _fault(part, f'{cause}, or start an explanation with ">"')
        if not part.name:
            raise _fault(part, "a box is [x] for a right choice, or [ ] for a wrong one")
        hint = suggest(part.name.lower(), (*FIELDS, *BOARD_OPTIONS))
        raise _fault(part, f"unknown option {cited(part.name)}; {hint}")


def _texts(parts: Sequence[Part]) -> tuple[list[Part], list[Part], dict[int, str]]:
    """What is asked, what explains it, and the reason for each reply by the reply's line."""
    asked: list[Part] = []
    explained: list[Part] = []
    reasons: dict[int, str] = {}
    last = max((part.line for part in parts if part.kind == "choice"), default=0)
    first = next((part.line for part in parts if _is_reply(part) or _has_blank(part)), None)
    owner, is_over, is_level = None, False, False
    for part in parts:
        if part.kind == "quote" and owner:
            # Below the last choice, a quote is its reason only if it is set as the others' are.
            is_inner = owner.kind == "choice" and part.line < last
            is_level |= is_inner and part.indent <= owner.indent
            touches = not part.apart and (is_level or owner.name == "wrong")
            if is_inner or touches or part.indent > owner.indent:
                reasons[owner.line] = f"{reasons.get(owner.line, '')}\n\n{part.text}".strip()
                continue
        is_typed = not last and _is_option(part, "answer", "wrong")
        owner = part if part.kind == "choice" or is_typed else None
        is_early = first is None or part.line < first
        if (_is_prose(part) and not is_over) or (part.kind == "quote" and is_early):
            asked += [part] if part.text else []
        elif _is_prose(part) and part.text.rstrip("*_").endswith("?"):
            raise _fault(part, _NO_ANSWER)
        elif _is_prose(part) or _explains(part):
            explained.append(part)
        is_over |= _is_reply(part) or (not is_early and (part.kind == "rule" or _explains(part)))
    # Beside a marked explanation, a loose paragraph is a question whose answer was forgotten.
    loose = [part for part in explained if _is_prose(part) and part.apart]
    if loose and any(map(_explains, explained)):
        raise _fault(loose[0], f'{_NO_ANSWER}, and more of an explanation starts with ">"')
    return asked, explained, reasons


def _value(option: Part) -> object:
    if option.name == "name":
        return option.text
    if option.name == "squares":
        return _AND.sub(" ", option.text.strip("[].")).split()
    if option.text.lower() not in _YES_OR_NO:
        raise _fault(option, f'"{option.name}" is yes or no')
    return _YES_OR_NO[option.text.lower()]


def _right_choices(choices: Sequence[Part], replies: Sequence[Part]) -> list[int]:
    for one, other in pairwise(choices):
        if (one.ticked is None) != (other.ticked is None):
            bare = one if one.ticked is None else other
            raise _fault(bare, "this choice has no box, as the others have")
    for choice in choices:
        if not choice.text:
            raise _fault(choice, "this choice has no text")
    if len(choices) < 2:
        raise _fault(choices[0], 'give two or more choices, or "answer:" for a typed answer')
    ticked = [number for number, part in enumerate(choices) if part.ticked]
    named = sorted({number for reply in replies for number in _named(reply, choices)})
    if ticked and named and ticked != named:
        raise _fault(replies[0], "this answer is not the choice that is ticked")
    if not (ticked or named):
        raise _fault(choices[0], "no choice is ticked; mark each right one with [x]")
    return ticked or named


def _named(answer: Part, choices: Sequence[Part]) -> list[int]:
    """The choices that an `answer:` gives by their texts or their letters."""
    if answer.name == "wrong":
        raise _fault(answer, '"wrong" is for typed answers; put a reason below its choice')
    texts = [part.text for part in choices]
    labelled = [f"{part.name}{part.text}" for part in choices]

    def meant(text: str) -> set[int]:
        bare = text.strip("()[].*\"' ").lower()
        found = {number for number, part in enumerate(choices) if bare and part.name == bare}
        found.update(choices_named(text, texts))
        return found or set(choices_named(re.sub(r"^\(?(\w+)[.):]", r"\1", text), labelled))

    whole = meant(answer.text)
    found = [whole] if whole else [meant(each) for each in _AND.split(answer.text)]
    if any(len(each) != 1 for each in found):
        how = "may be either of two choices" if all(found) else "is none of the choices"
        raise _fault(answer, f"{cited(answer.text)} {how}; mark each right one with [x]")
    return [number for each in found for number in each]


def _typed(replies: Sequence[Part], reasons: dict[int, str]) -> dict[str, Any]:
    answers: list[str] = []
    why: dict[str, str] = {}
    for reply in replies:
        texts = [text.strip() for text in re.split(r",|\bor\b", reply.text)]
        if not all(re.fullmatch(f"{MOVE}|{LETTERED_MOVE}", text.strip("`.")) for text in texts):
            texts = [text.strip() for text in reply.text.split("|")]
        if reply.line in reasons:
            why |= dict.fromkeys(texts, reasons[reply.line])
        elif reply.name == "wrong":
            raise _fault(reply, 'say why this is wrong, on a line below it that starts with ">"')
        answers += texts if reply.name == "answer" else []
    return {name: value for name, value in (("answer", answers), ("why", why)) if value}
