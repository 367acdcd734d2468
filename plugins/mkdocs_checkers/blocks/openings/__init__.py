"""Opening lines to learn by heart."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from checkers_rules.phrases import phrase
from checkers_rules.protocol.repertoires import pack_repertoire
from checkers_rules.reading import values
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.options import lines_of_games
from checkers_rules.teaching.repertoire import Repertoire, card_key

from ...board import Board
from ...faults import BlockError, Fault
from ...html.comments import comment_html
from ...html.needs import Need
from ...html.tags import data, element, encode, json_data
from ...html.trainer import trainer_html
from ...html.writer import Writer
from ...locales import Words
from ...prover import Prover
from ...settings import Settings
from ..block import BoardBlock, FenceType
from ..context import Context
from ..diagram.read import with_looks
from ..game.read import games_in
from ..items import Entry, Item, content_key, own_key, plain
from ..options import Options
from .losses import losing_moves
from .text import lines_html, route_text

_MOST_EMBEDDED = 5_000  # A longer set is fetched when it comes into view.
_OPTIONS = {"side": values.side} | {
    name: values.GAMES[name] for name in (*values.FILE, "game", "caption", "top", "numbers")
}


@dataclass(frozen=True)
class Openings(BoardBlock):
    kind = "openings"
    page_needs = Need.PANEL

    lines: Repertoire
    file: str | None
    first_line: int
    """Where the PDN starts, in its `file` or else in the page."""

    def proved(self, prover: Prover) -> Self:
        losses = (
            Fault(self.first_line + max(line - 1, 0), cause, self.file)
            for line, cause in losing_moves(self.lines, prover)
        )
        return replace(self, faults=(*self.faults, *losses))

    def needs(self) -> Need:
        return self.page_needs  # The set holds every answer, so it needs no Python.

    def html(self, writer: Writer) -> str:
        packed = self._packed()
        file = len(packed) > _MOST_EMBEDDED and writer.attach(packed)
        attributes = data("file", file) if file else json_data("lines", packed)
        written = lines_html(self.lines, self._styled(writer))
        content = trainer_html(self.board, self.lines.side, writer.settings, written)
        attributes = f' id="q-{self._key}" data-for="{self.lines.side.value}"{attributes}'
        return element(self.kind, attributes, content) + writer.caption(self.board)

    def entries(self, writer: Writer) -> Iterator[Entry]:
        """The course names no card: an opening's few positions could be guessed from their IDs."""
        index = writer.attach(self._packed())
        yield Entry(self._key * bool(index), self._title(writer.words), self.kind, index)

    def items(self, fence: Fence, settings: Settings, prover: Prover) -> Iterator[Item]:
        lines, words = self.lines, settings.words
        variant = "" if self.board.variant.implied else self.board.variant.name
        for position in lines.cards:
            moves = route_text(lines, position)
            code = "html.lines.card" if moves else "html.lines.first-card"
            text = words.told(phrase(code, side=lines.side, moves=moves))
            yield Item(card_key(position), "opening", text, fence.start, variant=variant)

    @property
    def _key(self) -> str:
        """What links call it. It is no card's ID."""
        return content_key(sorted(map(card_key, self.lines.cards)))

    def _title(self, words: Words) -> str:
        asked = phrase("lines.task", side=self.lines.side)
        return plain(self.board.caption) or words.told(asked)

    def _styled(self, writer: Writer) -> Callable[[str], str]:
        return partial(comment_html, inline=None if self.file else writer.inline)

    def _packed(self) -> str:
        """The page's own Markdown is converted too late to become part of any data."""
        packed = pack_repertoire(self.lines, comment_html)
        return encode(
            {**packed, "cards": {at: own_key(key) for at, key in packed["cards"].items()}}
        )


def _read(fence: Fence, context: Context) -> Openings:
    given = Options(fence, _OPTIONS, lines_of_games(fence.body))
    if not (side := given.get("side")):
        cause = 'say whose moves are to be learnt, with "side: black" or "side: white"'
        raise BlockError(Fault(fence.start, cause))
    games = games_in(fence, given, replace(context, game=None))
    with given.blaming("side"):
        lines = Repertoire(games.records, side)
    start = lines.starts[0]
    board = Board(start, start.turn, side.opponent, notes=games.board.notes)
    first_line = 0 if games.file else fence.line(0)
    return Openings(with_looks(board, given), lines, games.file, first_line, faults=games.faults)


_EXAMPLE = "side: black\n1. 11-15 23-19 (1... 22-18 2. 15x22) 2. 8-11 {Fill the gap.}"
FENCE = FenceType(
    "checkers-openings", _read, _EXAMPLE, most_characters=None, mistaken_names=("openings",)
)
