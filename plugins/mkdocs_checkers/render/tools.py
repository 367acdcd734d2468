"""The analysis board, the drill and the progress page."""

from __future__ import annotations

from ..blocks.board import Board
from ..locales import Words
from ..settings import Settings
from .board import board_html
from .controls import ALERT, panel, paste_box, row, select


def analysis_html(board: Board, settings: Settings) -> str:
    words = settings.words
    pieces = {"b": "man.black", "B": "king.black", "w": "man.white", "W": "king.white"}
    palette = "".join(
        f'<button type="button" data-piece="{letter}" title="{words(code).capitalize()}"'
        f' aria-pressed="{str(letter == "b").lower()}"><i></i></button>'
        for letter, code in pieces.items()
    )
    return board_html(board, settings) + panel(
        words,
        f'<div class="ck-setup" hidden><div class="ck-palette">{palette}</div>'
        f"{select(words, 'turn', {'B': words('side.black'), 'W': words('side.white')})}"
        f"{row(words, 'done clear cancel')}</div>"
        '<div class="ck-report"><p class="ck-title"></p><p class="ck-best"></p>'
        f'<div class="ck-values" role="group" aria-label="{words("html.values")}"></div></div>'
        f"{row(words, 'setup link markdown')}<div>"
        f"{paste_box(words)}{row(words, 'load')}</div>",
    )


def drill_html(settings: Settings) -> str:
    words = settings.words
    answer = (
        f'<form class="ck-row" hidden><input name="answer" autocomplete="off" inputmode="tel"'
        f' aria-label="{words("html.field.answer")}">'
        f'<button class="ck-button ck-main">{words("html.do.check")}</button></form>'
    )
    board = board_html(Board(None), settings, answer + row(words, "start"), "drill")
    return (
        f'<p class="ck-task" aria-live="polite">{words("html.drill")}</p>{board}{panel(words, "")}'
    )


def progress_html(words: Words) -> str:
    return (
        f'<p class="ck-unscripted">{words("html.progress-unscripted")}</p>'
        f'<div class="ck-course"></div>{ALERT}{row(words, "save restore reset")}'
        '<input type="file" name="file" hidden>'
        f'<p class="ck-note">{words("html.storage")}</p>'
    )
