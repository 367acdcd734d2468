"""What a fence's reader may know of the page around it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from checkers_rules import CheckersError

from .board import Board
from .fences import Fence, Prose
from .folder import Folder, read_file


@dataclass(frozen=True)
class Context:
    folder: Folder | None = None
    before: Sequence[Board] = ()
    """The last diagram and the last game, the later one first."""
    following: Sequence[Fence | Prose] = ()
    """What comes next, up to and including a heading or a fence."""

    def include(self, name: str) -> tuple[str, bytes]:
        """What messages call the file that a fence names, and its content."""
        if self.folder is None:
            raise CheckersError("a file cannot be included here, because no docs folder is known")
        path = self.folder.find(name)
        return self.folder.name(path), read_file(path)
