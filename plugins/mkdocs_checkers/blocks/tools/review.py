"""The review: a place for one item at a time, and the boards on which it poses its own."""

from __future__ import annotations

from checkers_rules import Position

from ...html.board import board_html
from ...html.controls import ALERT, row
from ...page.board import Board
from ...settings import Settings


def review_html(settings: Settings) -> str:
    words = settings.words
    actions = row(words, "hint", hidden="retry")

    def posing(element: str, basis: str, more: str = "") -> str:
        label = f'<span class="ck-basis">{basis}</span>'
        board = board_html(Board(Position.start()), settings, actions, "solve", label)
        return (
            f'<template data-for="{element}"><checkers-{element}>'
            f'<p class="ck-task"><strong></strong> <span></span></p>{board}{more}'
            f"</checkers-{element}></template>"
        )

    texts = '<p class="ck-hint" hidden></p><p class="ck-explain" hidden></p>'
    return (
        f'<p class="ck-unscripted">{words("html.review-unscripted")}</p>'
        '<div class="ck-queue" hidden><p class="ck-left" aria-live="polite"></p>'
        '<p class="ck-origin"></p><progress value="0" aria-hidden="true"></progress></div>'
        f'{ALERT}<div class="ck-stage" tabindex="-1"></div>'
        f'<div class="ck-onward" hidden>{row(words, "skip", hidden="next")}</div>'
        '<p class="ck-search" aria-live="polite"></p>'
        '<template data-for="quiz"><checkers-quiz><p class="ck-score" hidden></p>'
        "</checkers-quiz></template>"
        f"{posing('exercise', '', texts)}{posing('turn', words('html.basis.estimate'))}"
    )
