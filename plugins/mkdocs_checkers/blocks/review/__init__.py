"""What the reader missed, served again when it is due."""

from __future__ import annotations

from collections.abc import Iterable

from checkers_rules import Position
from checkers_rules.reading.fences import Fence

from ...board import Board
from ...html.board import board_html
from ...html.controls import ALERT, row
from ...html.needs import Need
from ...html.tags import element
from ...html.writer import Writer
from ...settings import Settings
from ..block import Block, FenceType
from ..context import Context
from ..items import Entry
from ..options import check_empty


class Review(Block):
    kind = "review"
    page_needs = Need.PANEL | Need.CARDS

    def html(self, writer: Writer) -> str:
        return element(self.kind, "", _html(writer.settings))

    def entries(self, writer: Writer) -> Iterable[Entry]:
        return [Entry(kind=self.kind)]


def _read(fence: Fence, _: Context) -> Review:
    check_empty(fence)
    return Review()


FENCE = FenceType("checkers-review", _read, shows_title=False)


def _html(settings: Settings) -> str:
    words = settings.words
    actions = row(words, "hint", hidden="retry")
    basis = f'<span class="ck-basis">{words("html.basis.estimate")}</span>'
    board = board_html(Board(Position.start()), settings, actions, "solve", basis)
    return (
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
