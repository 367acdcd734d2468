"""An editor in the page, which compiles a lesson in the browser."""

from __future__ import annotations

from ...html.needs import Need
from ...html.tags import element
from ...html.writer import Writer
from ..block import Block, empty_fence


class Editor(Block):
    kind = "editor"
    page_needs = Need.PYTHON | Need.PANEL | Need.FIVE_PIECES | Need.ANY_GAME | Need.VARIANTS

    def html(self, writer: Writer) -> str:
        return element(self.kind, "", "")


FENCE = empty_fence("checkers-editor", Editor())
