"""A quiz as plain fieldsets, whose answers can be opened without JavaScript."""

from __future__ import annotations

from collections.abc import Callable

from ..blocks.quiz import Question, Quiz


def quiz_html(quiz: Quiz, name: str, inline: Callable[[str], str]) -> str:
    """`name` sets this quiz's radio buttons apart from any others on the page."""
    questions = "".join(
        _question(question, f"{name}-{number}", inline)
        for number, question in enumerate(quiz.questions)
    )
    return f'<checkers-quiz>{questions}<p class="ck-score" aria-live="polite"></p></checkers-quiz>'


def _question(question: Question, name: str, inline: Callable[[str], str]) -> str:
    choices = [inline(choice) for choice in question.choices]
    labels = "".join(
        f'<label><input type="radio" name="{name}" value="{number}"><span>{choice}</span></label>'
        for number, choice in enumerate(choices)
    )
    reasons = "".join(
        f'<template data-why="{number}">{inline(why)}</template>'
        for number, why in enumerate(question.why)
        if why
    )
    return (
        f'<fieldset data-answer="{question.answer}"><legend>{inline(question.text)}</legend>'
        f'{labels}<button type="button" class="ck-button ck-check">Check</button>'
        '<div role="status"></div>'
        f"<details><summary>Show the answer</summary><p><strong>{choices[question.answer]}</strong>"
        f'</p><p class="ck-explain">{inline(question.explain)}</p></details>{reasons}</fieldset>'
    )
