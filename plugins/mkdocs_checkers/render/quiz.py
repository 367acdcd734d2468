"""A quiz as plain fieldsets, whose answers can be opened without JavaScript."""

from __future__ import annotations

from collections.abc import Callable

from babel.lists import format_list

from ..blocks.board import Board
from ..blocks.quiz import Question, Quiz
from ..locales import Words
from .html import content_key, data

Inline = Callable[[str], str]
Draw = Callable[[Board, bool], str]
"""Renders a board, either for trying moves or for picking squares."""


def question_key(question: Question) -> str:
    """Names a question by what it asks, so that its explanation, order or place may change."""
    board = question.board
    return content_key(
        question.text,
        sorted(question.choices),
        question.squares or question.choices[question.answer],
        board.drawn.fen() if board and board.drawn else None,  # not a turn that was worked out
    )


def quiz_html(quiz: Quiz, name: str, words: Words, inline: Inline, draw: Draw) -> str:
    """`name` sets this quiz's questions apart from any others on the page."""
    questions = "\n".join(
        _question(question, f"{name}-{number}", words, inline, draw)
        for number, question in enumerate(quiz.questions)
    )
    return f'<checkers-quiz>{questions}<p class="ck-score" aria-live="polite"></p></checkers-quiz>'


def _question(question: Question, name: str, words: Words, inline: Inline, draw: Draw) -> str:
    choices = [inline(choice) for choice in question.choices]
    labels = "\n".join(
        f'<label><input type="radio" name="{name}" value="{number}" autocomplete="off"'
        f"{data('choice', text)}><span>{choices[number]}</span></label>"
        for number, text in enumerate(question.choices)
    )
    reasons = "".join(
        f'<template data-why="{number}">{inline(why)}</template>'
        for number, why in enumerate(question.why)
        if why
    )
    if question.squares:
        squares = list(map(str, question.squares))
        answer, told = ",".join(squares), format_list(squares, locale=words.locale)
    else:
        answer, told = str(question.answer), choices[question.answer]
    key = question_key(question)
    board = draw(question.board, bool(question.squares)) if question.board else ""
    return (
        f'<fieldset id="q-{key}" data-key="{key}" data-answer="{answer}">'
        f"<legend>{inline(question.text)}</legend>{board}{labels}"
        f'<button type="button" class="ck-button ck-main ck-check">'
        f"{words('html.do.check')}</button>"
        f'<div role="status"></div><details><summary>{words("html.answer")}</summary>'
        f"<p><strong>{told}</strong></p>"
        f'<p class="ck-explain">{inline(question.explain)}</p></details>{reasons}</fieldset>'
    )
