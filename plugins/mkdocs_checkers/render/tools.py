"""The controls of the blocks with a panel. Scripts find them by `data-do` and by name."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from checkers_rules.engine import LEVELS

from ..blocks.board import Board
from ..locales import Words
from ..settings import Settings
from .board import board_html

_FIRST_LEVEL = "2"
_ALERT = '<div class="ck-alert" role="alert"></div>'


def play_html(board: Board, settings: Settings) -> str:
    words = settings.words
    sides = {side: words(f"side.{side}") for side in ("black", "white")} | choices(words, "both")
    levels = {str(number): words(f"html.level.{number}") for number in range(1, len(LEVELS) + 1)}
    abouts = "".join(f"<span>{words(f'html.about.{number}')}</span>" for number in levels)
    actions = row(words, "hint back offer resign", hidden="claim review again")
    assert board.position
    return board_html(board, settings, actions) + panel(
        words,
        '<div class="ck-review"></div><div class="ck-fields">'
        f'{select(words, "level", levels, _FIRST_LEVEL)}<label class="ck-tick">'
        f'<input type="checkbox" name="coach">{words("html.field.coach")}</label>'
        f'<p class="ck-levels">{abouts}</p></div><div class="ck-fields ck-box">'
        f"{select(words, 'human', sides, board.position.turn.value)}"
        f"{select(words, 'start', choices(words, 'drawn ballot paste'))}"
        f'<div class="ck-paste" hidden>{_paste(words)}</div>{row(words, "new pdn")}'
        '<div class="ck-row ck-back"></div></div><p class="ck-moves"></p>',
    )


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
        f'<div class="ck-setup ck-fields ck-box" hidden><div class="ck-palette">{palette}</div>'
        f"{select(words, 'turn', {'B': words('side.black'), 'W': words('side.white')})}"
        f"{row(words, 'done clear cancel')}</div>"
        '<div class="ck-report"><p class="ck-title"></p><p class="ck-best"></p>'
        f'<div class="ck-values" role="group" aria-label="{words("html.values")}"></div></div>'
        f'{row(words, "setup link markdown")}<div class="ck-fields ck-box">'
        f'<div class="ck-paste">{_paste(words)}</div>{row(words, "load")}</div>',
    )


def drill_html(settings: Settings) -> str:
    words = settings.words
    answer = (
        f'<form class="ck-row" hidden><input name="answer" autocomplete="off" inputmode="tel"'
        f' aria-label="{words("html.field.answer")}">'
        f'<button class="ck-button">{words("html.do.check")}</button></form>'
    )
    board = board_html(Board(None), settings, answer + row(words, "start"))
    return f'<p class="ck-task" aria-live="polite">{words("html.drill")}</p>{board}'


def progress_html(words: Words) -> str:
    return (
        f'<p class="ck-unscripted">{words("html.progress-unscripted")}</p>'
        f'<div class="ck-course"></div>{_ALERT}{row(words, "save restore reset")}'
        '<input type="file" name="file" accept=".json" hidden>'
    )


def panel(words: Words, content: str) -> str:
    unscripted = f'<p class="ck-unscripted">{words("html.unscripted")}</p>'
    return f'<div class="ck-panel">{unscripted}{_ALERT}{content}</div>'


def row(words: Words, actions: str, hidden: str = "") -> str:
    """A button for each of the `actions`, and for each that is `hidden` at first."""
    buttons = "".join(
        f'<button type="button" class="ck-button" data-do="{action}"'
        f"{' hidden' * (action in hidden.split())}>{words(f'html.do.{action}')}</button>"
        for action in dict.fromkeys(f"{actions} {hidden}".split())
    )
    return f'<div class="ck-row">{buttons}</div>'


def choices(words: Words, names: str) -> dict[str, str]:
    return {name: words(f"html.choice.{name}") for name in names.split()}


def select(words: Words, name: str, options: Mapping[str, str], chosen: str = "") -> str:
    """`options` has the HTML for each value."""
    listed = "".join(
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{text}</option>'
        for value, text in options.items()
    )
    label = words(f"html.field.{name}")
    return f'<label>{label}<select name="{name}" autocomplete="off">{listed}</select></label>'


def _paste(words: Words) -> str:
    return (
        f'<label>{words("html.field.text")}<textarea name="text" rows="3" spellcheck="false">'
        f"</textarea></label><label>{words('html.field.file')}"
        '<input type="file" name="file" accept=".pdn,.txt,.md"></label>'
    )
