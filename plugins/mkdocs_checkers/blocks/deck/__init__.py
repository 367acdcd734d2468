"""The three-move deck, with what the opening book and a library know of each ballot."""

from __future__ import annotations

from dataclasses import dataclass

from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import FILE

from ...html.needs import Need
from ...html.writer import Writer
from ..block import Block, FenceType
from ..context import Context
from ..library import read_library
from ..library.index import Index
from .write import deck_html


@dataclass(frozen=True)
class Deck(Block):
    kind = "deck"
    page_needs = Need.PANEL

    index: Index | None = None

    def html(self, writer: Writer) -> str:
        return deck_html(self.index, writer)


def _read(fence: Fence, context: Context) -> Deck:
    if not (fence.text.strip() or fence.options):
        return Deck()
    library = read_library(fence, context, FILE)
    return Deck(library.index, faults=library.faults)


FENCE = FenceType("checkers-deck", _read, "file: games.pdn", shows_title=False)
