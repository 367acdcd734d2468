"""What the reader missed, served again when it is due."""

from __future__ import annotations

from checkers_rules import Position

from ...board import Board
from ...html.board import board_html
from ...html.controls import ALERT, row
from ...html.needs import Need
from ...html.tags import element
from ...html.writer import Writer
from ..block import Block, empty_fence


class Review(Block):
    kind = "review"
    is_offered = False
    is_practice = True
    page_needs = Need.PANEL | Need.ANY_GAME | Need.VARIANTS | Need.CARDS

    def html(self, writer: Writer) -> str:
        words = writer.words
        actions = row(words, "hint", hidden="retry")
        basis = f'<span class="ck-basis">{words("html.basis.estimate")}</span>'
        board = board_html(Board(Position.start()), writer.settings, actions, "solve", basis)
        content = (
            f'<p class="ck-unscripted">{words("html.review-unscripted")}</p>'
            '<div class="ck-queue" hidden><p class="ck-left" aria-live="polite"></p>'
            '<p class="ck-origin"></p><progress value="0" aria-hidden="true"></progress></div>'
            f'{ALERT}<div class="ck-stage" tabindex="-1"></div>'
            f'<div class="ck-onward" hidden>{row(words, "skip", hidden="next")}</div>'
            '<p class="ck-search" aria-live="polite"></p>'
            '<template data-for="quiz"><checkers-quiz><p class="ck-score" hidden></p>'
            "</checkers-quiz></template>"
            '<template data-for="exercise"><checkers-exercise>'
            f'<p class="ck-task"><strong></strong> <span></span></p>{board}'
            '<p class="ck-hint" hidden></p><p class="ck-explain" hidden></p>'
            "</checkers-exercise></template>"
        )
        return element(self.kind, "", content)


FENCE = empty_fence("checkers-review", Review())
