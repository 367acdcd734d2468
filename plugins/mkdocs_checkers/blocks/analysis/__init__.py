"""The analysis board, on which a reader also writes studies."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules import Position, Side
from checkers_rules.reading.fences import Fence
from checkers_rules.variants import Variant

from ...board import Board
from ...html.board import board_html
from ...html.controls import (
    annex,
    panel,
    paste_box,
    row,
    score_sheet,
    select,
    setup_fields,
    shelf,
    steps_row,
)
from ...html.needs import Need
from ...html.openings import opening_html
from ...html.trainer import trainer_html
from ...html.variants import variant_chooser
from ...html.writer import Writer
from ..block import BoardBlock, FenceType
from ..context import Context
from ..diagram.read import read_start
from ..variants import take_variants

_MARKS = ("", "!", "?", "!!", "??", "!?", "?!")


@dataclass(frozen=True)
class Analysis(BoardBlock):
    kind = "analysis"
    fills_screen = True
    page_needs = Need.PANEL | Need.FIVE_PIECES | Need.GLOSSARY | Need.LINKS_TO_IT
    page_needs |= Need.ANY_GAME | Need.VARIANTS

    variants: tuple[Variant, ...]

    def html(self, writer: Writer) -> str:
        words = writer.words
        marks = {mark: words(f"html.mark.{n}") for n, mark in enumerate(_MARKS)}
        comment = words("html.field.comment")
        side = panel(
            words,
            f'<div class="ck-setup" hidden>{setup_fields(words)}'
            f"{row(words, 'done cancel')}</div>"
            '<div class="ck-report"><p class="ck-title"></p><div class="ck-best"></div></div>'
            f'<div class="ck-study"><select name="game" aria-label="{words("game.untitled")}"'
            f' hidden></select><p class="ck-names"></p>{opening_html(words)}{score_sheet(words)}'
            f'<p class="ck-booked"></p><div class="ck-edit">{select(words, "mark", marks)}'
            f"{row(words, 'arrows promote delete')}</div>"
            f'<textarea name="comment" rows="2" aria-label="{comment}" placeholder="{comment}">'
            "</textarea></div>",
        )
        chooser = variant_chooser(words, self.variants, self.board.variant)
        below = annex(
            f"<div>{chooser}{paste_box(words)}{row(words, 'load setup blank')}</div>"
            f"<div>{_learning_html(writer)}{row(words, 'link fen export')}"
            f"{row(words, 'markdown fence')}{shelf(words('html.studies'))}</div>"
            f'<div class="ck-values" role="group" aria-label="{words("html.values")}"></div>'
        )
        board = board_html(self.board, writer.settings, steps_row(words), "study")
        return self.captioned(board + side + below, writer)


def _learning_html(writer: Writer) -> str:
    """The buttons that make a set of opening lines of the study, and a trainer for any such set."""
    words = writer.words
    buttons = "".join(
        f'<button type="button" class="ck-button" data-do="learn-{side.value}"'
        f' aria-pressed="false">{words("html.learn-as", side=side)}</button>'
        for side in Side
    )
    trainer = trainer_html(Board(Position.start()), Side.BLACK, writer.settings)
    return (
        f'<div class="ck-learn"><div class="ck-row">{buttons}</div>{row(words, "", "unlearn")}'
        f"<template><checkers-openings>{trainer}</checkers-openings></template></div>"
    )


def _read(fence: Fence, context: Context) -> Analysis:
    fence, variants = take_variants(fence)
    return Analysis(read_start(fence, context)[0], variants)


_EXAMPLE = "W:W18,K30:B9,14\ntop: white"
FENCE = FenceType("checkers-analysis", _read, _EXAMPLE)
