"""What a fence's reader may know of the page around it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from checkers_rules import CheckersError
from checkers_rules.diagram.glossary import captions_in
from checkers_rules.pdn import Record

from .board import Board
from .fences import Fence, Prose
from .folder import Folder, read_file

Found = TypeVar("Found")

# The last reading of each file, which holds for as long as its bytes are the same.
_readings: dict[tuple[str, object, object], tuple[bytes, Any]] = {}


@dataclass(frozen=True)
class Shown:
    """A game as a fence showed it: its record, then those of the fences that it went on from."""

    records: tuple[Record, ...]
    board: Board
    from_file: bool


@dataclass(frozen=True)
class Context:
    folder: Folder | None = None
    before: Sequence[Board] = ()
    """The last diagram and the last game, the later one first."""
    following: Sequence[Fence | Prose] = ()
    """What comes next, up to and including a heading or a fence."""
    game: Shown | None = None
    """The last game, which a fence may show again or go on with."""

    def include(self, name: str, read: Callable[[str, bytes], Found]) -> tuple[str, Found]:
        """What messages call the file that a fence names, and what `read` makes of its content."""
        if self.folder is None:
            raise CheckersError("a file cannot be included here, because no docs folder is known")
        path = self.folder.find(name)
        file, content = self.folder.name(path), read_file(path)
        glossary = self.folder.glossary_of(path, content)
        kept = _readings.get(key := (file, read, glossary))
        if not kept or kept[0] != content:
            with captions_in(glossary):
                kept = _readings[key] = content, read(file, content)
        return file, kept[1]
