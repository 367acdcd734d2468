"""What stands inside a `<checkers-openings>`. `web/widgets/shared/trainer.js` brings it to life."""

from __future__ import annotations

from checkers_rules import Side

from ..board import Board
from ..settings import Settings
from .board import board_html
from .controls import row, score_sheet


def trainer_html(board: Board, side: Side, settings: Settings, written: str = "") -> str:
    """The `written` lines are for paper, and for a reader without scripts."""
    words = settings.words
    controls = row(words, "learn practise hint", hidden="next-line")
    return (
        f'<p class="ck-task"><strong>{words("lines.task", side=side)}</strong>'
        ' <span class="ck-left"></span> <span class="ck-standings"></span></p>'
        f"{board_html(board, settings, controls, 'learn')}"
        f'<div class="ck-panel"><p class="ck-scope"></p>'
        '<button type="button" class="ck-link" data-do="map" hidden>'
        f"{words('html.lines.map')}</button>{score_sheet(words, written)}</div>"
    )
