"""Practice with the square numbers."""

from __future__ import annotations

from checkers_rules import protocol

from ...board import Board
from ...html.board import board_html
from ...html.controls import annex, choices, panel, row, segments
from ...html.needs import Need
from ...html.tags import data, element
from ...html.writer import Writer
from ..block import Block, empty_fence


class Drill(Block):
    kind = "drill"
    fills_screen = True
    is_practice = True
    page_needs = Need.PANEL

    def html(self, writer: Writer) -> str:
        words = writer.words
        answer = (
            f'<form class="ck-row" hidden><input name="answer" autocomplete="off" inputmode="tel"'
            f' aria-label="{words("html.field.answer")}">'
            f'<button class="ck-button ck-main">{words("html.do.check")}</button></form>'
        )
        board = board_html(Board(None), writer.settings, answer + row(words, "start"), "drill")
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
        content = task + board + panel(words, choosing) + annex(table)
        return element(self.kind, data("squares", protocol.numbering()), content)


FENCE = empty_fence("checkers-drill", Drill())
