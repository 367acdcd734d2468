"""A quiz as plain fieldsets, whose answers can be opened without JavaScript."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape

from babel.lists import format_list

from ...html.tags import content_key, data, flag
from ...locales import Words
from ...page.board import Board
from .read import Question, Quiz

Inline = Callable[[str], str]
Draw = Callable[[Board, bool], str]
"""Renders a board, either for trying moves or for picking squares."""


def question_key(question: Question) -> str:
    """Names a question by what it asks, so that its explanation, order or place may change."""
    board = question.board
    return content_key(
        question.text,
        sorted(question.choices),
        _right(question),
        board.drawn.fen() if board and board.drawn else None,  # not a turn that was worked out
    )


def _right(question: Question) -> object:
    if question.typed:
        return sorted(reply.forms[0] for reply in question.typed.right)
    if isinstance(question.answer, tuple):
        return sorted(question.choices[number] for number in question.answer)
    return question.squares or question.choices[question.answer]


def quiz_html(quiz: Quiz, name: str, first: int, words: Words, inline: Inline, draw: Draw) -> str:
    """`name` sets its questions apart from any others. On paper they count from `first`."""
    questions = "\n".join(
        _question(question, f"{name}-{number}", first + number, words, inline, draw)
        for number, question in enumerate(quiz.questions)
    )
    return f'<checkers-quiz>{questions}<p class="ck-score" aria-live="polite"></p></checkers-quiz>'


def with_twins(html: str, key: str, twins: Sequence[str]) -> str:
    """A page in which a question names its other languages."""
    named = f' data-key="{key}"'
    return html.replace(named, named + data("twins", twins)) if twins else html


def _question(
    question: Question, name: str, printed: int, words: Words, inline: Inline, draw: Draw
) -> str:
    reasons = "".join(
        f'<template data-why="{number}">{inline(why)}</template>'
        for number, why in enumerate(question.why)
        if why
    )
    fields, right = _fields(question, name, words, inline)
    key, answer = question_key(question), ",".join(map(str, right))
    board = draw(question.board, bool(question.squares)) if question.board else ""
    return (
        f'<fieldset id="q-{key}" data-key="{key}" data-answer="{answer}"'
        f"{flag('shuffle', question.shuffle)}{data('number', printed)}>"
        f"<legend>{inline(question.text)}</legend>{board}{fields}"
        f'<button type="button" class="ck-button ck-main ck-check">'
        f"{words('html.do.check')}</button>"
        f'<div role="status"></div><details><summary>{words("html.answer")}</summary>'
        f"<p><strong>{answer_html(question, words, inline)}</strong></p>"
        f'<p class="ck-explain">{inline(question.explain)}</p></details>{reasons}</fieldset>'
    )


def answer_html(question: Question, words: Words, inline: Inline) -> str:
    if question.squares:
        return format_list(list(map(str, question.squares)), locale=words.locale)
    if typed := question.typed:
        return format_list([escape(reply.text) for reply in typed.right], "or", words.locale)
    return "<br>".join(inline(question.choices[number]) for number in right_choices(question))


def right_choices(question: Question) -> tuple[int, ...]:
    return question.answer if isinstance(question.answer, tuple) else (question.answer,)


def _fields(
    question: Question, name: str, words: Words, inline: Inline
) -> tuple[str, Sequence[int]]:
    """What the reader answers in, and the numbers that are right there."""
    if question.squares:
        return "", question.squares
    if typed := question.typed:
        field = (
            f'<label class="ck-typed">{words(f"html.typed.{typed.kind}")}<input autocomplete="off"'
            f' spellcheck="false" maxlength="60" data-kind="{typed.kind}"'
            f"{data('replies', [reply.forms for reply in typed.replies])}></label>"
        )
        return field, range(len(typed.right))
    several = isinstance(question.answer, tuple)
    labels = "\n".join(
        f'<label><input type="{"checkbox" if several else "radio"}" name="{name}" value="{number}"'
        f' autocomplete="off"{data("choice", text)}><span>{inline(text)}</span></label>'
        for number, text in enumerate(question.choices)
    )
    hint = f'<p class="ck-note">{words("html.several")}</p>' * several
    return hint + labels, right_choices(question)
