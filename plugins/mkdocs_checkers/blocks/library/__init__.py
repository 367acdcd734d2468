"""Archives of games, indexed into the files that a page fetches."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from checkers_rules import CheckersError, Position
from checkers_rules.reading.fences import Fence
from checkers_rules.reading.values import FILE, GAMES, Reader
from checkers_rules.text import in_utf8

from ...board import Board
from ...faults import BlockError, Fault, cited
from ...html.needs import Need
from ...html.writer import Writer
from ..block import BoardBlock, FenceType
from ..context import Context
from ..diagram.read import with_looks
from ..file_names import file_lines, files_on
from ..options import Options
from .index import Index, index_of
from .write import library_data, library_html

_OPTIONS = {**FILE, **{name: GAMES[name] for name in ("caption", "top", "numbers")}}


@dataclass(frozen=True)
class Library(BoardBlock):
    """Its `faults` are those of the games that are left out."""

    kind = "games"
    fills_screen = True
    page_needs = Need.PANEL | Need.GLOSSARY | Need.LINKS_TO_IT
    index: Index
    archives: tuple[str, ...]

    def html(self, writer: Writer) -> str:
        content = library_html(self.board, writer.settings, writer.figure)
        return self.captioned(content, writer, library_data(self.index, self.board, writer))

    @property
    def players(self) -> Mapping[str, int]:
        return self.index.players

    @property
    def offered_files(self) -> Sequence[str]:
        return self.archives


def read_library(
    fence: Fence, context: Context, options: Mapping[str, Reader] = _OPTIONS
) -> Library:
    listed = dict(file_lines(fence))
    body = tuple("" if line in listed else text for line, text in enumerate(fence.body))
    given = Options(replace(fence, body=body), options)
    advice = 'name the archives, as in "file: games.pdn"'
    for line, text in enumerate(given.rest.split("\n")):
        if text.strip():
            cause = f"{cited(text.strip())} is not understood; {advice}"
            raise BlockError(Fault(fence.line(line), cause))
    files, archives = context.files, dict[str, bytes]()
    for line, text in listed.items():
        try:
            archives |= {
                file: in_utf8(files.read(file), given.get("encoding"))
                for file in files_on(text, files)
            }
        except CheckersError as error:
            raise BlockError(Fault(fence.line(line), str(error))) from error
    if not archives:
        raise BlockError(Fault(fence.start, f"this block needs a file; {advice}"))
    index = index_of(archives, fence.variant, fence.names_variant, context.prover)
    if not index.summary["count"]:
        raise BlockError(*(replace(fault, skipped=False) for fault in index.faults))
    faults = (
        *(fault for fault in index.faults if not fault.skipped),
        *given.left_out(fault for fault in index.faults if fault.skipped),
    )
    # The board opens on the fence's game or, if no game is of that kind, on the commonest.
    kinds = index.variants
    start = Position.start(max(kinds, key=lambda name: (name == fence.variant.name, kinds[name])))
    board = with_looks(Board(start, start.turn), given)
    return Library(board, index, tuple(archives), faults=faults)


_EXAMPLE = "file: games.pdn\ncaption: Our club's games"
FENCE = FenceType("checkers-games", read_library, _EXAMPLE, shows_title=False)
