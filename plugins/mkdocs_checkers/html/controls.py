"""Buttons and fields. Scripts find them by `data-do` and by name."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from ..locales import Words
from .tags import capitalised

ALERT = '<div class="ck-alert" role="alert"></div>'
_MAIN = (
    "begin",
    "review",
    "claim",
    "onward",
    "start",
    "start-run",
    "done",
    "load",
    "as-diagram",
    "save-site",
    "add-files",
)
"""The actions that are the obvious next step wherever they show."""
_ICONS = {  # SVG paths on a 24 by 24 grid
    "hint": "M9 18h6M10 21.5h4M8.5 14.5a6.5 6.5 0 1 1 7 0V15h-7z",
    "back": "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "offer": "M5 9h14M5 15h14",
    "claim": "M5 9h14M5 15h14",
    "resign": "M6 21V4h12l-2.5 4.5L18 13H6",
    "new": "M12 5v14M5 12h14",
    "review": "M4 4v16h16M8 15l4-5 3 3 5-6",
    "again": "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
    "better": "M9 18h6M10 21.5h4M8.5 14.5a6.5 6.5 0 1 1 7 0V15h-7z",
    "reveal": "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "onward": "M5 12h14M13 6l6 6-6 6",
    "leave": "M6 6l12 12M18 6 6 18",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "arrows": "M5 19 19 5M10 5h9v9",
    "promote": "M12 20V6M6 11l6-6 6 6",
    "delete": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
}
_ICONS["restart"] = _ICONS["again"]
_STEPS = {
    "first": "M6 5v14M18 5l-8 7 8 7",
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "last": "M18 5v14M6 5l8 7-8 7",
}


def row(words: Words, actions: str, hidden: str = "") -> str:
    """A button for each of the `actions`, and for each that is `hidden` at first."""
    buttons = "".join(
        f'<button type="button" class="ck-button{" ck-main" * (action in _MAIN)}"'
        f' data-do="{action}"{" hidden" * (action in hidden.split())}>'
        f"{_icon(_ICONS.get(action))}{words(f'html.do.{action}')}</button>"
        for action in dict.fromkeys(f"{actions} {hidden}".split())
    )
    return f'<div class="ck-row">{buttons}</div>'


def steps_row(words: Words) -> str:
    buttons = "".join(
        f'<button type="button" class="ck-button" data-step="{step}"'
        f' title="{words(f"html.step.{step}")}">{_icon(path)}</button>'
        for step, path in _STEPS.items()
    )
    return f'<div class="ck-row ck-steps">{buttons}</div>'


def score_sheet(words: Words, moves: str = "") -> str:
    group = f'role="group" aria-label="{words("html.moves")}" tabindex="0"'
    idle = "" if moves else f' data-idle="{words("html.no-moves")}"'
    return f'<div class="ck-score-sheet" {group}{idle}>{moves}</div>'


def panel(words: Words, content: str) -> str:
    unscripted = f'<p class="ck-unscripted">{words("html.unscripted")}</p>'
    return f'<div class="ck-panel">{unscripted}{ALERT}{content}</div>'


def annex(content: str) -> str:
    """What is wanted only now and then. It lies below the board, and leaves the panel calm."""
    return f'<div class="ck-panel ck-annex">{content}</div>'


def shelf(title: str, below: str = "") -> str:
    return f'<details class="ck-shelf" hidden><summary>{title}</summary><ul></ul>{below}</details>'


def dialog(title: str, content: str) -> str:
    return (
        f'<dialog aria-label="{title}"><form><p class="ck-title">{title}<small></small></p>'
        f"{content}</form></dialog>"
    )


def choices(words: Words, names: str) -> dict[str, str]:
    return {name: words(f"html.choice.{name}") for name in names.split()}


def select(words: Words, name: str, options: Mapping[str, str]) -> str:
    """`options` has the HTML for each value."""
    listed = "".join(f'<option value="{escape(v)}">{text}</option>' for v, text in options.items())
    label = words(f"html.field.{name}")
    return f'<label>{label}<select name="{name}" autocomplete="off">{listed}</select></label>'


def segments(words: Words, name: str, options: Mapping[str, str], chosen: str) -> str:
    """A few choices side by side, for a form of their own."""
    labels = "\n".join(
        f'<label><input type="radio" name="{name}" value="{value}" autocomplete="off"'
        f"{' checked' * (value == chosen)}>{text}</label>"
        for value, text in options.items()
    )
    legend = f"<legend>{words(f'html.field.{name}')}</legend>"
    return f'<fieldset data-choice="{name}">{legend}<div>{labels}</div></fieldset>'


def setup_fields(words: Words) -> str:
    """The pieces and the turn, for setting up a position."""
    pieces = {"b": "man.black", "B": "king.black", "w": "man.white", "W": "king.white"}
    palette = "".join(
        f'<button type="button" data-piece="{letter}" title="{capitalised(words(code))}"'
        f' aria-pressed="{str(letter == "b").lower()}"><i></i></button>'
        for letter, code in pieces.items()
    )
    turns = {"B": words("side.black"), "W": words("side.white"), "?": words("html.either-side")}
    return (
        f'<div class="ck-palette">{palette}</div>'
        f"{select(words, 'turn', turns)}{row(words, 'opening clear')}"
    )


def paste_box(words: Words) -> str:
    # No `accept` list, because iOS greys out a file whose ending it does not know.
    # The input is hidden, as it would speak the browser's language.
    return (
        f'<div class="ck-paste"><label>{words("html.field.text")}'
        '<textarea name="text" rows="3" spellcheck="false"></textarea></label>'
        f'<div class="ck-file">{row(words, "file")}<span aria-live="polite"></span>'
        '<input type="file" name="file" hidden></div></div>'
    )


def _icon(path: str | None) -> str:
    return f'<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>' if path else ""
