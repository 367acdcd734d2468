"""The analysis board, the drill and the progress page."""

from __future__ import annotations

from ...html.board import board_html
from ...html.controls import (
    ALERT,
    annex,
    choices,
    panel,
    paste_box,
    row,
    segments,
    select,
    shelf,
    steps_row,
)
from ...html.openings import opening_html
from ...html.tags import capitalised
from ...locales import Words
from ...page.board import Board
from ...settings import Settings

_MARKS = ("", "!", "?", "!!", "??", "!?", "?!")


def analysis_html(board: Board, settings: Settings) -> str:
    words = settings.words
    pieces = {"b": "man.black", "B": "king.black", "w": "man.white", "W": "king.white"}
    palette = "".join(
        f'<button type="button" data-piece="{letter}" title="{capitalised(words(code))}"'
        f' aria-pressed="{str(letter == "b").lower()}"><i></i></button>'
        for letter, code in pieces.items()
    )
    marks = {mark: words(f"html.mark.{n}") for n, mark in enumerate(_MARKS)}
    comment = words("html.field.comment")
    side = panel(
        words,
        f'<div class="ck-setup" hidden><div class="ck-palette">{palette}</div>'
        f"{select(words, 'turn', {'B': words('side.black'), 'W': words('side.white')})}"
        f"{row(words, 'done clear cancel')}</div>"
        '<div class="ck-report"><p class="ck-title"></p><div class="ck-best"></div></div>'
        f'<div class="ck-study"><select name="game" aria-label="{words("game.untitled")}" hidden>'
        f'</select><p class="ck-names"></p>{opening_html(words)}'
        f'<div class="ck-score-sheet" role="group" aria-label="{words("html.moves")}" tabindex="0">'
        f'</div><div class="ck-edit">{select(words, "mark", marks)}'
        f"{row(words, 'arrows promote delete')}</div>"
        f'<textarea name="comment" rows="1" aria-label="{comment}" placeholder="{comment}">'
        "</textarea></div>",
    )
    below = annex(
        f"<div>{paste_box(words)}{row(words, 'load setup blank')}</div>"
        f"<div>{row(words, 'link export')}{row(words, 'markdown fence')}"
        f"{shelf(words('html.studies'))}</div>"
        f'<div class="ck-values" role="group" aria-label="{words("html.values")}"></div>'
    )
    return board_html(board, settings, steps_row(words), "study") + side + below


def drill_html(settings: Settings) -> str:
    words = settings.words
    answer = (
        f'<form class="ck-row" hidden><input name="answer" autocomplete="off" inputmode="tel"'
        f' aria-label="{words("html.field.answer")}">'
        f'<button class="ck-button ck-main">{words("html.do.check")}</button></form>'
    )
    board = board_html(Board(None), settings, answer + row(words, "start"), "drill")
    sides = {side: words(f"side.{side}") for side in ("white", "black")}
    modes = choices(words, "mixed find name move")
    heads = "".join(f'<th scope="col">{side}</th>' for side in sides.values())
    bests = "".join(
        f'<tr><th scope="row">{name}</th>'
        + "".join(f'<td data-mode="{mode}" data-from="{side}"></td>' for side in sides)
        + "</tr>"
        for mode, name in modes.items()
    )
    choosing = (
        f'<form class="ck-exercise-choice">{segments(words, "mode", modes, "mixed")}'
        f'{segments(words, "side", sides, "white")}<label class="ck-switch">'
        f'{words("html.field.timed")}<input type="checkbox" role="switch" name="timed"'
        ' autocomplete="off"></label></form>'
    )
    table = (
        f'<table class="ck-bests"><tr><th scope="col">{words("html.bests")}</th>{heads}</tr>'
        f"{bests}</table>"
    )
    task = f'<p class="ck-task" aria-live="polite">{words("drill.ready")}</p>'
    return task + board + panel(words, choosing) + annex(table)


def progress_html(settings: Settings) -> str:
    words = settings.words
    offline = _offline_html(words) if settings.offline else ""
    return (
        f'<p class="ck-unscripted">{words("html.progress-unscripted")}</p>'
        f'<div class="ck-course"></div>{offline}<section class="ck-transfer">'
        f"<h2>{words('html.transfer')}</h2>"
        f'<p class="ck-note">{words("html.storage")}</p><label>{words("html.field.reader")}'
        '<input name="reader" maxlength="80" autocomplete="name"></label>'
        f'{row(words, "save restore reset")}<input type="file" name="file" hidden>{ALERT}</section>'
    )


def _offline_html(words: Words) -> str:
    title = words("html.offline")
    return (
        f'<checkers-offline><section><h2>{title}</h2><p class="ck-note" role="status"></p>'
        f'<div class="ck-meter" hidden><progress aria-label="{title}"></progress><small></small>'
        f"</div>{row(words, '', 'save-site remove-site')}</section></checkers-offline>"
    )
