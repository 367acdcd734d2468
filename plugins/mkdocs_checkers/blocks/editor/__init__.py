"""An editor in the page, which compiles a lesson in the browser."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from checkers_rules import Position
from checkers_rules.variants import VARIANTS

from ...board import Board
from ...html.board import board_html
from ...html.controls import ALERT, dialog, row, setup_fields, shelf
from ...html.needs import Need
from ...html.tags import data, element
from ...html.variants import variant_chooser
from ...html.writer import Writer
from ...locales import Words
from ..block import Block, FenceType, empty_fence
from .examples import SAMPLES, first_lesson, insertion

_IN_LESSONS = ("checkers", "quiz", "exercise", "pdn")
"""The blocks whose buttons are always in sight."""


@dataclass(frozen=True)
class Editor(Block):
    kind = "editor"
    fills_screen = True
    is_offered = False
    for_guests = False
    page_needs = Need.PYTHON | Need.COMPILER | Need.PANEL | Need.FIVE_PIECES

    fences: tuple[FenceType, ...]
    """The blocks that it can insert."""

    def html(self, writer: Writer) -> str:
        words, game = writer.words, writer.settings.game
        # The second is for a lesson of another game.
        texts = {f.language: (insertion(f, False), insertion(f, True)) for f in self.fences}
        rare = [language for language in texts if language not in _IN_LESSONS]
        content = (
            f'<p class="ck-unscripted">{words("html.unscripted")}</p>'
            f'<div class="ck-desk-bar">{row(words, "drafts new-lesson")}'
            '<p class="ck-kept" aria-live="polite"></p>'
            f"{row(words, 'save-markdown save-page link')}</div>{ALERT}"
            f'<div class="ck-tabs">{row(words, "write preview")}</div>'
            f'<div class="ck-source"><div class="ck-inserts" role="group"'
            f' aria-label="{words("html.inserts")}">{_inserts(words, _IN_LESSONS)}'
            f"{row(words, 'position add-file more-blocks')}"
            f'<div class="ck-rare" hidden>{_inserts(words, rare)}</div></div>'
            '<input type="file" name="file" multiple hidden><div class="ck-text"></div>'
            '<ul class="ck-files"></ul><div class="ck-faults"><p aria-live="polite"></p>'
            f'<ul></ul></div></div><div class="ck-drafts">{_drafts_html(words)}</div>'
            f"<template>{_setup_html(writer)}</template>"
        )
        given = data("insertions", texts) + data("samples", SAMPLES)
        return element(self.kind, given + data("first", first_lesson(words, game)), content)


def _inserts(words: Words, languages: Sequence[str]) -> str:
    return "".join(
        f'<button type="button" class="ck-button" data-insert="{language}">'
        f"{words(f'html.insert.{language}')}</button>"
        for language in languages
    )


def _drafts_html(words: Words) -> str:
    note = f'<p class="ck-note">{words("html.drafts-note")}</p>'
    listed = shelf(words("html.do.drafts"))
    return dialog(words("html.do.drafts"), note + listed + row(words, "close-drafts"))


def _setup_html(writer: Writer) -> str:
    words, game = writer.words, writer.settings.game
    board = board_html(Board(Position.start(game), numbers=True), writer.settings, use="study")
    return dialog(
        words("html.do.position"),
        f"{board}<div>{variant_chooser(words, [*VARIANTS.values()], game)}{setup_fields(words)}"
        f'<p class="ck-problem" role="alert"></p></div>'
        f"{row(words, 'as-diagram as-exercise cancel')}",
    )


def fence_for(others: Sequence[FenceType]) -> FenceType:
    """The fence of an editor that can insert the `others`."""
    return empty_fence("checkers-editor", Editor(tuple(others)))
