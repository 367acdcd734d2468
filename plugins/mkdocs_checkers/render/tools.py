"""The controls of the play and analysis blocks. Scripts find them by `data-do` and by name."""

from __future__ import annotations

from collections.abc import Mapping
from html import escape

from checkers_rules import Side
from checkers_rules.engine import LEVELS

from ..blocks.board import Board
from ..settings import Settings
from .board import board_html

_FIRST_LEVEL = 2
_PASTE = (
    '<label>A FEN, a diagram or PDN<textarea name="text" rows="3" spellcheck="false"></textarea>'
    '</label><label>Or a file<input type="file" name="file" accept=".pdn,.txt,.md"></label>'
)
NEEDS_SCRIPT = '<p class="ck-unscripted">This needs JavaScript, on a site that is served.</p>'


def play_html(board: Board, settings: Settings) -> str:
    black = settings.name(Side.BLACK)
    sides = {"black": black, "white": "White", "both": "Two players"}
    starts = {
        "drawn": "Starting position",
        "ballot": "Three-move ballot",
        "paste": "Diagram or PDN",
    }
    levels = {str(number): f"{number}. {level.name}" for number, level in enumerate(LEVELS, 1)}
    abouts = "".join(f"<span>{level.description}</span>" for level in LEVELS)
    actions = buttons(hint="Hint", back="Take back", offer="Offer a draw", resign="Resign")
    actions += buttons(hidden=True, claim="Claim the draw", review="Review", again="Play again")
    assert board.position
    return (
        f"{board_html(board, settings, row(actions))}"
        f'<div class="ck-panel">{NEEDS_SCRIPT}<div class="ck-alert" role="alert"></div>'
        '<div class="ck-review"></div><div class="ck-fields">'
        f"{select('Level', 'level', levels, str(_FIRST_LEVEL))}"
        '<label class="ck-tick"><input type="checkbox" name="coach">Coach warns of shots</label>'
        f'<p class="ck-levels">{abouts}</p></div><div class="ck-fields ck-box">'
        f"{select('Play as', 'human', sides, board.position.turn.value)}"
        f"{select('Start from', 'start', starts, 'drawn')}"
        f'<div class="ck-paste" hidden>{_PASTE}</div>'
        f"{row(buttons(new='New game', pdn='Download PDN'))}"
        '<div class="ck-row ck-back"></div></div><p class="ck-moves"></p></div>'
    )


def analysis_html(board: Board, settings: Settings) -> str:
    black = settings.name(Side.BLACK)
    pieces = {
        "b": f"{black} man",
        "B": f"{black} king",
        "w": "White man",
        "W": "White king",
    }
    palette = "".join(
        f'<button type="button" data-piece="{letter}" aria-label="{label}" title="{label}"'
        f' aria-pressed="{str(letter == "b").lower()}"><i></i></button>'
        for letter, label in pieces.items()
    )
    return (
        f"{board_html(board, settings)}"
        f'<div class="ck-panel">{NEEDS_SCRIPT}<div class="ck-alert" role="alert"></div>'
        f'<div class="ck-setup ck-fields ck-box" hidden><div class="ck-palette">{palette}</div>'
        f"{select('Side to move', 'turn', {'B': black, 'W': 'White'}, 'B')}"
        f"{row(buttons(done='Done', clear='Clear', cancel='Cancel'))}</div>"
        '<div class="ck-report"><p class="ck-title"></p><p class="ck-best"></p>'
        '<div class="ck-values" role="group" aria-label="The value of each move"></div></div>'
        f"{row(buttons(setup='Set up', link='Copy link', markdown='Copy as Markdown'))}"
        f'<div class="ck-fields ck-box"><div class="ck-paste">{_PASTE}</div>'
        f"{row(buttons(load='Load'))}</div></div>"
    )


def drill_html(settings: Settings) -> str:
    answer = (
        '<form class="ck-row" hidden><input name="answer" aria-label="Your answer"'
        ' autocomplete="off" inputmode="tel"><button class="ck-button">Check</button></form>'
    )
    board = board_html(Board(None), settings, answer + row(buttons(start="Start the drill")))
    task = "Twelve quick questions. Study the numbers, then start."
    return f'<p class="ck-task" aria-live="polite">{task}</p>{board}'


def progress_html() -> str:
    actions = buttons(save="Export", restore="Import", reset="Reset")
    return (
        '<p class="ck-unscripted">Your progress is shown here when JavaScript is on.</p>'
        '<div class="ck-course"></div><div class="ck-alert" role="alert"></div>'
        f'{row(actions)}<input type="file" name="file" accept=".json" hidden>'
    )


def buttons(*, hidden: bool = False, **labels: str) -> str:
    return "".join(
        f'<button type="button" class="ck-button" data-do="{action}"{" hidden" * hidden}>{label}'
        "</button>"
        for action, label in labels.items()
    )


def row(content: str) -> str:
    return f'<div class="ck-row">{content}</div>'


def select(label: str, name: str, choices: Mapping[str, str], chosen: str) -> str:
    listed = "".join(
        f'<option value="{escape(value)}"{" selected" * (value == chosen)}>{escape(text)}</option>'
        for value, text in choices.items()
    )
    return f'<label>{label}<select name="{name}" autocomplete="off">{listed}</select></label>'
