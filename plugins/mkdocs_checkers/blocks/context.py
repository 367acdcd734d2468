"""What a fence's reader may know of the page around it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from checkers_rules.diagram.glossary import captions_in
from checkers_rules.pdn import Record
from checkers_rules.reading.beside import Beside
from checkers_rules.text import in_utf8

from ..board import Board
from ..prover import Prover
from .files import NO_FILES, Files
from .items import GUEST

Found = TypeVar("Found")

# The last reading of each file, which holds for as long as its bytes are the same.
_readings: dict[tuple[str, object, object, bool], tuple[bytes, Any]] = {}


@dataclass(frozen=True)
class ShownGame:
    """A game as a fence showed it: its record, then those of the fences that it went on from."""

    records: tuple[Record, ...]
    board: Board
    file: str | None


@dataclass(frozen=True)
class Context:
    files: Files = NO_FILES
    prover: Prover = field(default_factory=Prover)
    before: Sequence[Board] = ()
    """The last diagram and the last game, the later one first."""
    beside: Beside = field(default_factory=Beside)
    game: ShownGame | None = None
    """The last game, which a fence may show again or go on with."""

    def below(self, board: Board) -> Context:
        """The context below `board`, which replaces the last game or else the last diagram."""
        others = (old for old in self.before if bool(old.score) != bool(board.score))
        return replace(self, before=(board, *others))

    def include(
        self, name: str, read: Callable[[str, bytes], Found], encoding: str | None = None
    ) -> tuple[str, Found]:
        """What messages call the file that a fence names, and what `read` makes of its content."""
        content = in_utf8(self.files.read(file := self.files.find(name)), encoding)
        glossary = self.files.glossary_of(file, content)
        kept = _readings.get(key := (file, read, glossary, GUEST.get()))
        if not kept or kept[0] != content:
            with captions_in(glossary):
                kept = _readings[key] = content, read(file, content)
        return file, kept[1]
