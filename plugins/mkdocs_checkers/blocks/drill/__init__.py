"""Practice with the names of the squares."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules import protocol
from checkers_rules.reading.fences import Fence
from checkers_rules.variants import Variant

from ...board import Board
from ...faults import BlockError, Fault
from ...html.board import board_html
from ...html.controls import annex, choices, panel, row, segments
from ...html.needs import Need
from ...html.tags import data, element
from ...html.variants import variant_chooser
from ...html.writer import Writer
from ..block import Block, FenceType
from ..context import Context
from ..variants import take_variants


@dataclass(frozen=True)
class Drill(Block):
    kind = "drill"
    fills_screen = True
    is_practice = True
    page_needs = Need.PANEL | Need.VARIANTS

    variant: Variant
    variants: tuple[Variant, ...]

    def html(self, writer: Writer) -> str:
        words = writer.words
        answer = (
            f'<form class="ck-row" hidden><input name="answer" autocomplete="off" inputmode="tel"'
            f' aria-label="{words("html.field.answer")}">'
            f'<button class="ck-button ck-main">{words("html.do.check")}</button></form>'
        )
        key = Board(None, key_of=self.variant)
        board = board_html(key, writer.settings, answer + row(words, "start"), "drill")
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
        chooser = variant_chooser(words, self.variants, self.variant)
        content = task + board + panel(words, chooser + choosing) + annex(table)
        squares = {each.name: protocol.numbering(each) for each in self.variants}
        return element(self.kind, data("squares", squares), content)


def _read(fence: Fence, _: Context) -> Drill:
    fence, variants = take_variants(fence, {})
    if fence.text.strip():
        raise BlockError(Fault(fence.start, "this block takes no content"))
    return Drill(fence.variant, variants)


FENCE = FenceType("checkers-drill", _read, "", shows_title=False)
