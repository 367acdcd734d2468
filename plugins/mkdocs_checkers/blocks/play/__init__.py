"""The game against the engine."""

from __future__ import annotations

from dataclasses import dataclass, replace

from checkers_rules import Side
from checkers_rules.engine import LEVELS
from checkers_rules.reading.fences import Fence
from checkers_rules.variants import Variant

from ...html.board import board_html
from ...html.controls import choices, dialog, panel, paste_box, row, segments, shelf, steps_row
from ...html.needs import Need
from ...html.openings import opening_html
from ...html.variants import variant_chooser
from ...html.writer import Writer
from ...locales import Words
from ..block import BoardBlock, FenceType
from ..context import Context
from ..diagram.read import read_start
from ..variants import take_variants

_FIRST_LEVEL = "2"


@dataclass(frozen=True)
class Play(BoardBlock):
    kind = "play"
    fills_screen = True
    is_practice = True
    page_needs = Need.PANEL | Need.FIVE_PIECES | Need.GLOSSARY | Need.LINKS_TO_IT
    page_needs |= Need.ANY_GAME | Need.VARIANTS

    variants: tuple[Variant, ...]

    def html(self, writer: Writer) -> str:
        board, words = self.board, writer.words
        first = board.variant.first
        players = '<span class="ck-result"></span>'.join(
            _player(words, side, board.turn) for side in (first, first.opponent)
        )
        actions = row(
            words,
            "leave better onward review again hint back offer claim resign new",
            hidden="leave better onward review again claim",
        )
        side = panel(
            words,
            f"{variant_chooser(words, self.variants, board.variant)}"
            f'<div class="ck-advice" hidden><span></span>{row(words, "advised")}</div>'
            f'<div class="ck-review"></div>{opening_html(words)}'
            '<div class="ck-moves ck-score-sheet" role="group"'
            f' aria-label="{words("html.moves")}" data-idle="{words("html.no-moves")}"'
            f' tabindex="0"></div>{steps_row(words)}'
            f'<div class="ck-extras"><label class="ck-switch">{words("html.field.coach")}'
            f'<input type="checkbox" role="switch" name="coach"></label>{row(words, "pdn")}</div>'
            f"{shelf(words('match.mine'), row(words, 'collect'))}",
        )
        head = f'<div class="ck-players">{players}</div>'
        content = head + board_html(board, writer.settings, actions, "play") + side
        return self.captioned(content + _start_dialog(words, board.start.turn), writer)


def _read(fence: Fence, context: Context) -> Play:
    fence, variants = take_variants(fence)
    board, given = read_start(fence, context)
    # The reader sits behind the side that they play.
    return Play(replace(board, top=given.get("top", board.start.turn.opponent)), variants)


_EXAMPLE = "B:W21-32:B1-12\ncaption: Play the first move."
FENCE = FenceType("checkers-play", _read, _EXAMPLE)


def _player(words: Words, side: Side, human: Side | None) -> str:
    code = "play.you" if side is human else f"match.level.{_FIRST_LEVEL}"
    name = words(code if human else f"side.{side.value}")
    return (
        f'<p class="ck-player" data-side="{side.value}" title="{words(f"side.{side.value}")}">'
        f"<strong>{name}</strong><small>{words('play.captured', count=0)}</small></p>"
    )


def _start_dialog(words: Words, human: Side) -> str:
    sides = {side.value: words(f"side.{side.value}") for side in Side} | choices(words, "both")
    levels = {str(number): words(f"match.level.{number}") for number in range(1, len(LEVELS) + 1)}
    abouts = "".join(f"<span>{words(f'html.about.{number}')}</span>" for number in levels)
    abouts += f"<span hidden>{words('html.about.no-tables')}</span>"
    return dialog(
        words("html.do.new"),
        f"{segments(words, 'human', sides, human.value)}"
        f'{segments(words, "level", levels, _FIRST_LEVEL)}<p class="ck-levels">{abouts}</p>'
        '<p class="ck-advice"><span></span></p>'
        f"{segments(words, 'start', choices(words, 'drawn ballot paste'), 'drawn')}"
        f'{paste_box(words)}<p class="ck-problem" aria-live="assertive"></p>'
        f"{row(words, 'cancel begin')}",
    )
