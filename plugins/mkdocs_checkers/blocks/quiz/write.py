"""A quiz as plain fieldsets, whose answers can be opened without JavaScript."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from babel.lists import format_list

from ...html.board import board_html
from ...html.slots import slotted
from ...html.tags import data, element, flag
from ...html.writer import Inline, Writer
from ...locales import Words
from ..diagram import diagram_html
from .question import Question
from .typed import MOST_TYPED, Typed


def quiz_html(questions: Sequence[Question], writer: Writer) -> str:
    asked = "\n".join(_question(each, place, writer) for place, each in enumerate(questions))
    return f'<checkers-quiz>{asked}<p class="ck-score" aria-live="polite"></p></checkers-quiz>'


def tested_quiz_html(questions: Sequence[Question], writer: Writer) -> str:
    asked = (_tested_question(each, place, writer) for place, each in enumerate(questions))
    return element("quiz", "", "\n".join(asked))


def _tested_question(question: Question, place: int, writer: Writer) -> str:
    """With no `data-key`, it is left to the test's script. Its board tries no moves."""
    fields, right = _fields(question, f"{writer.figure}-{place}", writer.words, writer.inline)
    if (board := question.board) and board.drawn and not question.squares:
        still = board_html(board, writer.settings)
        stated = flag("stated", board.turn_stated)
        shown = f'<div class="ck-shown"{stated}>{still}</div>{writer.caption(board, "p")}'
    else:
        shown = _board(question, writer)
    return (
        f'<fieldset id="q-{question.key}" data-item="{question.key}"'
        f' data-answer="{",".join(map(str, right))}"{data("label", question.title)}>'
        f'<legend>{_asked(question, writer)}</legend>{shown}{fields}<div role="status"></div>'
        f"<template data-told>{_told(question, writer)}</template>"
        f"{_reasons(question, writer)}</fieldset>"
    )


def _told(question: Question, writer: Writer) -> str:
    words, inline = writer.words, writer.inline
    return (
        f"<details><summary>{words('html.answer')}</summary>"
        f"<p><strong>{answer_html(question, words, inline)}</strong></p>"
        f'<p class="ck-explain">{inline(question.explain)}</p></details>'
    )


def _reasons(question: Question, writer: Writer) -> str:
    return "".join(
        f'<template data-why="{number}">{writer.inline(why)}</template>'
        for number, why in enumerate(question.why)
        if why
    )


def _question(question: Question, place: int, writer: Writer) -> str:
    words, inline = writer.words, writer.inline
    reasons = _reasons(question, writer)
    fields, right = _fields(question, f"{writer.figure}-{place}", words, inline)
    key, answer = question.key, ",".join(map(str, right))
    board = _board(question, writer)
    html = (
        f'<fieldset id="q-{key}" data-key="{key}" data-answer="{answer}"'
        f"{flag('shuffle', question.shuffle)}{data('number', writer.number + place)}>"
        f"<legend>{_asked(question, writer)}</legend>{board}{fields}"
        f'<button type="button" class="ck-button ck-main ck-check">'
        f"{words('html.do.check')}</button>"
        f'<div role="status"></div>{_told(question, writer)}{reasons}</fieldset>'
    )
    return writer.card(key, html)


def _asked(question: Question, writer: Writer) -> str:
    text = writer.inline(question.text)
    if not question.has_blanks:
        return text
    names = (writer.words("html.blank", number=n + 1) for n in range(len(question.typed)))
    blanks = (
        f'<span class="ck-blank">{_input(typed, name)}</span>'
        for typed, name in zip(question.typed, names, strict=True)
    )
    return slotted(text, blanks)


def _input(typed: Typed, name: str = "") -> str:
    label = f' aria-label="{name}"' if name else ""
    return (
        f'<input autocomplete="off" spellcheck="false" maxlength="{MOST_TYPED}"{label}'
        f' data-kind="{typed.kind}"{data("replies", [reply.forms for reply in typed.replies])}>'
    )


def _board(question: Question, writer: Writer) -> str:
    if not (board := question.board):
        return ""
    if question.squares:
        stated = flag("stated", board.turn_stated)
        shown = element("pick", stated, board_html(board, writer.settings, use="pick"))
    else:
        shown = diagram_html(board, writer)
    return shown + writer.caption(board, "p")


def answer_html(question: Question, words: Words, inline: Inline) -> str:
    if question.board and question.squares:
        names = map(question.board.variant.grid.name, question.squares)
        return format_list(list(names), locale=words.locale)
    if question.typed:
        return "; ".join(
            format_list([escape(reply.text) for reply in typed.right], "or", words.locale)
            for typed in question.typed
        )
    return "<br>".join(inline(question.choices[number]) for number in question.right_choices)


def _fields(
    question: Question, name: str, words: Words, inline: Inline
) -> tuple[str, Sequence[int]]:
    """What the reader answers in, and the numbers that are right there."""
    if question.squares:
        return "", question.squares
    if question.has_blanks:
        return "", range(max(len(typed.right) for typed in question.typed))
    if question.typed:
        [typed] = question.typed
        label = f'<span class="screen-only">{words(f"html.typed.{typed.kind}")}</span>'
        return f'<label class="ck-typed">{label}{_input(typed)}</label>', range(len(typed.right))
    several = isinstance(question.answer, tuple)
    labels = "\n".join(
        f'<label><input type="{"checkbox" if several else "radio"}" name="{name}" value="{number}"'
        f' autocomplete="off"{data("choice", text)}><span>{inline(text)}</span></label>'
        for number, text in enumerate(question.choices)
    )
    hint = f'<p class="ck-note">{words("html.several")}</p>' * several
    return hint + labels, question.right_choices
