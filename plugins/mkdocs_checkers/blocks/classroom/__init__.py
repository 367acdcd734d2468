"""A teacher's page, which reads what the pupils hand in."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules.reading.fences import Fence

from ...html.controls import ALERT, row
from ...html.needs import Need
from ...html.tags import data, element
from ...html.writer import Writer
from ..block import Block, FenceType
from ..context import Context
from ..lessons import lessons_folder


@dataclass(frozen=True)
class Classroom(Block):
    kind = "class"
    is_offered = False
    page_needs = Need.PYTHON | Need.VARIANTS
    folder: str
    """The lessons' total is of the pages below this folder."""

    def html(self, writer: Writer) -> str:
        words = writer.words
        content = (
            f'<p class="ck-unscripted">{words("html.unscripted")}</p>'
            f'<div class="ck-intake screen-only"><div>{row(words, "add-files")}'
            f'<p>{words("html.class.files")}</p><input type="file" name="file" multiple hidden>'
            f"</div><div><label>{words('html.class.links')}"
            '<textarea name="links" rows="2" spellcheck="false"></textarea></label>'
            f"{row(words, 'add-links')}</div></div>"
            f'<p class="ck-summary" role="status"></p>{ALERT}'
            f'<div class="ck-with-files screen-only" hidden>{row(words, "csv forget")}'
            '<label><input type="checkbox" name="by-name" autocomplete="off">'
            f'{words("html.class.by-name")}</label></div><div class="ck-report"></div>'
        )
        return element(self.kind, data("folder", self.folder), content)


def _read(fence: Fence, context: Context) -> Classroom:
    return Classroom(lessons_folder(fence, context))


FENCE = FenceType("checkers-class", _read, "folder: lessons", shows_title=False)
