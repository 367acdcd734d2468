"""The reader's progress, and the buttons that export, import and reset it."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules.reading.fences import Fence

from ...html.controls import ALERT, row
from ...html.needs import Need
from ...html.tags import data, element
from ...html.writer import Writer
from ...locales import Words
from ..block import Block, FenceType
from ..context import Context
from ..lessons import lessons_folder


@dataclass(frozen=True)
class Progress(Block):
    kind = "progress"
    is_offered = False
    page_needs = Need.PANEL | Need.VARIANTS | Need.THEME_LINKS | Need.SAVING
    folder: str
    """The block lists the pages below this folder."""

    @property
    def course_folders(self) -> list[str]:
        return [self.folder]

    def html(self, writer: Writer) -> str:
        words = writer.words
        offline = _offline_html(words) if writer.settings.offline else ""
        content = (
            f'<p class="ck-unscripted">{words("html.progress-unscripted")}</p>'
            f'<div class="ck-course"></div>{offline}<section class="ck-transfer">'
            f"<h2>{words('html.transfer')}</h2>"
            f'<p class="ck-note">{words("html.storage")}</p><label>{words("html.field.reader")}'
            '<input name="reader" maxlength="80" autocomplete="name"></label>'
            f'{row(words, "save restore reset")}<input type="file" name="file" hidden>'
            f"{ALERT}</section>"
        )
        return element(self.kind, data("folder", self.folder), content)


def _read(fence: Fence, context: Context) -> Progress:
    return Progress(lessons_folder(fence, context))


_EXAMPLE = "folder: lessons"
FENCE = FenceType("checkers-progress", _read, _EXAMPLE, shows_title=False)


def _offline_html(words: Words) -> str:
    title = words("html.offline")
    return (
        f'<checkers-offline><section><h2>{title}</h2><p class="ck-note" role="status"></p>'
        f'<div class="ck-meter" hidden><progress aria-label="{title}"></progress><small></small>'
        f"</div>{row(words, '', 'save-site remove-site')}</section></checkers-offline>"
    )
